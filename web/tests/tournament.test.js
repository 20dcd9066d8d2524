import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, World } from "./support.js";

const said = ({ page }, text) => page.getByText(text).first().waitFor();
const link = ({ page }, name) => page.getByRole("link", { name });
const dialog = ({ page }) => page.getByRole("dialog");
const tableOf = ({ page }, name) => page.locator(".round li", { hasText: name });
const focusedText = ({ page }) => page.evaluate(() => document.activeElement.textContent);

async function enterByLink(world, address, name, viewport) {
  const person = await world.person(undefined, { viewport });
  await person.page.goto(address);
  await person.button("Enter the tournament").click();
  await person.page.getByLabel("Your name").fill(name);
  await person.confirm("Go on");
  await person.button("Check in").click();
  await said(person, "your game will appear here");
  return person;
}

/** Swaps entrants in the preview, by keyboard, until they sit in this order. */
async function seat(organiser, order) {
  const choices = organiser.page.locator(".pairing li bdi");
  await choices.first().waitFor();
  for (const [place, wanted] of order.entries()) {
    const there = await choices.nth(place).textContent();
    if (there === wanted) continue;
    for (const name of [there, wanted]) await organiser.button(name).press("Enter");
    assert.ok((await focusedText(organiser)).endsWith(wanted));
  }
  assert.deepEqual(await choices.allTextContents(), order);
}

async function playOut(person) {
  const ending = person.page.locator(".ending");
  const move = person.page.getByRole("button", { name: /^(Roll|Go forward 10)$/, disabled: false });
  for (;;) {
    await move.or(ending).waitFor();
    if (await ending.isVisible()) break;
    await move.click();
  }
  await ending.getByText("Your own randomness went into it").waitFor();
  assert.equal(await person.button("Play again").count(), 0);
  await link(person, "Back to the tournament").click();
}

test("a Swiss is run from its entries to its end, through a restart", () =>
  World.run(async (world) => {
    const olga = await world.person("Olga");
    const { page } = olga;
    await olga.visit("/tournaments");
    await page.getByLabel("Name of the tournament").fill("Spring Open");
    await page.getByLabel(/^Knockout/).check();
    assert.ok(await page.getByLabel("A drawn pairing goes to").isVisible());
    assert.ok(await page.getByRole("spinbutton", { name: "Rounds", exact: true }).isHidden());
    await page.getByLabel(/^Swiss/).check();
    await page.getByRole("spinbutton", { name: "Rounds", exact: true }).fill("2");
    await page.getByLabel(/^Check-in/).check();
    await page.getByLabel("Cells on the track").fill("20");
    await olga.assertAccessibleAtBothSizes();
    await olga.button("Create the tournament").click();

    const address = await page.getByLabel("Entry link").inputValue();
    const path = `tournaments/${/tournament\/([\w-]+)/.exec(address)[1]}`;
    await page.getByLabel("Or paste the names").fill("Cy");
    await said(olga, "1 entrant found, 1 new");
    const ada = await enterByLink(world, address, "Ada", PHONE);
    const bo = await enterByLink(world, address, "Bo", DESKTOP);
    await said(olga, "2 checked in");
    assert.ok(await page.getByLabel("Or paste the names").evaluate((box) => box === document.activeElement));
    await olga.button("Add 1 entrant").click();
    await olga.button("Check in: Cy").click();
    const [easy, random] = ["Bot (easy)", "Bot (random)"];
    for (const level of ["easy", "random"]) {
      await page.getByRole("combobox", { name: "Bot" }).selectOption(level);
      await olga.button("Add a bot").click();
      await olga.button(`Manage: Bot (${level})`).waitFor();
    }
    await olga.assertAccessibleAtBothSizes();

    await olga.button("Pair round 1").click();
    await seat(olga, ["Bo", "Ada", "Cy", easy, random]);
    await olga.button("Publish and start").click();
    assert.deepEqual((await olga.api(path)).rounds, [], "a change by hand needs a reason");
    await page.getByLabel("Reason").fill("Ada and Bo share a lift");
    await olga.assertAccessibleAtBothSizes();
    await olga.button("Publish and start").click();
    await said(ada, "against Bo");
    await ada.assertAccessible();

    await link(ada, "Go to your game").click();
    await said(ada, "Waiting for Bo.");
    assert.equal(await ada.button("Call it off").count(), 0);
    await olga.button("Pause").click();
    await olga.confirm("Pause");
    bo.expectedFailures = /409/;
    await link(bo, "Go to your game").click();
    await said(bo, "The tournament is paused");
    await olga.button("Resume").click();
    await Promise.all([ada, bo].map(playOut));
    await olga.button("Forfeit the no-shows (1)").click();
    await dialog(olga).getByText("Table 2: Cy").waitFor();
    await olga.confirm("Forfeit");
    await said(olga, "Round 1 of 2 is over");
    await tableOf(ada, "Cy").getByRole("link", { name: "Forfeit" }).click();
    await said(ada, "Did not come: Cy.");
    await link(ada, "Back to the tournament").click();

    await olga.button("Pair round 2").click();
    await said(olga, "Round 2: preview");
    await olga.button("Manage: Cy").click();
    await olga.button("Withdraw: Cy").click();
    await olga.confirm("Withdraw");
    await said(olga, "paired afresh");
    await olga.button("Publish and start").click();
    for (const player of [ada, bo]) {
      await link(player, "Go to your game").click();
      await player.page.locator("[data-seq]").waitFor();
    }
    for (const person of world.people) person.expectedFailures = /net::ERR_/;
    await world.killServer();
    await said(olga, "Reconnecting");
    await world.startServer();
    await Promise.all([ada, bo].map(playOut));
    await said(olga, "The tournament is over");

    await olga.button("Round 1").click();
    await olga.button("Amend: Table 1").click();
    for (const name of ["Ada", "Bo"]) await dialog(olga).getByRole("spinbutton", { name }).fill("0.5");
    await dialog(olga).getByLabel("Reason").fill("Both agreed to a draw");
    await olga.confirm("Correct");
    await bo.button("Round 1").click();
    await tableOf(bo, "Corrected by an organiser").waitFor();
    await tableOf(bo, "Ada").locator("strong", { hasText: "½" }).first().waitFor();
    assert.deepEqual(await tableOf(bo, "Ada").locator("strong").allTextContents(), ["½", "½"]);
    await link(bo, "Final standings").waitFor();
    await olga.assertAccessibleAtBothSizes();
    const { items: log } = await olga.api(`${path}/log`);
    assert.deepEqual(
      log.filter(({ reason }) => reason).map(({ act, reason }) => [act.type, reason]),
      [
        ["start_round", "Ada and Bo share a lift"],
        ["correct", "Both agreed to a draw"],
      ],
    );
  }));

test("a class and the organiser enter, and a card is spent only once its holder has agreed", () =>
  World.run(async (world) => {
    const olga = await world.person("Olga");
    const group = await olga.api("classes", { name: "7B" });
    await olga.visit(`/class/${group.id}/pupils`);
    await olga.page.getByLabel("Or paste the names").fill("Pia");
    await olga.button("Add 1 pupil").click();
    await said(olga, "Added 1 pupil");
    const [pia] = (await olga.api(`classes/${group.id}/cards`)).items;
    const { id } = await olga.api("tournaments", { name: "Cup", ruleset: "jungle", format: "knockout" });
    await olga.visit("/tournaments");
    await link(olga, "Cup").click();
    await said(olga, "A drawn pairing goes to the higher seed");
    await olga.button("Enter its programs").click();
    await said(olga, "That class has no programs that have not entered.");
    await olga.button("Enter the class").click();
    await said(olga, "Added 1 entrant. Pupils play under their aliases.");
    await olga.button(`Manage: ${pia.alias}`).waitFor();
    await olga.button("Enter myself").click();
    await olga.button("Manage: Olga").waitFor();
    const list = { name: "club.csv", mimeType: "text/csv", buffer: Buffer.from("Name\nCy\n") };
    await olga.page.locator("input[type=file]").setInputFiles(list);
    await olga.button("Add 1 entrant").click();
    await said(olga, "Entrants (3)");
    await link(olga, "Print the cards").click();
    const code = await olga.page.getByRole("article", { name: "Cy" }).locator(".code").textContent();
    await olga.assertAccessibleAtBothSizes();

    const desk = await world.person();
    const unused = async () => (await olga.api(`tournaments/${id}/cards`)).items.length;
    await desk.visit(`/card?code=${pia.code}`);
    await desk.page.waitForURL(/mine$/);
    await desk.visit(`/card?code=${code}`);
    await desk.confirm("Cancel");
    assert.equal(await unused(), 1);
    await desk.page.getByLabel("The code on your card").fill(code);
    await desk.page.keyboard.press("Enter");
    await desk.confirm("Use the card");
    await desk.page.waitForURL(`**/tournament/${id}`);
    assert.equal(await unused(), 0);
    // Its holder scans it again, out of habit.
    await desk.visit(`/card?code=${code}`);
    await desk.page.waitForURL(`**/tournament/${id}`);
    await desk.button("Withdraw").click();
    await desk.confirm("Withdraw");
    await said(desk, "You have withdrawn");

    await link(olga, "Back to the tournament").click();
    await link(olga, "Edit or delete").click();
    await olga.button("Delete the tournament").click();
    desk.expectedFailures = /404/;
    await olga.confirm("Delete the tournament");
    await olga.page.waitForURL(/tournaments$/);
    await said(desk, "This page cannot be shown");
  }));
