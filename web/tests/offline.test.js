// A downloaded page and the stand-alone checker, opened from a disk with the network off.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { PHONE, PROGRAM, World } from "./support.js";

const NAME = "</script><!--<b>";
const golden = (name) => fileURLToPath(new URL(`../../tests/golden/${name}`, import.meta.url));

async function saved(person, control, name) {
  const [download] = await Promise.all([person.page.waitForEvent("download"), control.click()]);
  const path = join(person.world.folder, name);
  await download.saveAs(path);
  return path;
}

test("a page plays and checks its game offline, and the checker reads it without running it", () =>
  World.run(async (world) => {
    const ada = await world.person(NAME);
    const game = await ada.create("knight-race", "me easy");
    await ada.api(`games/${game.id}/moves`, { prompt: game.prompt.id, move: { type: "roll" } });
    await ada.api(`games/${game.id}/resign`, {});
    await ada.visit(`/replay/${game.id}`);
    const race = await saved(ada, ada.button("Download as a web page"), "race.html");
    await ada.visit("/verify");
    const checker = await saved(ada, ada.page.getByRole("link", { name: "Download the checker" }), "checker.html");
    const [{ public_key: key }] = (await world.api("keys")).items;

    const sceptic = await world.person(undefined, { viewport: PHONE, offline: true });
    const { page } = sceptic;
    const open = (path) => page.goto(pathToFileURL(path).href);
    const openPageOf = (file) => {
      const path = join(world.folder, "page.html");
      execFileSync(PROGRAM, ["html", file, "--output", path]);
      return open(path);
    };
    await open(race);
    await sceptic.heading("This replay is sound").waitFor();
    await sceptic.button("Next step").click();
    await page.locator(".caption", { hasText: `${NAME} rolls` }).waitFor();
    const replay = await saved(sceptic, sceptic.button("Save the checked replay"), "race.json");
    execFileSync(PROGRAM, ["verify", replay, "--key", key]);

    const identity = golden("sanguosha-1-identity.json");
    const { entries } = JSON.parse(readFileSync(identity));
    const deal = entries.find(({ happenings }) => happenings.some(({ type }) => type === "drew")).seq;
    await openPageOf(identity);
    await page.getByRole("slider").fill(String(deal));
    const stories = [];
    for (const viewer of ["all", "1", "public"]) {
      await page.getByRole("combobox").selectOption(viewer);
      const viewing = page.locator(`fupan-replay[data-seq="${deal}"][data-viewer="${viewer}"]`);
      stories.push(await viewing.locator(".caption").textContent());
    }
    assert.ok(stories[0].length > stories[1].length && stories[1].length > stories[2].length, stories.join("\n"));
    await sceptic.button("中文").click();
    await page.locator(`fupan-replay[data-seq="${deal}"]`).getByText("视角", { exact: true }).waitFor();
    await sceptic.heading("这份棋谱通过了校验").waitFor();
    await sceptic.assertAccessible();
    await sceptic.button("English").click();

    for (const file of ["jungle-1.json", "hidden-jungle-1-duel.json"]) {
      await openPageOf(golden(file));
      await page.locator("fupan-replay[data-seq]").waitFor();
    }
    await openPageOf(golden("archives/knockout-1.jsonl"));
    await sceptic.heading("This archive is sound").waitFor();
    await sceptic.button(/Round 2, table 1/).click();
    await page.locator("fupan-replay[data-seq] knight-race-table").waitFor();

    await open(checker);
    await page.locator("input[type=file]").setInputFiles(race);
    await sceptic.heading("This replay is sound").waitFor();
    await page.getByLabel("The server's public key").fill("5e".repeat(32));
    await sceptic.heading("This replay is not sound").waitFor();
    await page.getByLabel("The server's public key").fill(` ${key.toUpperCase()}`);
    await sceptic.heading("This replay is sound").waitFor();
    assert.match(await page.locator(".story").textContent(), /<\/script><!--<b> rolls/);
  }));

test("a page shows an added game as text, and does not vouch for its dice", () =>
  World.run(
    async (world) => {
      const ada = await world.person("Ada");
      const game = await ada.create("liars-dice", "me easy");
      await ada.api(`games/${game.id}/resign`, {});
      await ada.visit(`/replay/${game.id}`);
      await ada.page.goto(pathToFileURL(await saved(ada, ada.button("Download as a web page"), "dice.html")).href);
      await ada.heading("This replay could not be checked in full").waitFor();
      await ada.page.getByRole("combobox").selectOption("public");
      await ada.page.locator("pre", { hasText: "Ada: [?]" }).waitFor();
    },
    join(dirname(PROGRAM), "examples", "liars-dice"),
  ));
