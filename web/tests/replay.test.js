import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, SEED, World } from "./support.js";

const WHEELS = { length: 30, tiles: { wheel: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], mine: [], pause: [], tunnel: [] } };

/** Plays every seat to the end, with the move that `choose` makes of each prompt. */
async function playOut(person, game, choose) {
  while (!game.outcome) {
    const move = { prompt: game.prompt.id, move: choose(game.prompt) };
    game = { ...game, ...(await person.api(`games/${game.id}/moves`, move)) };
  }
  return game;
}

/** Ada and Bo swap places at every wheel, which is often a mistake. */
async function finishedRace(person) {
  const seats = ["Ada", "Bo"].map((name) => ({ kind: "me", name }));
  const game = await person.api("games", {
    ruleset: "knight-race",
    seats,
    practice: true,
    seed: SEED,
    options: WHEELS,
  });
  return playOut(person, game, ({ offers }) => {
    const swap = offers.find((offer) => offer.move.type === "swap");
    return swap ? { type: "swap", with: swap.picks[0].from[0] } : offers[0].move;
  });
}

const at = (person, seq, viewer) =>
  person.page
    .locator(`fupan-replay[data-seq="${seq}"]${viewer === undefined ? "" : `[data-viewer="${viewer}"]`}`)
    .waitFor();

/** From now on, `window.scene` is what the table was last given. */
const watchTable = (person) =>
  person.page.evaluate(() => {
    const { table } = document.querySelector("fupan-replay");
    const show = table.show.bind(table);
    table.show = (scene) => show((window.scene = scene));
  });

const golden = (name) => readFileSync(new URL(`../../tests/golden/${name}.json`, import.meta.url), "utf8");

const choose = (person, text) =>
  person.page
    .locator("input[type=file]")
    .setInputFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(text) });

const heading = (person, name) => person.page.getByRole("heading", { name }).waitFor();

test("a replay is walked by buttons, keys, slider, list and autoplay", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const { page } = ada;
    const game = await finishedRace(ada);
    await ada.visit(`/replay/${game.id}`);
    await at(ada, 0, "all");
    await ada.button("Next step").click();
    await at(ada, 1);
    assert.match(await page.locator(".caption").innerText(), /Ada rolls/);
    await ada.button("Last step").click();
    await at(ada, game.seq);
    assert.match(await page.locator(".caption").innerText(), /Game over/);

    for (const [key, seq] of Object.entries({ Home: 0, ArrowRight: 1, End: game.seq, ArrowLeft: game.seq - 1 })) {
      await page.keyboard.press(key);
      await at(ada, seq);
    }
    await page.getByRole("slider").fill("4");
    await at(ada, 4);
    await page.waitForURL(`${world.url}#/replay/${game.id}?at=4&as=all`);

    await ada.button("Steps").click();
    await page
      .locator(".step-list .step")
      .nth(game.seq - 3)
      .click();
    await at(ada, game.seq - 3);
    await page.keyboard.press("ArrowDown");
    await at(ada, game.seq - 2);
    assert.equal(await page.locator(".step[aria-current]:focus").count(), 1);
    await ada.assertAccessible();

    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.getByRole("slider").press("Space");
    await at(ada, game.seq);
    await ada.button("Play").waitFor();
  }));

test("a slow reply does not overwrite a later one", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const game = await finishedRace(ada);
    await ada.visit(`/replay/${game.id}`);
    await at(ada, 0);
    const held = new Promise((hold) => ada.page.route(/\?at=5&/, hold));
    await ada.page.evaluate(() => void (window.slow = document.querySelector("fupan-replay").goTo(5)));
    const request = await held;
    await ada.button("Last step").click();
    await at(ada, game.seq);
    await request.continue();
    await ada.page.evaluate(() => window.slow);
    assert.equal(await ada.page.locator("fupan-replay").getAttribute("data-seq"), String(game.seq));
  }));

test("a shared link opens a private game at its step, and a running game points to its page", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const game = await finishedRace(ada);
    await ada.visit(`/replay/${game.id}?at=3&as=1`);
    await at(ada, 3, 1);
    await ada.button("Share").click();
    const address = await ada.page.getByLabel("Link to this step").inputValue();

    const stranger = await world.person(undefined, { viewport: PHONE, locale: "zh-CN", colorScheme: "dark" });
    await stranger.page.goto(address);
    await at(stranger, 3, 1);
    await stranger.page.getByText("精确值", { exact: true }).waitFor();
    await stranger.assertAccessible();
    await stranger.button("下一步").click();
    await at(stranger, 4, 1);
    await stranger.page.waitForURL(address.replace("at=3", "at=4"));

    const running = await ada.create("knight-race", "me me");
    await ada.visit(`/replay/${running.id}`);
    await heading(ada, "This game is not over yet");
    assert.equal(
      await ada.page.getByRole("link", { name: "Go to the game" }).getAttribute("href"),
      `#/game/${running.id}`,
    );
  }));

test("each viewer of Hidden Jungle sees what they knew then", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const { id } = await ada.create("hidden-jungle", "me me");
    for (const seat of [0, 1]) {
      const { prompt } = await ada.api(`games/${id}?as=${seat}`);
      await ada.api(`games/${id}/moves`, { prompt: prompt.id, move: { type: "deploy_at_random" } });
    }
    await ada.api(`games/${id}/resign`, { seat: 0 });
    await ada.visit(`/replay/${id}?at=2`);
    await at(ada, 2, "all");
    await watchTable(ada);
    const drawings = new Set();
    for (const viewer of ["0", "1", "public", "all"]) {
      await ada.page.locator(".viewpoint select").selectOption(viewer);
      await at(ada, 2, viewer);
      const { view, prompt } = await ada.page.evaluate(() => window.scene.position);
      assert.deepEqual(view, (await ada.api(`games/${id}?at=2&as=${viewer}`)).view);
      assert.equal(prompt, null);
      drawings.add(await ada.page.locator("fupan-replay > .stage").ariaSnapshot());
    }
    assert.equal(drawings.size, 4);
  }));

test("a key moment shows the better move, and the game can be tried again from there", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const { page } = ada;
    const game = await finishedRace(ada);
    await ada.visit(`/replay/${game.id}`);
    await page.getByText("Exact", { exact: true }).waitFor();
    await page
      .locator(".plot")
      .click({ position: { x: (await page.locator(".plot").boundingBox()).width - 2, y: 50 } });
    await at(ada, game.seq);

    const { decisions, seats } = await ada.api(`games/${game.id}/analysis`);
    const moment = seats[1].key_moments.find((it) => it.kind === "mistake");
    await watchTable(ada);
    await page.locator(".legend").getByRole("button", { name: "Bo" }).click();
    await page.getByText(moment.text.en).first().click();
    await at(ada, moment.seq - 1, 1);
    assert.match(
      await page.locator(".lesson").innerText(),
      /Better here: Go forward 10.*Bo chose: Swap places with Ada/s,
    );
    assert.deepEqual(
      await page.evaluate(() => window.scene.suggestion),
      decisions.find((it) => it.seq === moment.seq).best,
    );
    await ada.assertAccessible();

    await page.locator(".legend").getByRole("button", { name: "Ada" }).click();
    const luck = seats[0].key_moments.find((it) => it.kind === "luck");
    await page.getByText(luck.text.en).first().click();
    await at(ada, luck.seq, 0);

    await ada.visit(`/replay/${game.id}?at=${moment.seq}&as=1`);
    await ada.button("A mistake: see the better move").waitFor();
    await ada.button("Try again from here").click();
    await ada.button("Start").click();
    await page.waitForURL(/#\/game\//);
    const fork = await ada.api(`games/${page.url().split("/").at(-1)}`);
    assert.deepEqual(
      fork.seats.map((seat) => seat.mine),
      [false, true],
    );
    assert.equal(fork.seats[0].kind, "bot");
    assert.deepEqual(fork.view, (await ada.api(`games/${game.id}?at=${moment.seq - 1}`)).view);
  }));

test("an embedded viewer takes names, a starting place and a panel, and tells of each step", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const game = await finishedRace(ada);
    await ada.visit("/verify");
    await heading(ada, "Open a replay");
    const steps = await ada.page.evaluate(async (game) => {
      const { ReplayViewer } = await import("./app/pages/replay/viewer.js");
      const panel = Object.assign(document.createElement("p"), { textContent: "Notes" });
      const { signal } = new AbortController();
      const viewer = await ReplayViewer.open(game, { signal, names: ["Pupil"], at: 3, viewer: "public", panel });
      const steps = [];
      viewer.addEventListener("step", ({ detail }) => steps.push(detail));
      document.querySelector("main").replaceChildren(viewer);
      await new Promise((shown) => viewer.addEventListener("step", shown));
      await viewer.goTo(1, 0);
      return steps;
    }, game);
    assert.deepEqual(steps, [
      { seq: 3, viewer: "public" },
      { seq: 1, viewer: 0 },
    ]);
    assert.match(await ada.page.locator(".caption").innerText(), /Pupil rolls/);
    assert.ok(await ada.page.getByText("Notes").isVisible());
    assert.ok(ada.page.url().endsWith("#/verify"));
  }));

test("a downloaded replay is dropped in, held to a receipt, and opened", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const game = await finishedRace(ada);
    await ada.visit(`/replay/${game.id}`);
    const [download] = await Promise.all([ada.page.waitForEvent("download"), ada.button("Download").click()]);
    const file = readFileSync(await download.path(), "utf8");
    const headers = { authorization: `Bearer ${ada.session.token}` };
    assert.equal(file, await (await fetch(`${world.url}v1/games/${game.id}/replay`, { headers })).text());

    const cy = await world.person(undefined, { viewport: PHONE });
    await cy.visit("/verify");
    const dataTransfer = await cy.page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "race.json"));
      return transfer;
    }, file);
    await cy.page.locator(".drop-zone").dispatchEvent("drop", { dataTransfer });
    await heading(cy, "This replay is sound");
    assert.ok(await cy.page.getByText("This server signed it.").isVisible());
    await cy.assertAccessible();

    const receipt = await ada.api(`games/${game.id}/receipt`);
    await choose(cy, JSON.stringify({ ...receipt, head: "0".repeat(64) }));
    await heading(cy, "This replay contradicts your evidence");
    await choose(cy, JSON.stringify(receipt));
    await cy.page.getByText(`It matches your receipt, up to step ${game.seq}.`).waitFor();

    await cy.button("Open it in the viewer").click();
    await cy.page.getByLabel("Your name").fill("Cy");
    await cy.button("Go on").click();
    await at(cy, 0);
    await cy.visit("/verify");
    await cy.page.getByRole("link", { name: /Knight's Race.*Ada, Bo/ }).click();
    await at(cy, 0);
  }));

test("a foreign, tampered, later or unreadable file is called what it is", () =>
  World.run(async (world) => {
    const cy = await world.person();
    const file = golden("knight-race-1");
    await cy.visit("/verify");
    await choose(cy, Buffer.from(`\ufeff${file}`, "utf16le"));
    await cy.page.getByText("This server did not sign it.").waitFor();

    await choose(cy, JSON.stringify({ ...JSON.parse(file), format_version: 3 }));
    await heading(cy, "This replay needs another version");
    await choose(cy, file.slice(0, 500));
    await heading(cy, "This file cannot be read");

    const tampered = JSON.parse(file);
    tampered.entries[7].at = "2001-01-01T00:00:00.000Z";
    await choose(cy, JSON.stringify(tampered));
    await cy.page.getByText("It first goes wrong at step 7.").waitFor();
    await cy.assertAccessible();
    await cy.button("中文").click();
    await cy.page.getByText("问题最早出现在第 7 步。").waitFor();
    const findings = await cy.page.locator(".verdict details p").allTextContents();
    assert.ok(findings.includes("格式：符合棋谱格式。"), findings.join("\n"));
    assert.ok(
      findings.some((line) => line.startsWith("哈希链：第 7 步未通过。")),
      findings.join("\n"),
    );

    cy.expectedFailures = /400/;
    await choose(cy, '{"shopping": ["tea"]}');
    await heading(cy, "无法读取此文件");
  }));
