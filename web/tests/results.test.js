// A tournament's crosstable, bracket and printed pairings, and a hall too large for one screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { RACE, downloadBy, event, linesOf, sitDown, win } from "./held-event.js";
import { World } from "./support.js";

const SWISS = { ruleset: "jungle", format: "swiss", rounds: 2 };

test("the crosstable tells forfeits and byes from games, and the pairings print by table and by name", () =>
  World.run(async (world) => {
    const { id, api, players, start } = await event(world, SWISS, ["Di", "Cy", "Ben", "Ann", "Eve"]);
    const [di, cy, ben, ann, eve] = players;
    await eve.accept();
    await ann.accept();
    await api("/byes", { entrant: eve.entrant, round: 1, points: 0.5 });
    const [first, second] = await start(1, [
      [di, cy],
      [ben, ann],
    ]);
    const reader = await world.person();
    const { page } = reader;
    await reader.visit(`/tournament/${id}/crosstable`);
    await page.locator("td.playing").first().waitFor();
    await win(first, di, cy);
    await sitDown(second, ben);
    await api("/no-shows", { round: 1 });
    await page.getByText("by forfeit").waitFor();
    const rows = (await linesOf(page.locator("tbody tr"))).map((row) => row.replace(/^\d+ /, "")).sort();
    assert.deepEqual(rows, ["Ann 0 0 forfeited", "Ben 1 1 by forfeit", "Cy 0 0 Di", "Di 1 1 Cy", "Eve ½ ½ sat out"]);
    await reader.assertAccessibleAtBothSizes();
    assert.match(readFileSync(await downloadBy(reader, "Report (TRF)"), "utf8"), /^012 Spring Open/m);
    assert.match(readFileSync(await downloadBy(reader, "Games (CSV)"), "utf8"), /"Di".*"Cy"/s);

    await page.getByRole("link", { name: "Pairings to print" }).click();
    await reader.heading("Spring Open · Round 1").waitFor();
    const sheet = () => linesOf(page.locator("tbody tr"));
    assert.deepEqual(await sheet(), ["1 Di Cy 1 – 0", "2 Ben Ann (forfeited) 1 – 0", "– Eve Sitting out"]);
    await reader.button("By name").click();
    assert.deepEqual(await sheet(), ["Ann 2 B Ben", "Ben 2 A Ann", "Cy 1 B Di", "Di 1 A Cy", "Eve – – Sitting out"]);
    await reader.assertAccessibleAtBothSizes();
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.getByRole("button").count(), 0);
  }));

test("a bracket shows who went through, and who is due to meet", () =>
  World.run(async (world) => {
    const { id, players, start } = await event(world, { ruleset: "jungle", format: "knockout" }, ["Ann", "Ben", "Cy"]);
    const [ann, ben, cy] = players;
    await ann.accept();
    const [semi] = await start(1);
    const reader = await world.person();
    await reader.visit(`/tournament/${id}/crosstable`);
    await win(semi, cy, ben);
    const final = reader.page.locator(".stage").last();
    await final.getByText("Cy").waitFor();
    assert.deepEqual(await linesOf(final), ["Final 1 Ann 3 Cy"]);
    await win((await start(2))[0], cy, ann);
    await final.locator(".through", { hasText: "Cy" }).waitFor();
    await reader.assertAccessibleAtBothSizes();
  }));

test("a large hall's board turns its pages and outlasts its session, and its standings come a part at a time", () =>
  World.run(async (world) => {
    const names = Array.from({ length: 104 }, (_, nth) => `Player ${nth + 1}`);
    const { id, api, players, start } = await event(world, SWISS, names);
    await start(1);
    await api("/announcements", { text: "Lunch is at one" });
    const hall = await world.browserFor(players[103].session);
    const { page } = hall;
    hall.expectedFailures = /401|429/;
    const refusal = { status: 429, json: { code: "rate_limited", status: 429, detail: "wait" } };
    await page.route(`**/tournaments/${id}`, (route) => route.fulfill(refusal), { times: 1 });
    await page.clock.install();
    await hall.visit(`/tournament/${id}/board`);
    await page.getByText("Lunch is at one").waitFor();
    await hall.button("Full screen").click();
    const pages = Number(/of (\d+)/.exec(await page.locator(".pager strong").innerText())[1]);
    const seen = new Set();
    for (let nth = 0; nth < pages; nth++) {
      for (const number of await linesOf(page.locator(".table-card .number"))) seen.add(number);
      await hall.assertInView(page.locator(".table-card").last());
      await page.clock.fastForward(10_000);
    }
    assert.equal(seen.size, 52);

    await hall.button("Leave full screen").click();
    await page.getByRole("link", { name: "Standings" }).click();
    await page.locator("tr.mine").waitFor();
    assert.equal(await page.locator("tbody tr").count(), 101);
    await hall.button("Show all 104").click();
    await page.locator("tbody tr").nth(103).waitFor();

    await page.getByRole("link", { name: "Board" }).click();
    await hall.button("Full screen").click();
    const headers = { authorization: `Bearer ${hall.session.token}` };
    await fetch(`${world.url}v1/sessions/current`, { method: "DELETE", headers });
    await page.waitForFunction(() => document.title.includes("signed out"));
    await api("/pause", { reason: "Fire alarm" });
    await page.getByText("The tournament is paused: Fire alarm").waitFor();
    await page.locator(".pager strong").waitFor();
  }));

test("a round robin's standings warn for as long as only some have had their bye", () =>
  World.run(async (world) => {
    const { id, start, played } = await event(world, { ...RACE, format: "round_robin" }, [], 3);
    await start(1);
    const reader = await world.person();
    await reader.visit(`/tournament/${id}/standings`);
    const warning = reader.page.getByText("Some have had more byes than others");
    await warning.waitFor();
    for (const round of [2, 3]) {
      await played();
      await start(round);
    }
    await warning.waitFor({ state: "detached" });
  }));

test("an event that was ended before it began ranks nobody, and a cut address says what may be wrong", () =>
  World.run(async (world) => {
    const { id, api } = await event(world, SWISS, ["Ann", "Ben"]);
    await api("/close", {});
    const reader = await world.person();
    await reader.visit(`/tournament/${id}/standings`);
    await reader.page.getByText("so nobody is ranked").waitFor();
    assert.equal(await reader.page.getByRole("table").count(), 0);

    reader.expectedFailures = /404/;
    await reader.visit(`/tournament/${id.slice(0, 20)}/standings`);
    await reader.page.getByText("Check that the address is whole").waitFor();
  }));
