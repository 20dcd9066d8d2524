// People are told, on whatever page they are, and no clock runs on somebody who cannot know.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { RACE, School, playDefaults } from "./school.js";
import { SocketLog, forbidSockets } from "./sockets.js";
import { SEED, SMALL_PHONE, World } from "./support.js";

const PLAIN = { length: 100, tiles: { wheel: [], mine: [], pause: [], tunnel: [] } };
const CLOCK = { per_prompt_seconds: 600 };

const news = (person, text) => person.page.locator(".news", { hasText: text });

async function assertTold(person, text) {
  await news(person, text).waitFor();
  await person.assertInView(news(person, text));
  assert.ok((await person.page.title()).startsWith(`● ${text}`), await person.page.title());
}

async function seatTwo(world, ruleset, more) {
  const [ada, bo] = [await world.person("Ada", SMALL_PHONE), await world.person("Bo", SMALL_PHONE)];
  const { id, seats } = await ada.create(ruleset, "me open", more);
  await bo.api(`games/${id}/join`, { invite: seats[1].invite });
  return { ada, bo, id, invite: seats[1].invite };
}

test("a turn, a takeback and a rematch are told wherever one is", () =>
  World.run(async (world) => {
    const { ada, bo, id } = await seatTwo(world, "jungle", { practice: true });
    await bo.visit("/rules/jungle");
    await bo.page.locator("main h2").first().waitFor();
    await bo.page.evaluate(() => scrollTo(0, 500));
    await playDefaults(ada, id, 1);
    await assertTold(bo, "Your turn in Jungle");

    await ada.visit(`/game/${id}`);
    await ada.button("Take back").tap();
    await assertTold(bo, "A takeback or a draw awaits your answer in Jungle");
    await news(bo).getByRole("link").tap();
    await bo.button("Agree").waitFor();
    await bo.page.evaluate(() => scrollTo(0, 100));
    await bo.assertInView(bo.button("Agree"), bo.button("Refuse"));
    await bo.assertAccessible();
    await playDefaults(bo, id, 1);
    await ada.page.getByText("Bo played on, so there is no takeback.").waitFor();

    await ada.button("中文").tap();
    await ada.button("悔棋").tap();
    await bo.button("Agree").tap();
    await ada.page.getByRole("log").getByText("已悔棋").waitFor();
    const lines = await ada.page.getByRole("log").locator("p").allTextContents();
    assert.deepEqual(lines.slice(-3, -1), ["Ada请求悔棋。", "Bo同意悔棋。"]);

    await bo.api(`games/${id}/resign`, {});
    await ada.button("再来一局").tap();
    await ada.page.getByText("已为Bo保留").waitFor();
    await assertTold(bo, "Ada offers a rematch");
    await bo.button("Dismiss").tap();
    await news(bo).waitFor({ state: "hidden" });
  }));

test("a timed game starts only while both have it open, and a used invitation says so", () =>
  World.run(async (world) => {
    const [ada, bo, cy] = [await world.person("Ada"), await world.person("Bo"), await world.person("Cy")];
    await ada.visit("/new?ruleset=jungle");
    await ada.page.getByLabel("Seat B", { exact: true }).selectOption("open");
    await ada.page.getByLabel("Time limit").selectOption("move");
    await ada.button("Start the game").click();
    const link = await ada.page.getByLabel("Invitation link").inputValue();
    const id = /game\/([\w-]+)/.exec(link)[1];
    await ada.visit("/rules");

    await bo.page.goto(link);
    await bo.page.getByText("This game is timed: 30 s a move.").waitFor();
    await bo.button("Take a seat").click();
    await bo.page.locator("li", { hasText: "Ada" }).getByText("Away").waitFor();
    await assertTold(ada, "Jungle starts when everybody has it open");
    assert.equal((await bo.api(`games/${id}`)).status, "waiting");

    cy.expectedFailures = /404/;
    await cy.page.goto(link);
    await cy.page.getByText("This invitation no longer works").waitFor();
    await news(ada).getByRole("link").click();
    for (const { page } of [ada, bo]) await page.locator("fupan-jungle").waitFor();
  }));

test("a timed assignment is announced, and its clock waits until it is opened", () =>
  World.run(async (world) => {
    const school = await School.open(world, ["Ann", "Bo"]);
    const { teacher, pupils } = school;
    const ann = await school.browserOf(pupils[0], SMALL_PHONE);
    await ann.visit("/rules");
    await teacher.visit(`/class/${school.id}/lesson`);
    await teacher.page.getByRole("radio", { name: /^Exercise/ }).check();
    await teacher.page.getByText("Options and clock").click();
    await teacher.page.getByLabel("Time limit").selectOption("move");
    await teacher.button("Start 2 games").click();
    await teacher.page.getByText("2 not started").waitFor();
    await assertTold(ann, "New assignment");
    await news(ann).getByRole("link").tap();
    await teacher.page.getByText("1 not started").waitFor();
    await teacher.page.getByText("1 playing").waitFor();
  }));

test("a new round is announced, and a result that the organiser sets or corrects is the one shown", () =>
  World.run(async (world) => {
    const [organiser, ada, bo] = [
      await world.person("Org"),
      await world.person("Li Wei"),
      await world.person("Li Wei"),
    ];
    const event = await organiser.api("tournaments", { name: "Open", format: "swiss", rounds: 1, ...RACE });
    const path = `tournaments/${event.id}`;
    for (const person of [ada, bo]) await person.api(`${path}/entrants`, { kind: "me", invite: event.invite });
    await ada.visit(`/tournament/${event.id}/standings`);
    await ada.page.getByRole("heading", { name: "Open" }).waitFor();
    const [id] = (await organiser.api(`${path}/rounds`, { number: 1 })).tables[0].games;
    await assertTold(ada, "Your table is waiting for you");
    await news(ada).getByRole("link").click();
    await ada.page.getByText("Whoever does not come forfeits").waitFor();

    const own = (await ada.api(`games/${id}`)).seats.findIndex(({ mine }) => mine);
    const award = (mine) =>
      organiser.api(`${path}/corrections`, {
        game: id,
        reason: "Late",
        points: own ? [1 - mine, mine] : [mine, 1 - mine],
      });
    await award(1);
    await ada.heading("You won!").waitFor();
    await ada.page.getByText("The organiser set the result").waitFor();
    await award(0.5);
    await ada.heading("A draw").waitFor();
    await ada.visit(`/tournament/${event.id}/standings`);
    for (const name of ["Li Wei You Corrected", "Li Wei 2"]) await ada.page.getByRole("rowheader", { name }).waitFor();
  }));

test("on a shared device each has their whole time, and may study a result before passing it on", () =>
  World.run(async (world) => {
    const bo = await world.person("Bo", SMALL_PHONE);
    const { page } = bo;
    const long = "C".repeat(60);
    const seats = [{ kind: "me" }, { kind: "me", name: long }];
    const pieces = [
      { cell: "a1", side: 0, animal: "tiger" },
      { cell: "f1", side: 0, animal: "cat" },
      { cell: "a2", side: 1, animal: "dog" },
      { cell: "f6", side: 1, animal: "wolf" },
    ];
    const clock = { ...CLOCK, shared_device: true };
    const options = { setup: { board: pieces } };
    const { id } = await bo.api("games", { ruleset: "hidden-jungle", seats, clock, options, practice: true });
    const running = async () => (await bo.api(`games/${id}`)).clocks.seats.map(({ deadline }) => Boolean(deadline));
    await bo.visit(`/game/${id}`);
    await page.getByText("Your clock starts when you press the button.").waitFor();
    await bo.button("I am Bo").tap();
    for (const cell of ["a1", "a2"]) await page.getByRole("button", { name: new RegExp(`^${cell}`) }).tap();
    await bo.button(`Pass the device to ${long}`).waitFor();
    await sleep(1500);
    assert.ok(await page.locator(".grid").isVisible());
    assert.deepEqual(await running(), [false, false]);

    await bo.button(`Pass the device to ${long}`).tap();
    await bo.assertInView(bo.button(`I am ${long}`));
    await bo.button(`I am ${long}`).tap();
    await page.locator(".grid").waitFor();
    assert.deepEqual(await running(), [false, true]);
  }));

for (const transport of ["socket", "stream"]) {
  test(`a silent ${transport} is shown and replaced, and a move that hangs is sent again`, () =>
    World.run(async (world) => {
      const relay = await world.addRelay();
      const { ada, bo, id } = await seatTwo(world, "knight-race", { options: PLAIN, clock: CLOCK });
      bo.expectedFailures = /net::ERR/;
      if (transport === "stream") await forbidSockets(bo);
      const log = new SocketLog(bo.page);
      await bo.page.clock.install();
      const following = transport === "stream" ? bo.page.waitForResponse(/\/stream/) : log.answered("follow_game");
      await Promise.all([following, bo.visit(`/game/${id}`)]);
      relay.fallSilent();
      await playDefaults(ada, id, 1);
      // By the page's own time, so that a slow machine cannot fail this.
      await bo.page.clock.pauseAt(await bo.page.evaluate(() => Date.now() + 1000));
      await bo.page.clock.runFor(3900);
      await bo.page.getByText("Reconnecting").waitFor();
      await bo.page.clock.resume();
      relay.mend();
      await bo.page.locator('[data-seq="2"]').waitFor();
      await bo.page.getByText("Reconnecting").waitFor({ state: "hidden" });

      if (transport === "socket") {
        await log.answered("follow_game", 1);
        assert.ok(log.sockets.at(-1).url().endsWith(`/v1/socket?game=${id}`));
        relay.killConnections();
      }
      let tries = 0;
      await bo.page.route("**/moves", (route) => (tries++ ? route.continue() : undefined));
      await bo.button("Roll").tap();
      await bo.page.locator('[data-seq="3"]').waitFor({ timeout: 30_000 });
    }));
}

test("a device that is signed out from elsewhere says so, and offers a way back", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada", SMALL_PHONE);
    ada.expectedFailures = /40[14]/;
    const account = { username: "ada", password: "a long password" };
    await ada.api("players/me/account", account);
    await ada.play("jungle", "me easy");
    const { token } = await world.api("sessions", account);
    await fetch(`${world.url}v1/sessions/others`, { method: "DELETE", headers: { authorization: `Bearer ${token}` } });
    await assertTold(ada, "You were signed out");
    await ada.page.reload();
    await ada.page.getByText("You are not signed in.").waitFor();
    await news(ada).getByRole("link").tap();
    await ada.page.getByLabel("Username").fill(account.username);
    await ada.page.getByLabel("Password").fill(account.password);
    await ada.button("Sign in").tap();
    await assertTold(ada, "Your turn in Jungle");
  }));

test("on a small phone the question, the clock, one's pieces and the buttons are in view together", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada", SMALL_PHONE);
    const cases = [
      ["jungle", "me easy", [".status", ".grid"]],
      ["hidden-jungle", "me easy", [".status", ".grid", ".hand", ".deploying"]],
      ["hidden-jungle", "me easy", [".status", ".grid", ".hand"], 1],
      ["knight-race", "me easy easy easy", [".cockpit", ".track .awaited"]],
      ["sanguosha", "me easy", [".question", ".cards", ".answers"]],
      ["sanguosha", `me${" easy".repeat(7)}`, [".question", ".cards", ".answers"]],
      ["sanguosha", `me${" easy".repeat(7)}`, [".question", ".near", ".cards", ".answers"], 1],
    ];
    for (const [ruleset, seats, parts, moves = 0] of cases) {
      const { id } = await ada.create(ruleset, seats, { practice: true, seed: SEED, clock: CLOCK });
      await playDefaults(ada, id, moves);
      await ada.visit(`/game/${id}`);
      await ada.page.waitForFunction(() => document.title.startsWith("● Your turn ·"));
      const clock = ada.page.locator(".awaited .clock").filter({ visible: true }).first();
      await ada.assertInView(clock, ...parts.map((part) => ada.page.locator(`.board ${part}`)));
      await ada.assertAccessible();
    }
  }));

test("a lobby and a curtain ask again when a request hangs, and the curtain calls whoever's clock runs", () =>
  World.run(async (world) => {
    const [host, ada, bo] = [await world.person("Host"), await world.person("Ada"), await world.person("Bo")];
    const { id } = await host.create("jungle", "open open", { clock: CLOCK, ready_check: true, visibility: "public" });
    await ada.visit(`/game/${id}`);
    await ada.button("Take a seat").click();
    await ada.page.getByText("✓ Here").waitFor();
    await ada.visit("/rules");
    await bo.visit(`/game/${id}`);
    // Until Ada no longer counts as present.
    await sleep(5500);
    await bo.button("Take a seat").click();
    await bo.page.locator("li", { hasText: "Ada" }).getByText("Away").waitFor();
    await bo.page.route(`**/games/${id}`, () => {}, { times: 1 });
    await ada.visit(`/game/${id}`);
    await bo.page.locator("fupan-jungle").waitFor({ timeout: 30_000 });

    const seats = [{ kind: "me" }, { kind: "me", name: "Cy" }];
    const shared = await bo.api("games", { ruleset: "hidden-jungle", seats, clock: { ...CLOCK, shared_device: true } });
    await bo.api(`games/${shared.id}/device`, { seat: 1 });
    await bo.visit(`/game/${shared.id}`);
    await bo.page.getByText("Your clock is running.").waitFor();
    await bo.page.route("**/device", () => {}, { times: 1 });
    await bo.button("I am Cy").click();
    await bo.page.locator(".deploying").waitFor({ timeout: 30_000 });
  }));

test("resuming a class leaves frozen the timed game of a pupil who is away", () =>
  World.run(async (world) => {
    const school = await School.open(world, ["Ann", "Bo"]);
    const { teacher, path, pupils } = school;
    await school.assign({ kind: "exercise", ...RACE, clock: CLOCK });
    await teacher.api(`${path}/pause`, {});
    const headers = { authorization: `Bearer ${pupils[1].session.token}` };
    await fetch(`${world.url}v1/sessions/current`, { method: "DELETE", headers });
    await teacher.visit(`/class/${school.id}/lesson`);
    await teacher.button("Resume all").click();
    await teacher.page.getByText("Not here: Bo.").waitFor();
    await teacher.confirm("Resume");
    for (const tally of ["1 playing", "1 frozen"]) await teacher.page.getByText(tally).waitFor();
  }));

test("a page whose script was lost with the network opens when that is back", () =>
  World.run(async (world) => {
    const relay = await world.addRelay();
    const ada = await world.person("Ada");
    ada.expectedFailures = /net::ERR/;
    await ada.visit("/");
    await ada.button("Play a bot").first().waitFor();
    relay.drop();
    await ada.page.getByRole("link", { name: "Campaign", exact: true }).click();
    await ada.page.getByText("Reconnecting").waitFor();
    relay.mend();
    await ada.page.getByText("Level 1").first().waitFor();
  }));
