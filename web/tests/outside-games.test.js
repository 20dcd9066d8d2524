// The example games, of which the app knows nothing. Each is served by its own binary.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { PHONE, PROGRAM, World } from "./support.js";

/** Each strategy beats a random bot in most games, so all of these are lost less than once in a million runs. */
const MOST_GAMES = 12;
const LINES = ["123", "456", "789", "147", "258", "369", "159", "357"].map((line) => [...line]);
const BEST_CELLS = [..."513792468"];

const moves = ({ page }) => page.locator(".moves:enabled");
const drawing = ({ page }) => page.locator('fupan-generic-table[aria-busy="false"] pre');

/** Completes a line if it can, or else blocks one, or else takes the best cell. One tap makes the move. */
function ticTacToePlayer() {
  const mine = [];
  return async (person) => {
    const free = await moves(person).getByRole("button").allTextContents();
    // The last cell leaves no choice, so its button is the whole sentence.
    if (free.length === 1) return moves(person).getByRole("button").click();
    const theirs = BEST_CELLS.filter((cell) => !free.includes(cell) && !mine.includes(cell));
    const completing = (held) =>
      free.find((cell) => LINES.some((line) => line.every((it) => it === cell || held.includes(it))));
    const cell = completing(mine) ?? completing(theirs) ?? BEST_CELLS.find((it) => free.includes(it));
    mine.push(cell);
    await person.button(`Mark cell ${cell}`).click();
  };
}

/** Opens with the lowest bid, and doubts every other: a random bot's bids are mostly far too high. */
function liarsDicePlayer() {
  return async (person) => {
    const challenge = moves(person).locator("> .row").getByRole("button").last();
    if (await challenge.count()) return challenge.click();
    for (const name of ["Count", "Face"]) {
      await moves(person).getByRole("group", { name }).getByRole("button", { disabled: false }).first().click();
    }
    await moves(person).getByRole("button", { name: /^Bid/ }).click();
  };
}

/** From the home page to a public game against the weakest bot. Gives its id. */
async function startGame(person, ruleset) {
  const { page } = person;
  await person.visit("/");
  await page.locator(`.cards a[href="#/new?ruleset=${ruleset}"]`).click();
  await page.getByLabel("Level for seat B").selectOption("Random");
  await page.getByRole("radio", { name: "Public" }).check();
  await person.button("Start the game").click();
  await drawing(person).waitFor();
  return page.url().split("/").at(-1);
}

/** Whether the person won. */
async function playToTheEnd(person, makeMove) {
  const ending = person.page.locator(".ending h2");
  for (;;) {
    await moves(person).or(ending).waitFor();
    if (await ending.count()) return (await ending.textContent()) === "You won!";
    await makeMove(person);
  }
}

/** The server's text of a game at one step, for one viewer. */
async function textAt(world, id, at, viewer) {
  const reply = await fetch(`${world.url}v1/games/${id}?at=${at}&as=${viewer}`, { headers: { accept: "text/plain" } });
  return reply.text();
}

/** Waits for entry `seq`, and checks that the page shows the server's drawing of it. */
async function assertDrawn(person, id, seq, viewer) {
  await person.page.locator(`[data-seq="${seq}"]`).waitFor();
  const shown = await drawing(person).textContent();
  const paragraphs = await textAt(person.world, id, seq, viewer);
  assert.ok(shown.trim() && paragraphs.includes(`\n\n${shown}`), `${shown}\nis not the drawing in\n${paragraphs}`);
}

for (const [ruleset, newPlayer] of [
  ["tic-tac-toe", ticTacToePlayer],
  ["liars-dice", liarsDicePlayer],
]) {
  const program = join(dirname(PROGRAM), "examples", ruleset);
  test(`${ruleset}: a person beats a bot, a spectator watches, and the replay is stepped through and verifies`, () =>
    World.run(async (world) => {
      const ada = await world.person("Ada", { viewport: PHONE });
      const spectator = await world.person();
      let id;
      let won = false;
      for (let played = 0; played < MOST_GAMES && !won; played++) {
        id = await startGame(ada, ruleset);
        await spectator.visit(`/game/${id}`);
        await spectator.page.getByText("Waiting for Ada.").waitFor();
        assert.equal(await spectator.page.locator(".moves").count(), 0);
        await ada.assertAccessible();
        won = await playToTheEnd(ada, newPlayer());
      }
      assert.ok(won, `no win in ${MOST_GAMES} games`);
      await ada.page.getByText("✓ The record is sound").waitFor();

      const { seq: last } = await ada.api(`games/${id}`);
      await assertDrawn(spectator, id, last, "public");
      assert.match(await spectator.page.locator(".ending").textContent(), /Won by Ada/);
      await spectator.assertAccessible();

      await ada.page.getByRole("link", { name: "Review the game" }).click();
      const first = Number(await ada.page.locator("fupan-replay[data-seq]").getAttribute("data-seq"));
      assert.ok(first < last);
      for (let seq = first; seq <= last; seq++) {
        await assertDrawn(ada, id, seq, 0);
        if (seq < last) await ada.button("Next step").click();
      }
      await ada.assertAccessible();

      const [file] = await Promise.all([ada.page.waitForEvent("download"), ada.button("Download").click()]);
      const report = JSON.parse(execFileSync(program, ["verify", "--json", await file.path()], { encoding: "utf8" }));
      assert.equal(report.verdict, "sound");
    }, program));
}
