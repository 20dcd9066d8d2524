// What an entrant is told: that a table waits, how their game counts, and what became of their protest.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MARKUP, RACE, event, region, sitDown, win } from "./held-event.js";
import { SocketLog } from "./sockets.js";
import { SMALL_PHONE, World } from "./support.js";

const WAITS = "Your table is waiting for you";
const JUNGLE = { ruleset: "jungle", format: "swiss", rounds: 2 };

const bar = (person) => person.page.locator(".news", { hasText: WAITS });
const hasJoined = async (player, game) => (await player.api(`games/${game}`)).seats.find(({ mine }) => mine).ready;

test("a notice tells of a waiting table on any page, and nothing joins it but the player", () =>
  World.run(async (world) => {
    const { id, api, players, start } = await event(world, JUNGLE, ["Ann", "Ben"]);
    const ann = await world.browserFor(players[0].session, SMALL_PHONE);
    const { page } = ann;
    await page.clock.install();
    await Promise.all([new SocketLog(page).answered("follow_notices"), ann.visit("/rules")]);
    await page.locator("main h1").waitFor();
    // With the page's timers stopped, only a notice can bring the news.
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
    const [first] = await start(1);
    await bar(ann).waitFor();
    await page.clock.resume();
    assert.ok((await page.title()).startsWith(`● ${WAITS}`));

    await ann.visit("/");
    await ann.assertInView(page.locator(".waiting-tables a"));
    await ann.visit(`/tournament/${id}/board`);
    await bar(ann).waitFor();
    await page.getByRole("link", { name: /^Table 1/ }).tap();
    await page.getByText("you have not joined it").waitFor();
    assert.equal(await hasJoined(players[0], first), false);

    await ann.visit("/rules");
    await sitDown(first, players[1]);
    await api("/no-shows", { round: 1 });
    await bar(ann).waitFor({ state: "hidden" });
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await ann.visit("/");
    await page.getByText("See the result").waitFor();
    assert.deepEqual(
      asked.filter((url) => url.includes("/v1/tournaments")),
      [],
    );
    await page.getByText("See the result").tap();
    await ann.heading("You forfeited this game").waitFor();

    const [second] = await start(2);
    await bar(ann).getByRole("link").tap();
    await page.getByText("Waiting for Ben.").waitFor();
    assert.equal(await hasJoined(players[0], second), true);
    await api("/no-shows", { round: 2 });
    await ann.heading("You won by forfeit").waitFor();
    await ann.assertAccessible();
  }));

test("a match leads from game to game and on to its play-off, and a protest gets its answer", () =>
  World.run(async (world) => {
    const plan = { ruleset: "jungle", format: "knockout", games_per_pairing: 2, drawn_knockout: "play_off" };
    const { api, players, start } = await event(world, plan, ["Ann", "Ben"]);
    const [first, second] = await start(1);
    const ann = await world.browserFor(players[0].session, SMALL_PHONE);
    const { page } = ann;
    const panel = region(ann, "In the tournament");
    await sitDown(first, players[1]);
    await ann.visit("/rules");
    await bar(ann).getByRole("link").tap();
    await page.locator("fupan-jungle").waitFor();
    await panel.getByText("Round 1, table 1 · Game 1 of 2").waitFor();
    await bar(ann).waitFor({ state: "hidden" });

    await ann.button("Lodge a protest").tap();
    await page.getByText("Your opponents can read them").waitFor();
    await page.getByLabel("What went wrong?").fill(MARKUP);
    await ann.assertAccessible();
    await ann.confirm("Lodge it");
    await panel.getByText("No answer yet.").waitFor();
    const [{ seq, text, step }] = (await api("")).protests;
    assert.deepEqual([text, step], [MARKUP, (await players[0].api(`games/${first}`)).seq]);
    await api(`/protests/${seq}/answer`, { upheld: true, text: "You are right" });
    await panel.getByText("Upheld You are right").waitFor();

    const seat = (await players[0].api(`games/${first}`)).seats.findIndex(({ mine }) => mine);
    await players[0].api(`games/${first}/resign`, {});
    await ann.heading("You lost").waitFor();
    await api("/corrections", { game: first, points: seat ? [0, 1] : [1, 0], reason: "A phone rang" });
    await ann.heading("You won!").waitFor();
    await page.getByText("Reason: A phone rang").waitFor();

    await page.getByRole("link", { name: "Go to the next game" }).tap();
    await panel.getByText("Game 2 of 2").waitFor();
    await win(second, players[1], players[0]);
    await page.getByRole("link", { name: "Go to the play-off" }).tap();
    await panel.getByText("Whoever wins this game goes through").waitFor();
    await win((await api("")).rounds[0].tables[0].games[2], players[0], players[1]);
    await page.getByText("Ann wins the tournament.").waitFor();
  }));

test("those who came are led to the game in which they play on", () =>
  World.run(async (world) => {
    const plan = { ...RACE, format: "tables", table_size: 3, rounds: 1 };
    const { api, players, start } = await event(world, plan, ["Ann", "Ben", "Cy"]);
    const [game] = await start(1);
    await sitDown(game, players[0], players[1]);
    const ann = await world.browserFor(players[0].session);
    await ann.visit(`/game/${game}`);
    await api("/no-shows", { round: 1, play_on: true });
    await ann.heading("This game was called off").waitFor();
    await ann.page.getByRole("link", { name: "Go to the new game" }).click();
    await ann.page.getByText("Waiting for Ben.").waitFor();
    const cy = await world.browserFor(players[2].session);
    await cy.visit(`/game/${game}`);
    await cy.heading("You forfeited this game").waitFor();
    assert.equal(await cy.page.getByRole("link", { name: /new game|next game/ }).count(), 0);
  }));

test("a duplicate game says why its review waits, and its record holds afterwards", () =>
  World.run(async (world) => {
    const plan = { ...RACE, format: "round_robin", games_per_pairing: 2, duplicate: true };
    const { players, start } = await event(world, plan, ["Ann", "Ben"]);
    await players[1].accept();
    const [first, second] = await start(1);
    const ann = await world.browserFor(players[0].session);
    await ann.visit(`/game/${first}`);
    await ann.page.getByText("Waiting for Ben.").waitFor();
    await win(first, ...players);
    await ann.page.getByText("the review open when both games are over").waitFor();
    await ann.page.getByRole("link", { name: "Go to the next game" }).waitFor();
    await win(second, ...players);
    await ann.page.getByText("The record is sound").waitFor();
    assert.equal(await ann.page.locator(".record-check .bad").count(), 0);
  }));

test("a Sanguosha result gives each role's points, and a result that is set tells each player their own", () =>
  World.run(async (world) => {
    const plan = { ruleset: "sanguosha", format: "tables", table_size: 3, rounds: 1 };
    const { api, players, start } = await event(world, plan, ["Ann", "Ben", "Cy", "Di", "Eve"]);
    const [ann, ben, cy, di, eve] = players;
    const [three, duel] = await start(1, [
      [ann, ben, cy],
      [di, eve],
    ]);
    await sitDown(three, ann, ben, cy);
    await ann.api(`games/${three}/resign`, {});
    if (!(await ann.api(`games/${three}`)).outcome) await ben.api(`games/${three}/resign`, {});
    const reader = await world.browserFor(di.session);
    await reader.visit(`/game/${three}`);
    await reader.page.getByText(/^Points: 0 for Ann \((Lord|Rebel|Renegade)\), /).waitFor();

    await sitDown(duel, eve);
    await reader.visit(`/game/${duel}`);
    await reader.page.locator("fupan-sanguosha").waitFor();
    await api("/corrections", { game: duel, points: [2, 0], reason: "Eve left" });
    await reader.heading("You won!").waitFor();
    await reader.page.getByText("The organiser set the result: 2 for Di, 0 for Eve.").waitFor();
  }));

test("a player who came during a pause is seated when it ends, and asks nothing meanwhile", () =>
  World.run(async (world) => {
    const { api, players, start } = await event(world, JUNGLE, ["Ann", "Ben"]);
    const [game] = await start(1);
    await sitDown(game, players[1]);
    await api("/pause", { reason: "Fire alarm" });
    const ann = await world.browserFor(players[0].session);
    const { page } = ann;
    ann.expectedFailures = /409/;
    let attempts = 0;
    page.on("request", (request) => request.url().endsWith("/join") && attempts++);
    await page.clock.install();
    await ann.visit(`/game/${game}`);
    await page.getByText("The tournament is paused: Fire alarm").waitFor();
    for (let turn = 0; turn < 8; turn++) {
      await page.clock.fastForward(2500);
      await page.evaluate(() => fetch("v1/keys"));
    }
    // Asking at every turn would make nine. A few can come while the tournament is first read and its stream
    // connects, and a request that is under way when the clock jumps is sent again.
    assert.ok(attempts <= 5, `${attempts} attempts`);
    await api("/resume", {});
    await page.locator("fupan-jungle").waitFor();
  }));

test("a card that has been used says so", () =>
  World.run(async (world) => {
    const { api, players } = await event(world, JUNGLE, ["Ann"]);
    await players[0].accept();
    const { code } = await api(`/entrants/${players[0].entrant}/card`, {});
    await world.api("sessions", { code });
    const ann = await world.person();
    ann.expectedFailures = /40[13]/;
    await ann.visit(`/card?code=${code}`);
    await ann.page.getByText(/already been used.*ask the organiser for a new card/).waitFor();
  }));
