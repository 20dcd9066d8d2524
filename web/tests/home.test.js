// The pages that lead to a game: home, new game, campaign and rules.

import assert from "node:assert/strict";
import test from "node:test";
import { DESKTOP, PHONE, World } from "./support.js";

const MARKUP = "<img src=x onerror=alert(1)><b>Ada</b>";

const region = (person, name) => person.page.getByRole("region", { name });

/** The id of the game whose page is open, or about to be. */
async function gameId({ page }) {
  await page.waitForURL(/#\/game\//);
  return page.url().split("/").at(-1);
}

/** Submits the new-game form, and gives what it sent. */
async function start(person) {
  const sent = person.page.waitForRequest((it) => it.method() === "POST" && it.url().endsWith("/v1/games"));
  await person.button("Start the game").click();
  return (await sent).postDataJSON();
}

test("a newcomer types a name and is playing a bot one click later, and the name stays text", () =>
  World.run(async (world) => {
    const ada = await world.person();
    const { page } = ada;
    await ada.visit("/");
    await page.getByLabel("Your name").fill(MARKUP);
    await ada.button("Play a bot").first().click();
    await page.locator("[data-seq]").waitFor();
    ada.session = await page.evaluate(() => JSON.parse(localStorage.getItem("fupan.session")));
    const game = await ada.api(`games/${await gameId(ada)}`);
    assert.deepEqual([game.status, ...game.seats.map((seat) => seat.name)], ["playing", MARKUP, "Bot (easy)"]);

    await ada.create("jungle", "me open", { visibility: "public" });
    const bo = await world.person("Bo");
    for (const [person, route, place] of [
      [ada, "/", "h1"],
      [ada, "/", ".current"],
      [ada, "/account", "h2"],
      [bo, "/", ".open"],
    ]) {
      await person.visit(route);
      await person.page.locator(place, { hasText: MARKUP }).waitFor();
      assert.equal(await person.page.locator("img[src=x], b:text-is('Ada')").count(), 0);
    }
  }));

test("the new-game form sends only what was changed, and shows a refusal", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const { page } = ada;
    ada.expectedFailures = /422/;
    await ada.visit("/new?ruleset=jungle");
    assert.deepEqual(await start(ada), {
      ruleset: "jungle",
      seats: [{ kind: "me" }, { kind: "bot", level: "normal" }],
      ready_check: true,
    });
    await gameId(ada);

    await ada.visit("/new?ruleset=jungle");
    await page.getByLabel("The wolf outranks the dog").check();
    await page.getByRole("radio", { name: "Knight's Race" }).check();
    await page.getByLabel("Level for seat B").selectOption("Hard");
    await ada.button("Add a seat").click();
    await ada.button("Add a seat").click();
    assert.equal(await ada.button("Add a seat").count(), 0);
    await page.getByLabel("Seat C", { exact: true }).selectOption("Sharing this device");
    await page.getByLabel("Name for seat C").fill("Bo");
    await page.getByLabel("Seat D", { exact: true }).selectOption("A friend, by link");
    await page.getByLabel("Cells on the track").fill("120");
    await page.getByText("Draw your own map").click();
    await page.getByLabel("mine").fill("5, 500");
    await page.getByLabel("Time limit").selectOption("bank");
    await page.getByLabel("When time runs out").selectOption("default");
    await start(ada);
    await page.getByRole("alert").filter({ hasText: "500" }).waitFor();

    await page.getByLabel("mine").fill("5, 13, 17, 33, 38, 50, 64, 80, 94");
    await page.getByLabel("Cells on the track").fill("40");
    assert.deepEqual(await start(ada), {
      ruleset: "knight-race",
      options: { length: 40 },
      clock: { bank_seconds: 600, increment_seconds: 5, on_timeout: "default" },
      seats: [{ kind: "me" }, { kind: "bot", level: "hard" }, { kind: "me", name: "Bo" }, { kind: "open" }],
      ready_check: true,
    });
    await page.getByLabel("Invitation link").waitFor();
  }));

test("a starting position is offered only for practice, and must be JSON", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const { page } = ada;
    await ada.visit("/new?ruleset=knight-race");
    await ada.button("Start the game").waitFor();
    assert.equal(await page.getByText("Advanced").isVisible(), false);
    await page.getByRole("checkbox", { name: "Practice" }).check();
    await page.getByText("Advanced").click();
    await page.getByLabel("Starting position").fill("{");
    await page.getByText("Advanced").click();
    await ada.button("Start the game").click();
    await page.locator("textarea:invalid:focus").fill('{"positions": [50, 60]}');
    await start(ada);
    assert.deepEqual((await ada.api(`games/${await gameId(ada)}`)).view.positions, [50, 60]);
  }));

test("an open game can be joined from the front page, and turns and invitations arrive live", () =>
  World.run(async (world) => {
    const [ada, bo] = [await world.person("Ada"), await world.person("Bo")];
    const { id } = await ada.create("knight-race", "me open", { visibility: "public" });
    await bo.visit("/");
    await region(bo, "Open games").getByRole("link", { name: "Ada" }).click();
    await bo.button("Take a seat").click();
    await bo.page.locator("[data-seq]").waitFor();

    // With its timers stopped, only a notice can tell the page.
    await bo.page.clock.install();
    await bo.page.clock.pauseAt(Date.now() + 60_000);
    await bo.visit("/");
    const mine = region(bo, "My games");
    await mine.getByText("In play").waitFor();
    for (let game; (game = await ada.api(`games/${id}`)).prompt;) {
      await ada.api(`games/${id}/moves`, { prompt: game.prompt.id, move: game.prompt.default });
    }
    await mine.getByText("Your turn").waitFor();
    await ada.api("games", { ruleset: "jungle", seats: [{ kind: "me" }, { kind: "invited", player: bo.session.id }] });
    await mine.getByText("You're invited").waitFor();

    await ada.api(`games/${id}/resign`, {});
    await bo.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    const won = region(bo, "Finished games").getByRole("link", { name: "Won" });
    assert.equal(await won.getAttribute("href"), `#/replay/${id}`);
  }));

test("older games are shown on demand", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    for (let count = 0; count < 8; count++) {
      await ada.api(`games/${(await ada.create("jungle", "me easy")).id}/resign`, {});
    }
    await ada.visit("/");
    const lines = region(ada, "Finished games").getByRole("link");
    await ada.button("Show more").waitFor();
    assert.equal(await lines.count(), 6);
    await ada.button("Show more").press("Enter");
    await lines.nth(6).and(ada.page.locator(":focus")).waitFor();
    assert.deepEqual([await lines.count(), await ada.button("Show more").count()], [8, 0]);
  }));

test("the campaign asks for a name, starts its first level and offers to continue it", () =>
  World.run(async (world) => {
    const ada = await world.person();
    const { page } = ada;
    await ada.visit("/campaign");
    await page.getByLabel("Your name").fill("Ada");
    await ada.button("Set out").click();
    await ada.button(/Cards are strength Locked/).click();
    await page.getByText("Win level 1 to open it.").waitFor();
    assert.equal(await ada.button("Start the level").count(), 0);
    await ada.button(/First blows Open/).click();
    await ada.button("Start the level").click();
    const id = await gameId(ada);
    await page.getByRole("dialog", { name: "Level 1: First blows" }).waitFor();
    await ada.visit("/campaign");
    assert.equal(await page.getByRole("link", { name: "Continue" }).getAttribute("href"), `#/game/${id}`);
  }));

for (const [locale, colorScheme, viewport] of [
  ["en-GB", "light", PHONE],
  ["zh-CN", "dark", DESKTOP],
]) {
  test(`the pages are accessible, and the rules hold all the catalogue's help: ${locale}, ${colorScheme}`, () =>
    World.run(async (world) => {
      const ada = await world.person("Ada", { locale, colorScheme, viewport });
      const { page } = ada;
      await ada.create("jungle", "me easy");
      for (const [route, drawn] of [
        ["/", ".game-line"],
        ["/new?ruleset=sanguosha", ".new-game"],
        ["/campaign", ".briefing"],
        ["/account", ".account form"],
        ["/rules", ".contents"],
        ["/rules/jungle", ".ladder"],
      ]) {
        await ada.visit(route);
        await page.locator(drawn).first().waitFor();
        await ada.assertAccessible();
      }
      for (const { id } of (await world.api("rulesets")).items) {
        await ada.visit(`/rules/${id}`);
        await page.locator(`.rules a[href$="ruleset=${id}"]`).waitFor();
        const catalogue = await fetch(`${world.url}v1/rulesets/${id}/catalogue`, {
          headers: { "accept-language": locale },
        });
        const help = Object.entries((await catalogue.json()).texts).filter(([key]) => key.startsWith("help."));
        const shown = await page.locator("main").textContent();
        assert.deepEqual(
          help.filter(([, text]) => !shown.includes(text)),
          [],
        );
      }
    }));
}
