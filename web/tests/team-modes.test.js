// Sanguosha's packs and team modes, on the pages round the table.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PACKS } from "../app/tables/sanguosha/packs.js";
import { PHONE, World } from "./support.js";

const choose = (person, role, name) => person.page.getByRole(role, { name: new RegExp(`^${name}`) });

async function sent(person, button, path) {
  const request = person.page.waitForRequest((it) => it.method() === "POST" && it.url().endsWith(path));
  await person.button(button).click();
  return (await request).postDataJSON();
}

test("the app knows what each pack adds", () =>
  World.serve(async (world) => {
    const { token } = await world.api("players", { name: "Ada" });
    const create = async (seats, options) => {
      const request = { ruleset: "sanguosha", seats: Array(seats).fill({ kind: "open" }), practice: true, options };
      return (await world.api("games", request, token)).options;
    };
    const standard = (await create(8, {})).cards;
    for (const [pack, { cards, generals }] of Object.entries(PACKS)) {
      const setup = generals.length ? { seats: generals.map((general) => ({ general })) } : undefined;
      assert.deepEqual((await create(8, { packs: [pack], setup })).cards, [...standard, ...cards]);
    }
  }));

test("the seats follow the mode, and the teams are shown before anybody joins", () =>
  World.run(async (world) => {
    const [ada, bo] = [await world.person("Ada", { viewport: PHONE }), await world.person("Bo")];
    const { page } = ada;
    await ada.visit("/new?ruleset=sanguosha");
    await ada.button("Add a seat").click();
    assert.ok(await choose(ada, "radio", "Secret roles").isChecked());
    await choose(ada, "radio", "3v3").check();
    assert.deepEqual(await page.locator(".seat .team").allTextContents(), [
      ...["Cold · Vanguard", "Cold · Leader", "Cold · Vanguard"],
      ...["Warm · Vanguard", "Warm · Leader", "Warm · Vanguard"],
    ]);
    await choose(ada, "radio", "2v2").check();
    assert.equal(await ada.button("Add a seat").count(), 0);
    await choose(ada, "checkbox", "Mountain").uncheck();
    await choose(ada, "radio", "Public").check();
    await page.getByLabel("Seat D", { exact: true }).selectOption("A friend, by link");
    await ada.assertAccessible();
    const { options, seats } = await sent(ada, "Start the game", "/games");
    assert.deepEqual([options, seats.length], [{ mode: "2v2", packs: ["maneuvering", "wind", "fire", "forest"] }, 4]);
    await page.getByLabel("Invitation link").waitFor();

    await bo.visit("/");
    const line = bo.page.locator(".game-line");
    await line.getByText("Ada, (free) vs Bot B, Bot C").waitFor();
    assert.deepEqual(await line.locator(".option").allTextContents(), [
      "Mode: 2v2",
      "Packs: Maneuvering, Wind, Fire, Forest",
    ]);
    await line.click();
    await bo.page.getByRole("listitem").filter({ hasText: "Open seat" }).getByText("Cold").waitFor();

    await bo.visit("/find?ruleset=sanguosha");
    await choose(bo, "radio", "3v3").check();
    assert.deepEqual(await sent(bo, "Search", "/queue"), {
      ruleset: "sanguosha",
      seats: 6,
      options: { mode: "3v3" },
      rated: false,
    });

    await ada.visit("/rules/sanguosha");
    await page.getByRole("searchbox").fill("guhuo");
    assert.deepEqual(await page.locator(".rules .text h3:visible").allTextContents(), ["Yu Ji"]);
    await page.getByLabel("Contents").selectOption("3v3: Leaders and Vanguards");
    await ada.assertInView(ada.heading("3v3: Leaders and Vanguards"), page.getByRole("searchbox"));
  }));

test("an organiser forms teams, pairs them, and gets a table of teams", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada", { viewport: PHONE });
    const { page } = ada;
    await ada.visit("/tournaments");
    await page.getByLabel("Name of the tournament").fill("Cup");
    await choose(ada, "radio", "Sanguosha").check();
    await choose(ada, "radio", "2v2").check();
    await choose(ada, "radio", "Knockout").check();
    await ada.button("Create the tournament").click();
    await page.waitForURL(/#\/tournament\//);
    const id = page.url().split("/").at(-1);
    const { invite } = await ada.api(`tournaments/${id}`);
    for (const name of ["Bo", "Cy", "Di", "Ed", "Flo", "Gus"]) {
      const { token } = await world.api("players", { name });
      await world.api(`tournaments/${id}/entrants`, { kind: "me", invite }, token);
    }
    await page.getByText("No team yet: Bo, Cy, Di, Ed, Flo, Gus.").waitFor();
    await ada.button("Form a team").click();
    await page.getByLabel("Name of the team").fill("Dragons");
    for (const name of ["Bo", "Gus"]) await choose(ada, "checkbox", name).check();
    await ada.confirm("Form the team");
    await page.getByText("No team yet: Cy, Di, Ed, Flo.").waitFor();
    await ada.button("Team up the rest").click();
    await ada.confirm("Form these teams");
    await page.getByText("No team yet").waitFor({ state: "detached" });

    await ada.button("Pair round 1").click();
    await ada.button("Bo").click();
    await page.locator(".pairing").getByRole("button", { name: "Flo" }).click();
    await page.getByText("Dragons and Team 2 have swapped places.").waitFor();
    await page.locator(".pairing").getByLabel("Reason").fill("A late train");
    await ada.button("Publish and start").click();
    await page.locator(".round .side", { hasText: "vs Dragons" }).waitFor();
    await ada.assertAccessible();
    const [{ id: game }] = (await ada.api(`tournaments/${id}/games`)).items;
    await ada.api(`tournaments/${id}/corrections`, { game, points: [0, 1, 1, 0], reason: "Played on paper" });

    await ada.visit(`/tournament/${id}/standings`);
    await page.getByRole("rowheader", { name: /Dragons.*Bo, Gus/ }).waitFor();
    assert.equal(await page.getByRole("rowheader").count(), 3);
    await ada.visit(`/tournament/${id}/crosstable`);
    await page.locator(".to-come", { hasText: "Dragons" }).waitFor();
    assert.deepEqual(await page.locator(".to-come .name").allTextContents(), ["Team 2", "Dragons"]);
  }));
