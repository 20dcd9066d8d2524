// Pupils' programs, and their league as the teacher sees it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MARKUP, downloadBy, linesOf, win } from "./held-event.js";
import { RACE, School } from "./school.js";
import { World } from "./support.js";

const shownToken = (person) => person.page.getByLabel("Token", { exact: true }).inputValue();

async function works(world, token) {
  return (await fetch(`${world.url}v1/games`, { headers: { authorization: `Bearer ${token}` } })).ok;
}

test("a program's token is shown once, and stops working when it is replaced or the program is deleted", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const { page } = ada;
    await ada.visit("/account");
    await page.getByRole("link", { name: "My programs" }).click();
    await page.getByLabel("Its name").fill(MARKUP);
    await ada.button("Make a program").click();
    const first = await shownToken(ada);
    assert.ok(await works(world, first));
    await page.getByText(`FUPAN_TOKEN=${first} python3 bot.py http://${world.address}`).waitFor();
    await ada.assertAccessibleAtBothSizes();
    await ada.button("I have saved it").click();
    await ada.heading("How to run it").waitFor();
    assert.ok(!(await page.content()).includes(first));

    await ada.button("Replace the token").click();
    await ada.confirm("Replace the token");
    const second = await shownToken(ada);
    assert.deepEqual([await works(world, first), await works(world, second)], [false, true]);
    await ada.button("Delete").click();
    await ada.confirm("Delete");
    await page.getByText(MARKUP).first().waitFor({ state: "detached" });
    assert.equal(await works(world, second), false);
  }));

test("the teacher follows a league under real names, and the standings show only aliases", () =>
  World.run(async (world) => {
    const school = await School.open(world, ["Ann Lee", "Ben Ho", "Cy Park"]);
    const { teacher, pupils } = school;
    const { page } = teacher;
    await teacher.visit(`/class/${school.id}/leagues`);
    await teacher.heading("No leagues yet").waitFor();

    const pupil = await school.browserOf(pupils[0]);
    await pupil.visit(`/class/${school.id}/mine`);
    await pupil.page.getByRole("link", { name: "My programs" }).click();
    await pupil.button("Make a program").click();
    const tokens = [await shownToken(pupil), (await pupils[1].api("programs", {})).token];
    const [anns, bens] = tokens.map((token) => ({ api: (path, body) => world.api(path, body, token) }));
    const plan = { name: "Bot league", ...RACE, format: "round_robin", games_per_pairing: 4 };
    const { id } = await teacher.api("tournaments", plan);
    await teacher.api(`tournaments/${id}/class`, { class: school.id, programs: true });
    const [{ games }] = (await teacher.api(`tournaments/${id}/rounds`, { number: 1 })).tables;

    await page.reload();
    await page.getByText("Not entered: Cy Park").waitFor();
    await win(games[0], anns, bens);
    for (const game of games.slice(1)) await win(game, bens, anns);
    await page.getByText("Final results").waitFor();
    const [top, bottom] = await linesOf(page.locator("tbody tr"));
    assert.match(top, /^1 Ben Ho .* program 3 4 75% \d+–\d+%$/);
    assert.match(bottom, /^2 Ann Lee .* program 1 4 25% \d+–\d+%$/);
    await teacher.assertAccessibleAtBothSizes();
    assert.match(readFileSync(await downloadBy(teacher, "Export to CSV"), "utf8"), /Ben Ho.*Ann Lee/s);

    await pupil.visit(`/tournament/${id}/standings`);
    await pupil.page.getByText("75%", { exact: true }).waitFor();
    assert.doesNotMatch(await pupil.page.locator("main").innerText(), /Ann Lee|Ben Ho/);
  }));
