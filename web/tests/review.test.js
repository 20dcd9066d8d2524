// The teacher's queue, a commented review from both sides, and the embargo on an exercise.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SEED, World } from "./support.js";

const NAMES = ["Ann Lee", "Bo Chen", "Cy Diaz"];
const MARKUP = "<img src=x onerror=alert(1)>";
/** The first roll, at step 1, reaches a wheel. To swap there, at step 2, is to go back to the start. */
const WHEELS = { length: 32, tiles: { wheel: [19], mine: [], pause: [], tunnel: [] }, setup: { positions: [15, 0] } };

/** A class with an exercise that nobody has begun. */
async function setExercise(world) {
  const teacher = await world.person("Ms Wu");
  const { id } = await teacher.api("classes", { name: "7B" });
  const path = `classes/${id}`;
  const headers = { authorization: `Bearer ${teacher.session.token}` };
  await fetch(`${world.url}v1/${path}/roster`, { method: "POST", headers, body: NAMES.join("\n") });
  const exercise = { kind: "exercise", title: "Wheels", ruleset: "knight-race", options: WHEELS, seed: SEED };
  await teacher.api(`${path}/assignments`, exercise);
  const [cards, work] = [(await teacher.api(`${path}/cards`)).items, (await teacher.api(`${path}/work`)).items];
  const pupils = [];
  for (const name of NAMES) {
    const card = cards.find((it) => it.name === name);
    const { game } = work.find((it) => it.pupil === card.pupil);
    const session = await world.api("sessions", { code: card.code });
    pupils.push({ ...card, game, session, review: `/class/${id}/review/${game}/${card.pupil}` });
  }
  return { teacher, id, path, pupils };
}

/** With `swap`, the pupil's first choice is a mistake. */
async function finish(world, { game, session }, { swap = false } = {}) {
  for (;;) {
    const { outcome, prompt, seq } = await world.api(`games/${game}`, undefined, session.token);
    if (outcome) return;
    const move = swap && seq === 1 ? { type: "swap", with: 1 } : prompt?.default;
    if (prompt) await world.api(`games/${game}/moves`, { prompt: prompt.id, move }, session.token);
    else await world.api(`games/${game}/events?after=${seq}&wait=30`, undefined, session.token);
  }
}

/** Everybody has finished, and only Bo went wrong. */
async function finishedExercise(world) {
  const lesson = await setExercise(world);
  for (const pupil of lesson.pupils) await finish(world, pupil, { swap: pupil.name === "Bo Chen" });
  return lesson;
}

async function browserOf(world, { session }, context) {
  const person = await world.person(undefined, context);
  await person.page.addInitScript((it) => localStorage.setItem("fupan.session", it), JSON.stringify(session));
  return person;
}

const at = ({ page }, seq) => page.locator(`fupan-replay[data-seq="${seq}"][data-viewer="0"]`).waitFor();
const heading = ({ page }, name) => page.getByRole("heading", { name, exact: true }).waitFor();
const link = ({ page }, name) => page.getByRole("link", { name });
const box = ({ page }, name) => page.getByRole("textbox", { name });
const said = ({ page }, text) => page.locator(".words", { hasText: text });
const queued = ({ page }) => page.locator(".work-line > strong").allTextContents();

test("the queue puts the least accurate first, and is worked through with comments on key moments", () =>
  World.run(async (world) => {
    const { teacher, id, path, pupils } = await finishedExercise(world);
    const { page } = teacher;
    await teacher.visit(`/class/${id}/review`);
    await page.getByText("No clear mistake").nth(1).waitFor();
    await page.getByText(/^\d mistakes?$/).waitFor();
    assert.deepEqual(await queued(teacher), ["Bo Chen", "Ann Lee", "Cy Diaz"]);
    await teacher.assertAccessible();

    await link(teacher, "Start reviewing").click();
    await at(teacher, 1);
    assert.match(await page.locator(".caption").innerText(), /Better here: Go forward 10.*Bo Chen chose/s);
    assert.equal(await page.getByText(pupils[1].alias).count(), 0);

    await box(teacher, "Comment on step 1").pressSequentially("Why swap");
    for (const key of ["Home", "ArrowRight", "End", "Space"]) await page.keyboard.press(key);
    assert.equal(await page.getByRole("slider").inputValue(), "1");
    await teacher.button("Next step").click();
    assert.equal(await box(teacher, "Comment on step 1").inputValue(), "Why swap ");
    await page.getByRole("group", { name: "Key moments" }).getByRole("button").first().click();
    await box(teacher, "Comment on step 1").press("Control+Enter");
    await said(teacher, "Why swap").waitFor();

    await teacher.button("Edit").click();
    await page.keyboard.press("Control+a");
    await page.keyboard.type("Count the cells first.");
    await teacher.button("Save").click();
    await said(teacher, "Count the cells first.").waitFor();
    await page.locator("button:focus", { hasText: "Edit" }).waitFor();
    await teacher.button("First step").click();
    await at(teacher, 0);
    await said(teacher, "Count the cells first.").click();
    await at(teacher, 1);
    await teacher.assertAccessible();

    await teacher.button("The class").click();
    await heading(teacher, "What the class chose at step 2");
    const [commonest, other] = await page.locator(".choices li").allInnerTexts();
    assert.match(commonest, /Go forward 10.*Best.*2.*Ann Lee, Cy Diaz/s);
    assert.match(other, /Swap.*1.*Bo Chen/s);
    await teacher.assertAccessible();

    await teacher.button("Reviewed, next").click();
    await heading(teacher, "Ann Lee");
    await box(teacher, /Comment on step/).fill("Well played.");
    await teacher.button("Add comment, next").click();
    await heading(teacher, "Cy Diaz");
    await teacher.button("Reviewed, next").click();
    await heading(teacher, "To review: 0");
    assert.deepEqual(
      (await teacher.api(`${path}/comments`)).items.map(({ pupil, text, shared }) => [pupil, text, shared]),
      [
        [pupils[1].pupil, "Count the cells first.", true],
        [pupils[0].pupil, "Well played.", true],
      ],
    );

    await page.getByLabel("Show the reviewed ones").check();
    await heading(teacher, "Reviewed: 3");
    await page.getByRole("combobox", { name: "Pupil" }).selectOption({ label: "Cy Diaz" });
    await heading(teacher, "Reviewed: 1");
    await page.reload();
    await link(teacher, "Cy Diaz").click();
    await teacher.button("Put back in the queue").click();
    await teacher.button("Put back in the queue").waitFor({ state: "detached" });
    await link(teacher, "Queue").click();
    await heading(teacher, "To review: 1");
  }));

test("a pupil sees only what is shared, and their reply waits in the queue until it is answered", () =>
  World.run(async (world) => {
    const { teacher, id, pupils } = await finishedExercise(world);
    const bo = await browserOf(world, pupils[1], { viewport: PHONE, colorScheme: "dark" });
    await teacher.visit(`${pupils[1].review}?at=3`);
    await teacher.page.getByLabel("The pupil sees it").uncheck();
    await box(teacher, "Comment on step 3").fill("Rushes at wheels.");
    await teacher.button("Add comment").click();
    await teacher.page.getByText("Teachers only").waitFor();

    await bo.visit(pupils[1].review);
    await bo.page.getByText("has not commented").waitFor();
    await teacher.button("Share").click();
    await said(bo, "Rushes at wheels.").waitFor();
    assert.equal(await bo.button(/Reviewed|Set try again|Add comment|The class|Edit|Delete|Make private/).count(), 0);
    assert.doesNotMatch(await bo.page.locator("main").innerText(), new RegExp(NAMES.join("|")));
    await bo.button("Step 3").click();
    await at(bo, 3);
    await box(bo, "Write a reply").fill(MARKUP);
    await bo.button("Reply").click();
    await said(bo, MARKUP).waitFor();
    await bo.assertAccessible();

    await teacher.visit(`/class/${id}/review`);
    await heading(teacher, "Replies to answer: 1");
    await teacher.assertAccessible();
    await teacher.button("Answer “Seen”").click();
    await teacher.page.locator(".replies").waitFor({ state: "hidden" });
    await said(bo, "Seen.").waitFor();

    await teacher.visit(pupils[1].review);
    await teacher.button("Delete").first().click();
    await teacher.page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await teacher.page.getByText("No comments yet.").waitFor();

    await bo.visit(pupils[0].review);
    await heading(bo, "This page cannot be shown");
  }));

test("an exercise keeps its secrets until the last pupil finishes, and then a step can be set again", () =>
  World.run(async (world) => {
    const { teacher, id, path, pupils } = await setExercise(world);
    const [first, ...rest] = pupils;
    const ann = await browserOf(world, first);
    const waits = () => ann.page.getByText("still playing the same deal").waitFor();
    await ann.visit(`/game/${first.game}`);
    await ann.button("Give up").waitFor();
    assert.equal(await ann.button("Take back").count(), 0);
    // Had the ending asked for the replay, the browser would log the refusal, and so fail the test.
    await finish(world, first, { swap: true });
    await waits();
    assert.deepEqual(await ann.page.locator(".ending .button").allTextContents(), ["Back to the class"]);
    await ann.visit(`/replay/${first.game}`);
    await heading(ann, "The review has to wait");

    await teacher.api(`${path}/comments`, { game: first.game, pupil: first.pupil, seq: 1, text: "Look again." });
    await ann.visit(first.review);
    await said(ann, "Look again.").waitFor();
    await waits();
    assert.equal(await ann.page.locator("fupan-replay").count(), 0);
    await ann.assertAccessible();

    await teacher.visit(`${first.review}?at=1`);
    await teacher.button("Set try again from here").click();
    await heading(teacher, "Not while the exercise is open");
    await teacher.button("Close").click();

    for (const pupil of rest) await finish(world, pupil);
    await ann.page.locator(".caption").getByText("Better here").waitFor();
    await ann.visit(`/game/${first.game}`);
    await ann.page.getByText("The record is sound").waitFor();
    assert.equal(await link(ann, "Review the game").getAttribute("href"), `#${first.review}`);
    assert.equal(await link(ann, "Back to the class").getAttribute("href"), `#/class/${id}`);
    assert.equal(await ann.button("Play again").count(), 0);

    await teacher.button("Set try again from here").click();
    const forClass = await link(teacher, "Set it for the class instead").getAttribute("href");
    assert.equal(forClass, `#/class/${id}/lesson?from=${first.game}&at=1&seat=0`);
    await teacher.button("Set it for Ann Lee").click();
    await teacher.page.getByText("It is in Ann Lee's list").waitFor();
    const set = (await teacher.api(`${path}/work`)).items.slice(pupils.length);
    assert.deepEqual(
      set.map(({ pupil, title }) => [pupil, title]),
      [[first.pupil, "Try again from step 1"]],
    );
    await ann.visit(`/game/${set[0].game}`);
    await ann.button("Go forward 10").waitFor();
  }));
