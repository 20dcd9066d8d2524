// One lesson for 36 pupils, from an empty server to a pupil's answer, through the real pages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, World } from "./support.js";

const NAMES = [..."赵钱孙李周吴"].flatMap((family) => [..."明华芳伟静磊"].map((given) => family + given));
const ROSTER = ["学号,姓名", ...NAMES.map((name, place) => `${place + 1},${name}`)].join("\r\n");

const link = ({ page }, name) => page.getByRole("link", { name });
const shown = ({ page }, text) => page.getByText(text).first().waitFor();
const heading = ({ page }, name) => page.getByRole("heading", { name }).waitFor();

/** Gives the printed cards. */
async function prepareClass(teacher) {
  const { page } = teacher;
  await teacher.visit("/");
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Classes" }).click();
  await page.getByRole("form", { name: "New class" }).getByLabel("Your name").fill("Ms Wu");
  await page.getByLabel("Name of the class").fill("7B");
  await teacher.button("Create the class").click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByText("choose a file").click();
  await (await chooser).setFiles({ name: "7B.csv", mimeType: "text/csv", buffer: Buffer.from(ROSTER) });
  await teacher.button("Add 36 pupils").click();
  await link(teacher, "Print the cards").click();
  await teacher.button("Print 36 cards").click();

  await page.emulateMedia({ media: "print" });
  assert.ok(await page.locator(".masthead").isHidden());
  assert.equal(await page.getByRole("img", { name: "QR code" }).count(), 36);
  const [names, codes] = await Promise.all(
    [".name", ".code"].map((part) => page.locator(`.sign-in-card ${part}`).allInnerTexts()),
  );
  await page.emulateMedia({ media: "screen" });
  assert.deepEqual(names.toSorted(), NAMES.toSorted());
  return names.map((name, place) => ({ name, code: codes[place] }));
}

async function playByClicking(pupil) {
  const ending = pupil.page.locator(".ending");
  const move = pupil.page.getByRole("button", { name: /^(Roll|Go forward 10)$/, disabled: false });
  for (;;) {
    await move.or(ending).waitFor();
    if (await ending.isVisible()) return;
    await move.click();
  }
}

async function playByApi(world, classId, { token }) {
  const [{ game }] = (await world.api(`classes/${classId}/work`, undefined, token)).items;
  for (;;) {
    const { outcome, prompt, seq } = await world.api(`games/${game}`, undefined, token);
    if (outcome) return;
    if (prompt) await world.api(`games/${game}/moves`, { prompt: prompt.id, move: prompt.default }, token);
    else await world.api(`games/${game}/events?after=${seq}&wait=30`, undefined, token);
  }
}

test("a class of 36 is set up, plays, and gets its feedback", (context) =>
  World.run(async (world) => {
    const teacher = await world.person();
    await teacher.page.addInitScript(() => {
      window.clicks = 0;
      // A label passes its click on to its control, which is no second click.
      addEventListener("pointerdown", () => window.clicks++, { capture: true });
      window.print = () => {};
    });
    const [scanned, typed, ...others] = await prepareClass(teacher);
    const classId = /class\/([\w-]+)/.exec(teacher.page.url())[1];

    const [onPhone, atDesk] = [await world.person(undefined, { viewport: PHONE }), await world.person()];
    await onPhone.visit(`/card?code=${scanned.code}`);
    await heading(onPhone, scanned.name);
    await atDesk.visit("/");
    await link(atDesk, "I have a card").click();
    await atDesk.page.getByLabel("The code on your card").fill(typed.code);
    await atDesk.button("Let me in").click();
    await heading(atDesk, typed.name);
    const sessions = await Promise.all(others.map(({ code }) => world.api("sessions", { code })));
    const browsers = [onPhone, atDesk];

    await link(teacher, "Start the lesson").click();
    await shown(teacher, "36 of 36 are here");
    await teacher.page.getByRole("radio", { name: "Knight" }).check();
    const clicks = await teacher.page.evaluate("clicks");
    // These only keep the test short.
    await teacher.page.getByText("Options and clock").click();
    await teacher.page.getByLabel("Cells on the track").fill("20");
    await teacher.button("Start 18 games").click();
    await shown(teacher, "18 playing");
    context.diagnostic(`${clicks + 1} clicks from an empty server to 36 pupils playing`);
    assert.ok(clicks + 1 <= 9, `${clicks + 1} clicks`);
    for (const pupil of browsers) await pupil.page.getByRole("region", { name: "Play now" }).getByRole("link").click();
    for (const pupil of browsers) await pupil.button("Roll").waitFor();

    await teacher.button("Freeze all").click();
    await shown(teacher, "18 frozen");
    for (const pupil of browsers) {
      await pupil.page.locator(".notice", { hasText: "paused" }).waitFor();
      assert.ok(await pupil.button("Roll").isDisabled());
      assert.doesNotMatch(await pupil.page.locator("body").innerText(), new RegExp(NAMES.join("|")));
    }
    await teacher.button("Resume all").click();
    await shown(teacher, "18 playing");
    await Promise.all([...browsers.map(playByClicking), ...sessions.map((it) => playByApi(world, classId, it))]);
    await shown(teacher, "18 of 18 over");

    await link(teacher, "Review the games").click();
    await heading(teacher, "To review: 36");
    await link(teacher, scanned.name).click();
    await teacher.page.locator(".key-moments [aria-current]").first().waitFor();
    const step = await teacher.page.locator("fupan-replay").getAttribute("data-seq");
    await teacher.page.getByRole("textbox", { name: `Comment on step ${step}` }).fill("Was this luck, or a choice?");
    await teacher.button("Add comment, next").click();
    await teacher.page.getByRole("heading", { name: scanned.name }).waitFor({ state: "detached" });

    await link(onPhone, "Back to the class").click();
    await shown(onPhone, "Was this luck, or a choice?");
    await link(onPhone, `See step ${step} and reply`).click();
    await onPhone.page.locator(`fupan-replay[data-seq="${step}"]`).waitFor();
    await onPhone.page.getByRole("textbox", { name: "Write a reply" }).fill("The die decided it.");
    await onPhone.button("Reply").click();

    await link(teacher, "Queue").click();
    await heading(teacher, "To review: 35");
    await link(teacher, new RegExp(`${scanned.name}.*The die decided it`)).click();
    await teacher.page.locator(".thread[aria-current] .reply", { hasText: "The die decided it." }).waitFor();
  }));
