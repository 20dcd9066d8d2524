// The game page, tried with races.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, World } from "./support.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const OUTAGE = /ERR_(CONNECTION|INCOMPLETE|EMPTY|SOCKET)/;
/** With no tiles, seats take strict turns, and nobody can finish in fewer than five rolls. */
const PLAIN = { length: 30, tiles: { wheel: [], mine: [], pause: [], tunnel: [] } };

const log = (person) => person.page.getByRole("log");
const logLines = (person) => log(person).locator("p").allTextContents();
const rollsShown = (person) => log(person).locator('[data-type="rolled"]');
const cellsShown = (person) => person.page.locator(".standings strong").allTextContents();
const heading = (person, name) => person.page.getByRole("heading", { name, exact: true });

/** Clicks Roll, and waits until everybody has seen it. */
async function roll(roller, everybody = [roller]) {
  const before = await rollsShown(roller).count();
  await roller.button("Roll").click();
  for (const person of everybody) await rollsShown(person).nth(before).waitFor();
}

/** Two people who have both opened a game and are ready to play it. */
async function seatTwo(world, more) {
  const [ada, bo] = [await world.person("Ada"), await world.person("Bo")];
  const { id, seats } = await ada.create("knight-race", "me open", { options: PLAIN, ...more });
  await bo.api(`games/${id}/join`, { invite: seats[1].invite });
  for (const person of [ada, bo]) await person.visit(`/game/${id}`);
  for (const person of [ada, bo]) await person.button("Roll").waitFor();
  return { ada, bo, id };
}

test("two people meet by invitation, and play through a reload and a crash to a record that holds", () =>
  World.run(async (world) => {
    const [ada, guest] = [await world.person("Ada"), await world.person(undefined, { viewport: PHONE })];
    const both = [ada, guest];
    const { id } = await ada.create("knight-race", "me open", { ready_check: true, options: PLAIN });

    await ada.visit(`/game/${id}`);
    await ada.page.getByRole("img", { name: "QR code" }).waitFor();
    await ada.assertAccessible();
    await guest.page.goto(await ada.page.getByLabel("Invitation link").inputValue());
    await guest.button("Take a seat").click();
    await guest.page.getByLabel("Your name").fill(MARKUP);
    await guest.button("Go on").click();
    for (const { page } of both) {
      await page.locator("fupan-players").getByText(MARKUP).waitFor();
      assert.equal(await page.locator("main img").count(), 0);
    }
    assert.doesNotMatch(guest.page.url(), /invite/);
    assert.ok(await guest.button("Roll").isDisabled());
    await roll(ada, both);
    await roll(guest, both);
    await guest.assertAccessible();

    await guest.page.reload();
    await rollsShown(guest).nth(1).waitFor();
    assert.deepEqual(await logLines(guest), await logLines(ada));
    assert.deepEqual(await cellsShown(guest), await cellsShown(ada));

    for (const person of both) person.expectedFailures = OUTAGE;
    await world.killServer();
    await ada.button("Roll").click();
    for (const { page } of both) await page.getByText("Reconnecting").waitFor();
    assert.equal(await rollsShown(ada).count(), 2);
    await world.startServer();
    for (const person of both) {
      await rollsShown(person).nth(2).waitFor();
      await person.page.getByText("Reconnecting").waitFor({ state: "hidden" });
    }

    let rolls = 3;
    while (!(await ada.api(`games/${id}`)).outcome) await roll(both[rolls++ % 2], both);
    await heading(both[(rolls - 1) % 2], "You won!").waitFor();
    await heading(both[rolls % 2], "You lost").waitFor();
    const { items: events } = await ada.api(`games/${id}/events`);
    assert.equal(events.filter(({ happenings }) => happenings[0].type === "rolled").length, rolls);
    for (const person of both) {
      assert.equal(await rollsShown(person).count(), rolls, "each roll is shown once");
      await person.button("Save my receipt").waitFor();
      assert.deepEqual(await person.page.locator(".record-check :is(.good, .bad)").allTextContents(), [
        "✓ The record is sound",
        "✓ The seed of its luck was fixed before play",
        "✓ Your own randomness went into it",
        "✓ It matches your receipt",
      ]);
      await person.assertAccessible();
    }

    await ada.page.evaluate((id) => {
      const proofs = JSON.parse(localStorage.getItem("fupan.proofs"));
      proofs[id].receipt.head = "0".repeat(64);
      localStorage.setItem("fupan.proofs", JSON.stringify(proofs));
    }, id);
    await ada.page.reload();
    await ada.page.getByText("✗ It contradicts your receipt").waitFor();
    assert.equal(await ada.page.locator(".record-check .bad").count(), 1);
  }));

test("the awaited seat's clock runs, and the other's stands", () =>
  World.run(async (world) => {
    const { ada, bo } = await seatTwo(world, { clock: { bank_seconds: 600, increment_seconds: 0 } });
    for (const { page } of [ada, bo]) {
      await page
        .getByRole("timer")
        .first()
        .getByText(/^0\d:\d\d$/)
        .waitFor();
      assert.equal(await page.getByRole("timer").last().textContent(), "10:00");
    }
    await roll(ada, [ada, bo]);
    await ada.page
      .getByRole("timer")
      .last()
      .getByText(/^0\d:\d\d$/)
      .waitFor();
  }));

test("in practice, a move is taken back with the bot's answer, and meets the same roll again", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    await ada.play("knight-race", "me easy", PLAIN);
    await roll(ada);
    await rollsShown(ada).nth(1).waitFor();
    await ada.button("Take back").click();
    await log(ada).getByText("The takeback is made").waitFor();
    assert.deepEqual(await cellsShown(ada), ["Cell 0", "Cell 0"]);
    await roll(ada);
    const [first, , again] = await rollsShown(ada).allTextContents();
    assert.equal(again, first);
  }));

test("another person may refuse a takeback, or agree to it", () =>
  World.run(async (world) => {
    const { ada, bo } = await seatTwo(world, { practice: true });
    await roll(ada, [ada, bo]);
    await ada.button("Take back").click();
    await bo.page.getByText("Ada asks to take a move back.").waitFor();
    await bo.button("Refuse").click();
    await log(ada).getByText("Bo says no").waitFor();
    assert.notEqual((await cellsShown(ada))[0], "Cell 0");

    await ada.button("Take back").click();
    await bo.button("Agree").click();
    for (const person of [ada, bo]) {
      await log(person).getByText("The takeback is made").waitFor();
      assert.deepEqual(await cellsShown(person), ["Cell 0", "Cell 0"]);
    }
  }));

test("giving up asks first, and playing again seats both the other way round", () =>
  World.run(async (world) => {
    const { ada, bo, id } = await seatTwo(world, { ready_check: true });
    await ada.button("Give up").click();
    await ada.button("Cancel").click();
    await roll(ada, [ada, bo]);
    await ada.button("Give up").click();
    await ada.page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
    await heading(ada, "You lost").waitFor();
    await heading(bo, "You won!").waitFor();
    assert.equal((await cellsShown(bo))[0], "Out");

    await ada.button("Play again").click();
    await ada.page.getByText("Play starts when everybody is seated.").waitFor();
    await bo.button("Play again").click();
    for (const person of [ada, bo]) await person.button("Roll").waitFor();
    assert.equal(ada.page.url(), bo.page.url());
    assert.ok(!ada.page.url().includes(id));
    await roll(bo, [ada, bo]);
    assert.match(await rollsShown(ada).textContent(), /^Bo rolls/);
  }));
