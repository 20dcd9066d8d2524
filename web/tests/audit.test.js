// A tournament's board, standings and audit. The event itself is run through the API.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { generateKeyPairSync, sign } from "node:crypto";
import { copyFileSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { MARKUP, RACE, downloadBy, event, linesOf, region, sitDown, win } from "./held-event.js";
import { DESKTOP, PROGRAM, World } from "./support.js";

test("the board shows who is awaited, the clocks, a pause and the results", () =>
  World.run(async (world) => {
    const plan = { ruleset: "jungle", format: "swiss", rounds: 2, clock: { bank_seconds: 600 } };
    const { id, api, players, start } = await event(world, plan, ["Ann", MARKUP, "Cy"]);
    const [ann, ben, cy] = players;
    const hall = await world.person();
    const { page } = hall;
    await hall.visit(`/tournament/${id}/board`);
    await page.getByText("Entered so far: 3.").waitFor();

    const [game] = await start(1, [[ann, ben], [cy]]);
    await sitDown(game, ann);
    const table = page.getByRole("link", { name: /^Table 1/ });
    const line = (name) => table.locator(".player", { hasText: name });
    await line("Ann").filter({ hasNotText: "Not joined" }).waitFor();
    // The organiser entered them, so the hall is not told their names until they come.
    assert.match(await line("#2").innerText(), /Not joined/);
    assert.match(await page.locator(".bye").innerText(), /#3\s+1\s+Bye/);
    assert.equal(await table.getAttribute("href"), `#/game/${game}?look`);

    await table.focus();
    await sitDown(game, ben);
    await line("Ann").getByText("To move").waitFor();
    const clock = line("Ann").getByRole("timer");
    await clock.filter({ hasNotText: await clock.innerText() }).waitFor();
    assert.equal(await line(MARKUP).getByRole("timer").innerText(), "10:00");
    assert.equal(await table.and(page.locator(":focus")).count(), 1);
    await hall.assertAccessibleAtBothSizes();

    await api("/pause", {});
    await page.getByText("The tournament is paused · The clocks are stopped").waitFor();
    await api("/resume", {});
    await ann.api(`games/${game}/resign`, {});
    await table.getByText("Over: resignation").waitFor();
    await table.locator(".points", { hasText: "1" }).waitFor();
    assert.deepEqual(await table.locator(".points").allInnerTexts(), ["0", "1"]);
  }));

test("seventeen tables fit a projector, and bots' dice are counted", () =>
  World.run(async (world) => {
    const { id, api, start, played } = await event(world, { ...RACE, format: "swiss", rounds: 1 }, [], 33);
    await start(1);
    await played();
    const hall = await world.person();
    const { page } = hall;
    await hall.visit(`/tournament/${id}/board`);
    await page.getByText("The tournament is over.").waitFor();
    assert.equal(await page.locator(".table-card").count(), 17);
    const fits = () => page.evaluate(() => document.documentElement.scrollHeight <= innerHeight);
    for (const size of [{ width: 1920, height: 1080 }, DESKTOP]) {
      await page.setViewportSize(size);
      assert.ok(await fits(), `at ${size.width}`);
    }
    await hall.button("Full screen").click();
    await page.locator(".masthead").waitFor({ state: "hidden" });
    assert.ok(await fits());
    await hall.button("Leave full screen").click();

    await page.getByRole("link", { name: "Audit" }).click();
    const dice = region(hall, "The dice");
    await dice.getByText("with many players some are to be expected").waitFor();
    const audit = await api("/audit");
    const { counts, expected, spread } = audit.dice;
    assert.deepEqual(
      await dice.locator("figure", { hasText: "The whole event" }).locator("td").allInnerTexts(),
      counts.map((count) => `${count}${Math.abs(count - expected) > spread ? "*" : ""}`),
    );
    const rollers = audit.entrants.filter((it) => it.dice.expected > 0);
    assert.equal(await dice.getByRole("group").locator("figure").count(), rollers.length);
    await hall.assertAccessibleAtBothSizes();

    const archive = await downloadBy(hall, "Download the archive");
    const [, ...command] = (await region(hall, "The archive").locator("code").innerText()).split(" ");
    copyFileSync(archive, join(world.folder, "archive.jsonl"));
    const report = execFileSync(PROGRAM, command, { cwd: world.folder, encoding: "utf8" });
    assert.match(report, /archive\.jsonl: sound\n.*every game \(16\)[^]*a given key/);

    await region(hall, "The tournament's log")
      .getByText((await api("")).head)
      .waitFor();
    const receipt = await downloadBy(hall, "Save a receipt for the log");
    await region(hall, "Check a receipt").locator("input").setInputFiles(receipt);
    await page.getByText("The receipt is genuine, and the log agrees with it").waitFor();

    await hall.visit("/verify");
    await hall.heading("Open a replay").waitFor();
    await page.locator("input[type=file]").setInputFiles(receipt);
    await hall.heading("This is a receipt for a tournament's log").waitFor();
    await page.locator("input[type=file]").setInputFiles(archive);
    await hall.heading("This is a tournament's archive").waitFor();
    const link = page.getByRole("link", { name: "Open its Audit tab" });
    assert.equal(await link.getAttribute("href"), `#/tournament/${id}/audit`);
  }));

/** Ann beats Ben and draws with Cy, by a correction. Cy beats Di, and Ben beats Di, who does not come. */
async function twoRounds(world) {
  const held = await event(world, { ruleset: "jungle", format: "swiss", rounds: 2 }, ["Ann", MARKUP, "Cy", "Di"]);
  const [ann, ben, cy, di] = held.players;
  const first = await held.start(1, [
    [ann, ben],
    [cy, di],
  ]);
  await win(first[0], ann, ben);
  await win(first[1], cy, di);
  const second = await held.start(2, [
    [ben, di],
    [ann, cy],
  ]);
  await win(second[1], ann, cy);
  await held.api("/corrections", { game: second[1], points: [0.5, 0.5], reason: `Agreed drawn ${MARKUP}` });
  await sitDown(second[0], ben);
  await held.api("/no-shows", { round: 2 });
  return { ...held, games: [...first, ...second] };
}

test("the standings show their arithmetic, and export", () =>
  World.run(async (world) => {
    const { id, api } = await twoRounds(world);
    const reader = await world.person();
    const { page } = reader;
    await reader.visit(`/tournament/${id}/standings`);
    await page.getByText("Final standings").waitFor();
    assert.deepEqual(await linesOf(page.locator("tbody tr")), [
      "1 Ann Corrected 1½ 2½ 1¾ ½",
      "2 Cy Corrected 1½ 1½ ¾ ½",
      `3 ${MARKUP} won by forfeit: 1 1 2½ 1 0`,
      "4 Di forfeited: 1 0 1½ 0 0",
    ]);
    await reader.assertAccessibleAtBothSizes();

    async function explanation(name) {
      await reader.button(name).click();
      const text = await page.getByRole("dialog").innerText();
      await page.keyboard.press("Escape");
      return text.replace(/\s+/g, " ");
    }
    const sum = `Round 1 Beat ${MARKUP}, who has 1 1 × 1 = 1 Round 2 Drew with Cy, who has 1½ ½ × 1½ = ¾ Total: 1 + ¾ = 1¾`;
    assert.ok((await explanation(/^Sonneborn-Berger of Ann/)).includes(sum));
    assert.match(await explanation(/^Buchholz of Di/), /Met Cy, who has 1½.*Not played.*Total: 1½ \+ 0 = 1½/);
    assert.match(await explanation(/^Head to head of Cy/), /Round 2 Drew with Ann ½/);
    assert.match(await explanation(/^Head to head of Di/), /does not count here/);

    assert.match(readFileSync(await downloadBy(reader, "Export CSV"), "utf8"), /^1,"Ann",1\.5,2,0,2\.5,1\.75,0\.5/m);
    assert.deepEqual(JSON.parse(readFileSync(await downloadBy(reader, "Export JSON"))), await api("/standings"));
  }));

test("the audit finds a game, opens it as one side saw it, and tells the log", () =>
  World.run(async (world) => {
    const { id, games } = await twoRounds(world);
    const arbiter = await world.person();
    const { page } = arbiter;
    await arbiter.visit(`/tournament/${id}/audit`);
    const [finder, log] = [region(arbiter, "Find a game"), region(arbiter, "The tournament's log")];
    await finder.getByText("Games found: 4").waitFor();
    assert.equal(await region(arbiter, "The dice").count(), 0);
    assert.equal(await finder.getByRole("link", { name: "Replay" }).count(), 3, "a forfeit has no replay");

    const flagged = (await log.locator(".flagged").allInnerTexts()).join("\n");
    assert.match(
      flagged,
      /Organiser set the points of round 2, table 2: Ann \(½\), Cy \(½\)\.\s+Reason: Agreed drawn <img/,
    );
    assert.match(flagged, /Paired by hand Organiser started round 2\.\s+Reason: Drawn by lot/);
    assert.match(await log.innerText(), /had not come to round 2: Di\./);
    await log.getByRole("checkbox").check();
    await log.getByText("Organiser entered Ann.").waitFor();
    assert.match(await region(arbiter, /^Rulings/).innerText(), /Round 2, table 1[^]*the referee ruled\. Won by <img/);
    await arbiter.assertAccessibleAtBothSizes();

    await finder.getByLabel("Ending").selectOption("resignation");
    await finder.getByText("Games found: 3").waitFor();
    await finder.getByLabel("Player").selectOption("Cy");
    await finder.getByText("Games found: 2").waitFor();
    await finder.locator("[name=round]").selectOption("Round 1");
    await finder.getByRole("link", { name: "As Di saw it" }).click();
    assert.equal(await page.locator(".viewpoint select").inputValue(), "1");
    assert.ok(page.url().includes(`#/replay/${games[1]}?`));
    await page.goBack();
    await finder.getByText("Games found: 1").waitFor();
  }));

test("a receipt is told true, forged, or contradicted by a restored database", () =>
  World.run(async (world) => {
    const { id, players, start } = await event(world, { ruleset: "jungle", format: "knockout" }, ["Ann", "Ben"]);
    const [game] = await start(1);
    await sitDown(game, ...players);
    const early = await players[0].api(`games/${game}/receipt`);
    const files = () => readdirSync(world.folder).map((name) => join(world.folder, name));
    await world.killServer();
    const backup = files().map((path) => [path, readFileSync(path)]);
    await world.startServer();
    await players[1].api(`games/${game}/resign`, {});
    const late = await players[0].api(`games/${game}/receipt`);
    await world.killServer();
    files().forEach((path) => rmSync(path));
    backup.forEach(([path, bytes]) => writeFileSync(path, bytes));
    await world.startServer();

    const arbiter = await world.person();
    arbiter.expectedFailures = /400|409/;
    await arbiter.visit(`/tournament/${id}/audit`);
    const desk = region(arbiter, "Check a receipt");
    async function check(receipt, answer) {
      const buffer = Buffer.from(JSON.stringify(receipt));
      await desk.locator("input").setInputFiles({ name: "receipt.json", mimeType: "application/json", buffer });
      await desk.getByText(answer).waitFor();
    }
    await check(early, "The receipt is genuine, and the game agrees with it");
    await check({ ...early, head: late.head }, "It has been altered or damaged");
    await check(late, "The receipt is genuine, but the game contradicts it");
    await check(signedByAStranger(early), "This server did not sign it");
    await check({ shopping: ["tea"] }, "That file is not a receipt");

    await arbiter.button("Download the archive").click();
    await arbiter.page.getByText("it waits until no game is going on").waitFor();
  }));

/** The same claims, well signed with a key that no server has used. */
function signedByAStranger({ signature, ...claims }) {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const value = sign(null, Buffer.from(JSON.stringify(claims, Object.keys(claims).sort())), privateKey).toString("hex");
  const public_key = Buffer.from(publicKey.export({ format: "jwk" }).x, "base64url").toString("hex");
  return { ...claims, signature: { ...signature, public_key, value } };
}
