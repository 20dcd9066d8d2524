// The generic table and the other defaults, tried on the built-in games with their folders taken away.

import assert from "node:assert/strict";
import { test } from "node:test";
import { playDefaults } from "./school.js";
import { SocketLog } from "./sockets.js";
import { PHONE, World } from "./support.js";

const MARKUP = "<img src=x onerror=alert(1)>";
/** With no tiles, seats take strict turns. */
const PLAIN = { tiles: { wheel: [], mine: [], pause: [], tunnel: [] } };

/** Somebody to whose app every game is unknown. */
async function stranger(world, name, context) {
  const person = await world.person(name, context);
  const nothing = { contentType: "text/javascript", body: "export default {};" };
  await person.page.route(/\/tables\/(?!generic)[\w-]+\/index\.js$/, (route) => route.fulfill(nothing));
  return Object.assign(person, { log: new SocketLog(person.page) });
}

const group = ({ page }, name) => page.getByRole("group", { name });
const moves = ({ page }) => page.locator("fupan-generic-table .moves:enabled");

/** The drawing, once the page has caught up with entry `seq`. */
async function drawingAt({ page }, seq) {
  return page.locator(`[data-seq="${seq}"] fupan-generic-table[aria-busy="false"] pre`).textContent();
}

/** The server's text page of a game. */
async function textOf({ world, session }, id, query = "") {
  const headers = { accept: "text/plain", authorization: `Bearer ${session.token}` };
  return (await fetch(`${world.url}v1/games/${id}${query}`, { headers })).text();
}

/** Does `work`, and gives the move that it sent, which the server must accept. */
async function moveSentBy({ log }, work) {
  await log.answered("follow_game");
  const [{ move, answer }] = await Promise.all([log.answered("move", log.sent("move").length), work()]);
  assert.equal(answer.type, "reply", JSON.stringify(answer));
  return move;
}

/** Fills in the first offer as far as it must be, and plays it. */
async function playFirstOffer(person) {
  const offer = moves(person).locator("> *").first();
  const confirm = offer.locator("> .primary");
  const isForm = await offer.evaluate((it) => it.matches("div.offer"));
  if (!isForm) return offer.getByRole("button").first().click();
  const unchosen = '[aria-pressed="false"]:enabled';
  while (await confirm.isDisabled()) {
    const untouched = offer.locator('fieldset:not(:has([aria-pressed="true"]))').locator(unchosen);
    const unfinished = offer.locator("fieldset:has(legend .soft)").locator(unchosen);
    await ((await untouched.count()) ? untouched : unfinished).first().click();
  }
  await confirm.click();
}

for (const ruleset of ["knight-race", "jungle", "hidden-jungle", "sanguosha"]) {
  test(`${ruleset} is played to an end on a phone, and replayed`, () =>
    World.run(async (world) => {
      const ada = await stranger(world, MARKUP, { viewport: PHONE });
      const { page } = ada;
      // A question that the server answers for her, or that the bot overtakes, would vanish under her finger.
      const seats = [
        { kind: "me", auto_pass: false },
        { kind: "bot", level: "random" },
      ];
      const { id } = await ada.api("games", { ruleset, seats, max_moves: 16 });
      await ada.visit(`/game/${id}`);
      await moves(ada).waitFor();
      await ada.assertAccessible();
      for (;;) {
        const { seq, outcome, waiting_for } = await ada.api(`games/${id}`);
        if (outcome) break;
        if (waiting_for.includes(1)) await ada.api(`games/${id}/events?after=${seq}&wait=30`);
        else await drawingAt(ada, seq).then(() => moveSentBy(ada, () => playFirstOffer(ada)));
      }
      const { seq } = await ada.api(`games/${id}`);
      const [, ...rest] = (await textOf(ada, id)).split("\n\n");
      assert.equal(await drawingAt(ada, seq), rest.slice(0, -1).join("\n\n"));
      assert.equal(await page.locator("main img").count(), 0);

      await ada.visit(`/replay/${id}?at=3&as=public`);
      const drawing = await drawingAt(ada, 3);
      assert.ok(drawing && (await textOf(ada, id, "?at=3&as=public")).includes(`\n\n${drawing}\n\n`));
      await ada.assertAccessible();
    }));
}

test("offers of one kind share their pickers, and a keyboard alone can play them", () =>
  World.run(async (world) => {
    const ada = await stranger(world, "Ada");
    const { page } = ada;
    await ada.play("jungle", "me easy");
    const from = (square) => group(ada, "From").getByRole("button", { name: square });
    const reachable = () => group(ada, /^To$/).locator("button:enabled").allTextContents();
    await from("c3").press("Space");
    assert.deepEqual((await reachable()).sort(), ["b3", "c2", "d3"]);
    assert.ok(await ada.button("Move from c3 to …").isDisabled());
    await group(ada, /^To$/).getByRole("button", { name: "d3" }).press("Space");
    await from("a1").press("Space");
    assert.ok(await ada.button("Move from a1 to …").isDisabled(), "d3 is out of reach from a1");

    await group(ada, /^To$/).getByRole("button", { name: "a2" }).press("Space");
    const move = await moveSentBy(ada, () => ada.button("Move from a1 to a2").press("Enter"));
    assert.deepEqual(move, { type: "move", from: "a1", to: "a2" });
    await moves(ada).waitFor();
    assert.equal(await page.locator(".question:focus").count(), 1);
    await page.keyboard.press("Tab");
    assert.equal(await moves(ada).locator(":focus").count(), 1);
  }));

test("single picks, lists and ordered lists make exactly the moves on offer", () =>
  World.run(async (world) => {
    const ada = await world.person();
    await ada.visit("/nowhere");
    const offers = [
      { move: { type: "mark" }, picks: [{ field: "cell", from: [1, 2] }] },
      { move: { type: "mark", cell: 9 }, picks: [] },
      { move: { type: "drop" }, picks: [{ field: "cards", from: ["a", "b", "c"], min: 1, max: 2 }] },
      { move: { type: "stack" }, picks: [{ field: "piles", from: [0, 1], min: 2, max: 2, ordered: true }] },
      { move: { type: "keep" }, picks: [{ field: "spare_dice", from: [6], min: 0, max: 1 }] },
    ];
    const texts = {
      "move.mark": "Mark cell {cell}",
      "move.drop": "Drop[ {cards}]",
      "move.stack": "Stack {piles:seat}",
      "move.keep": "Keep[ {spare_dice}]",
      "list.separator": ", ",
    };
    const draw = async ({ offers, texts }) => {
      const files = ["core/patch.js", "core/words.js", "tables/generic/controls.js", "tables/generic/draft.js"];
      const app = Object.assign({}, ...(await Promise.all(files.map((file) => import(`/app/${file}`)))));
      const drafts = app.draftsFor(offers);
      const words = new app.Words(texts, ["Ada", "Bo"]);
      window.played = [];
      const play = (move) => window.played.push(move);
      const changed = () =>
        app.patch(document.querySelector("main"), ...app.moveControls(drafts, { words, play, changed }));
      changed();
    };
    await ada.page.evaluate(draw, { offers, texts });

    assert.deepEqual(await group(ada, "Mark cell …").getByRole("button").allTextContents(), ["1", "2", "9"]);
    await ada.button("Mark cell 9").click();
    assert.ok(await ada.button("Drop …").isDisabled());
    const cards = group(ada, "Cards · choose 1 to 2");
    for (const name of ["c", "a"]) await cards.getByRole("button", { name }).click();
    assert.ok(await cards.getByRole("button", { name: "b" }).isDisabled());
    await cards.getByRole("button", { name: "c" }).click();
    await ada.button("Drop a").click();
    const piles = group(ada, "Piles · choose 2, in order");
    await piles.getByRole("button", { name: "Bo" }).click();
    assert.ok(await ada.button("Stack Bo").isDisabled());
    await piles.getByRole("button", { name: "Ada" }).click();
    assert.deepEqual(await piles.locator(".order").allTextContents(), ["2", "1"]);
    await ada.button("Stack Bo, Ada").click();
    await group(ada, "Spare dice · choose up to 1").waitFor();
    await ada.button("Keep").click();
    assert.deepEqual(await ada.page.evaluate(() => window.played), [
      { type: "mark", cell: 9 },
      { type: "drop", cards: ["a"] },
      { type: "stack", piles: [1, 0] },
      { type: "keep", spare_dice: [] },
    ]);
  }));

test("a drawing keeps its blank lines, and one that fails can be asked for again", () =>
  World.run(async (world) => {
    const ada = await stranger(world, "Ada");
    const { page } = ada;
    ada.expectedFailures = /500/;
    const drawing = `  top\n\n\nPrompt 1: ${MARKUP}\n\nbottom`;
    const replies = [
      { status: 500, json: { code: "internal", status: 500, detail: "it broke" } },
      { body: `Title\nSubtitle\n\n${drawing}\n\nLatest.\n\nPrompt 0: Roll.\n  {"type":"roll"}  Roll\n` },
    ];
    await page.route(/\?at=/, (route) => route.fulfill(replies.shift()));
    const { seq } = await ada.play("knight-race", "me easy");
    await page.getByText("Something went wrong on the server.").waitFor();
    assert.ok(await ada.button("Roll").isEnabled());
    await ada.button("Draw it again").click();
    assert.equal(await drawingAt(ada, seq), drawing);
  }));

test("on a shared device, a seat's drawing is gone before the next seat looks", () =>
  World.run(async (world) => {
    const ada = await stranger(world, "Ada");
    const { page } = ada;
    const seats = ["Ann", "Ben"].map((name) => ({ kind: "me", name }));
    const { id } = await ada.api("games", { ruleset: "knight-race", seats, options: PLAIN });
    await ada.visit(`/game/${id}`);
    await ada.button("I am Ann").click();
    await ada.button("Roll").click();
    await ada.button("I am Ben").waitFor();
    assert.equal(await page.locator("pre").isVisible(), false);

    const held = new Promise((hold) => page.route(/\?at=\d+&as=1/, hold));
    await ada.button("I am Ben").click();
    const request = await held;
    assert.equal(await page.locator("pre").count(), 0);
    assert.ok(await ada.button("Roll").isDisabled());
    await request.continue();
    await page.locator("pre").waitFor();
    assert.ok(await ada.button("Roll").isEnabled());
  }));

test("the projector replaces the names in a drawing", () =>
  World.run(async (world) => {
    const teacher = await stranger(world, "Okafor");
    const room = await teacher.api("classes", { name: "7B" });
    const seats = ["Adaeze", "陈小明"].map((name) => ({ kind: "me", name }));
    const { id, seq } = await teacher.api("games", { ruleset: "knight-race", seats });
    assert.match(await textOf(teacher, id, "?as=public"), /\n\n[^]*Adaeze.*\n.*陈小明.*\n\n/);
    await teacher.visit(`/class/${room.id}/projector/${id}`);
    assert.doesNotMatch(await drawingAt(teacher, seq), /Adaeze|陈小明/);
    await teacher.assertAccessible();
  }));

test("options and rules come from the API, in either language", () =>
  World.run(async (world) => {
    const ada = await stranger(world, "Ada", { viewport: PHONE });
    await ada.visit("/new?ruleset=jungle");
    await ada.page.getByLabel("Wolf over dog").check();
    await ada.assertAccessible();
    await ada.button("Start the game").click();
    await moves(ada).waitFor();
    assert.equal((await ada.api(`games/${ada.page.url().split("/").at(-1)}`)).options.wolf_over_dog, true);

    await ada.button("中文").click();
    await ada.button("从 … 走到 …").waitFor();
    assert.match(await ada.page.locator("pre").textContent(), /电脑（普通）/);
    await ada.assertAccessible();
    await ada.page.locator(".side").getByRole("link", { name: "规则" }).click();
    await ada.page.getByRole("heading", { name: "边玩边学" }).waitFor();
    await ada.assertAccessible();
  }));

test("a game for one, or for three or more, starts with seats that it allows, and has no tournament", () =>
  World.run(async (world) => {
    const ada = await stranger(world, "Ada");
    const { page } = ada;
    const limits = { "hidden-jungle": { max_seats: 1 }, sanguosha: { min_seats: 3 } };
    const { items } = await world.api("rulesets");
    const json = { items: items.map((it) => ({ ...it, ...limits[it.id] })), next: null };
    await page.route("**/v1/rulesets", (route) => route.fulfill({ json }));
    for (const [players, label, seats] of [
      ["1 player ·", "Play alone", 1],
      ["3–10 players", "Play a bot", 3],
    ]) {
      await ada.visit("/");
      await page.locator(".cards li", { hasText: players }).getByRole("button", { name: label }).click();
      await page.locator("fupan-generic-table pre").waitFor();
      assert.equal(await page.locator("fupan-players li").count(), seats);
    }
    await ada.visit("/tournaments");
    await ada.button("Create the tournament").waitFor();
    assert.equal(await page.locator(".rulesets label").count(), items.length - 2);
  }));

test("a mistake is put right as a puzzle", () =>
  World.run(async (world) => {
    const ada = await stranger(world, "Ada", { viewport: PHONE });
    const options = { setup: { position: "7/3C3/7/7/7/7/7/3l3/7 w" } };
    const { id, prompt } = await ada.create("jungle", "me normal", { practice: true, options });
    const { seq } = await ada.api(`games/${id}`);
    await ada.api(`games/${id}/moves`, { prompt: prompt.id, move: { type: "move", from: "d8", to: "c8" } });
    await playDefaults(ada, id);
    await ada.visit(`/puzzle/${id}/${seq + 1}`);
    await ada.page.locator("fupan-generic-table pre").waitFor();
    await moves(ada).getByRole("button", { name: "d9" }).click();
    await ada.heading("✓ Right").waitFor();
  }));
