// Learning from mistakes: explanations, puzzles, a class's themes, reports and hints.

import assert from "node:assert/strict";
import { test } from "node:test";
import { School, playDefaults } from "./school.js";
import { PHONE, World } from "./support.js";

/** White's cat is beside the den, and so is Black's lion. Any move but to d9 loses at once. */
const LAST_STEP = { setup: { position: "7/3C3/7/7/7/7/7/3l3/7 w" } };
const MARKUP = "<b>Bo</b>";

const text = ({ page }, words) => page.getByText(words).first().waitFor();
const link = ({ page }, name) => page.getByRole("link", { name });

async function moveCat({ page }, to) {
  await page.locator('.movable[data-cell="d8"]').click();
  await page.locator(`[data-cell="${to}"]`).click();
}

async function finish(player, game, to) {
  const { prompt } = await player.api(`games/${game}`);
  await player.api(`games/${game}/moves`, { prompt: prompt.id, move: { type: "move", from: "d8", to } });
  await playDefaults(player, game);
}

test("a practice game gives a hint, and its mistake is explained and becomes a puzzle", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada", { viewport: PHONE });
    const { page } = ada;
    const rated = await ada.create("jungle", "me easy");
    await ada.visit(`/game/${rated.id}`);
    await ada.button("Give up").waitFor();
    assert.equal(await ada.button("Hint").count(), 0);

    const { id } = await ada.play("jungle", "me normal", LAST_STEP);
    await ada.button("Hint").click();
    await ada.assertInView(page.locator(".hint", { hasText: "d9" }));
    await moveCat(ada, "c8");
    await link(ada, "Review the game").click();
    await text(ada, "Clear mistakes: 1 of 1");
    const { decisions, seats } = await ada.api(`games/${id}/analysis`);
    const { why, line } = decisions.find((it) => it.mistake);
    const explained = await page.locator(".theme").innerText();
    for (const part of [why.en, line[0].text.en]) assert.ok(explained.includes(part), explained);
    await text(ada, `${seats[0].accuracy} / 100`);

    await link(ada, "Try it as a puzzle").click();
    await moveCat(ada, "e8");
    await ada.heading("Not that one. Try once more.").waitFor();
    await ada.assertInView(page.getByText("Hint:"));
    assert.doesNotMatch(await page.locator(".task").innerText(), /d9/);
    await moveCat(ada, "d9");
    await ada.heading("✓ Right").waitFor();
    await text(ada, why.en);
    await ada.assertAccessible();
  }));

test("a link to the review of a tournament game leads to its replay, from that pupil's seat", () =>
  World.run(async (world) => {
    const { teacher, pupils, id } = await School.open(world, ["Ann Lee", "Cy Diaz"]);
    const settings = { name: "Cup", ruleset: "jungle", format: "swiss", rounds: 1 };
    const cup = `tournaments/${(await teacher.api("tournaments", settings)).id}`;
    await teacher.api(`${cup}/class`, { class: id });
    await teacher.api(`${cup}/rounds`, { number: 1 });
    const [{ id: game }] = (await teacher.api(`${cup}/games`)).items;
    for (const pupil of pupils) await pupil.api(`games/${game}/join`, {});
    const { seats } = await teacher.api(`games/${game}`);
    const [white, black] = seats.map(({ player }) => pupils.find(({ pupil }) => pupil === player));
    await playDefaults(white, game, 1);
    await black.api(`games/${game}/resign`, {});
    await teacher.visit(`/class/${id}/review/${game}/${black.pupil}?at=3`);
    await teacher.heading("Review of the game").waitFor();
    assert.equal(new URL(teacher.page.url()).hash, `#/replay/${game}?at=3&as=1`);
  }));

test("a class opens on its themes, whose example is projected, set as a puzzle, and printed", () =>
  World.run(async (world) => {
    const school = await School.open(world, ["Ann Lee", MARKUP, "Cy Diaz"]);
    const { teacher, pupils, id, path } = school;
    const { page } = teacher;
    const games = await school.assign({ kind: "exercise", title: "The den", ruleset: "jungle", options: LAST_STEP });
    for (const [nth, to] of ["c8", "e8", "d9"].entries()) await finish(pupils[nth], games[nth], to);
    await teacher.visit(`/class/${id}/themes`);
    await text(teacher, "2 of 3 pupils, 2 times");
    await page.getByText("still being analysed").waitFor({ state: "detached" });
    const [{ name }] = (await teacher.api(`${path}/themes`)).items;

    await school.assign({ kind: "pairs", ruleset: "jungle" });
    await teacher.visit(`/class/${id}`);
    await text(teacher, "2 games are still in play.");
    assert.equal(await link(teacher, "Go to the lesson").getAttribute("href"), `#/class/${id}/lesson`);
    assert.match(await page.locator(".theme-card").innerText(), /<b>Bo<\/b>.*The den\s+2 in 3 games/s);
    await teacher.assertAccessible();

    await link(teacher, "Project an example").click();
    await teacher.heading(name).waitFor();
    assert.doesNotMatch(await page.locator(".task").innerText(), /d9/);
    await teacher.button("Show the answer").click();
    await text(teacher, /Best: .*d9/);
    const wall = await page.locator("body").innerText();
    for (const { name, alias } of pupils) assert.ok(!wall.includes(name) && !wall.includes(alias), wall);
    await link(teacher, "Back").click();
    await teacher.button("Set as a puzzle for the class").click();
    await text(teacher, "Solved by 0 of 3");

    const ann = await school.browserOf(pupils[0], { viewport: PHONE });
    await ann.visit(`/class/${id}`);
    await link(ann, `Solve: ${name}`).click();
    await moveCat(ann, "c8");
    await text(ann, "Try once more");
    await moveCat(ann, "d7");
    await text(ann, /Best: .*d9/);
    await link(ann, "Back to the class").click();
    await text(ann, "Saw the answer");
    await link(ann, `Practise: ${name}`).click();
    await ann.heading("Puzzle 1 of 1").waitFor();
    await moveCat(ann, "d9");
    await ann.heading("✓ Right").waitFor();
    await link(ann, "Back to the class").click();
    await text(ann, "1 put right");
    await ann.assertAccessible();

    const [puzzle] = (await teacher.api(`${path}/puzzles`)).items;
    await pupils[2].api(`${path}/puzzles/${puzzle.id}/attempts`, { move: { type: "move", from: "d8", to: "d9" } });
    await page.reload();
    for (const line of ["Solved: Cy Diaz", "Saw the answer: Ann Lee", `Not tried yet: ${MARKUP}`]) {
      await text(teacher, line);
    }
    await teacher.button("Remove…").click();
    await teacher.confirm("Remove");
    await teacher.heading("Puzzles set").waitFor({ state: "detached" });

    await link(teacher, "Progress").click();
    await link(teacher, "Reports to print").click();
    await text(teacher, "One sheet for each pupil");
    const sheets = await page.locator(".report").allInnerTexts();
    assert.match(sheets[0], /Ann Lee.*The den.*Mistakes to learn from.*Better: .*d9/s);
    assert.match(sheets[2], /Cy Diaz.*No clear mistake/s);
    await teacher.assertAccessible();
    assert.equal((await page.pdf()).toString("latin1").match(/\/Type\s*\/Page\b/g).length, 3);
  }));
