import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, World } from "./support.js";

const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
const cells = (page, filter) => page.locator(filter).evaluateAll((all) => all.map((it) => it.dataset.cell).sort());
const inHand = (page, animal) => page.locator(`.hand [data-key="${animal}"]`);
const faceUp = (page, side) => page.locator(`:is(.cell, .army, .hand) [data-side="${side}"][data-animal]`).count();
const reach = (page, seq) => page.locator(`[data-seq="${seq}"]`).waitFor();
const seqOf = async (page) => Number(await page.locator("[data-seq]").getAttribute("data-seq"));

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Does something that makes a move, and waits until the move is shown. */
async function act(page, deed) {
  const seq = await seqOf(page);
  await deed();
  await reach(page, seq + 1);
}

const setup = (enemies) => ({ board: Object.entries(enemies).map(([cell, animal]) => ({ cell, side: 1, animal })) });

test("a solo game is won with the original's keys", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada", { reducedMotion: "no-preference" });
    const { page } = ada;
    await ada.play("hidden-jungle", "me", { size: 5, setup: setup({ e5: "elephant", a5: "cat", b1: "dog" }) });
    for (const [key, wrapsTo] of Object.entries({
      ArrowLeft: "e1",
      ArrowDown: "e5",
      ArrowRight: "a5",
      ArrowUp: "a1",
    })) {
      await press(page, key);
      assert.deepEqual(await cells(page, ".cell:focus"), [wrapsTo]);
    }

    await act(page, () => press(page, "Alt+c w"));
    assert.match(await cell(page, "a1").textContent(), /Ada's wolf/);
    assert.equal(await cell(page, "b1").locator(".verdict").textContent(), "Win");
    assert.equal(await cell(page, "b1").locator(".clue").textContent(), "1–3");
    assert.match(await page.locator(".actions-left").textContent(), /^16 /);
    await press(page, "t");
    await page.getByText("That is not possible.").waitFor();
    await press(page, "ArrowRight");
    assert.deepEqual(await page.locator(".clues li:not(.struck) span").allTextContents(), ["dog", "cat", "mouse"]);
    await ada.assertAccessible();

    await press(page, "G");
    await page.getByRole("dialog", { name: "Give up?" }).waitFor();
    await press(page, "e Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });

    await act(page, () => press(page, "ArrowLeft Space ArrowRight Space"));
    assert.deepEqual(await cells(page, ".cell.last"), ["a1", "b1"]);
    await act(page, () => press(page, "ArrowLeft ArrowDown Shift+T"));
    await act(page, () => press(page, "ArrowLeft m"));
    await page.getByRole("heading", { name: "You won!" }).waitFor();
    assert.deepEqual(await cells(page, ".cell:has(.token)"), ["a5", "b1", "e5"]);
  }));

test("G gives up, and in the replay the arrows step", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const { page } = ada;
    await ada.play("hidden-jungle", "me");
    await act(page, () => press(page, "l"));
    await press(page, "g");
    await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
    await page.getByRole("link", { name: "Review the game" }).click();
    await page.locator(".ending").waitFor({ state: "detached" });
    await page.locator(".cell").first().waitFor();
    await press(page, "Home ArrowRight");
    await page.locator(".cell.last").waitFor();
    await press(page, "g");
    assert.equal(await page.locator(".cell:focus, dialog").count(), 0);
  }));

async function deploy(page, rows) {
  const animals = ["elephant", "tiger", "lion", "wolf", "dog", "cat", "mouse", "tiger"];
  for (const [place, animal] of animals.entries()) {
    await inHand(page, animal).click();
    await cell(page, "abcd"[place % 4] + rows[Math.floor(place / 4)]).click();
  }
}

/** Attacks the first lit enemy, from the hand while that lasts. */
async function attack(page) {
  await page.locator('.hand [aria-disabled="false"], .movable').last().click();
  await page.locator(".legal:has(.token), .grid:not(:has(.down)) .legal").first().click();
}

test("two browsers duel from deployment to the end, and neither is shown an enemy animal before it", () =>
  World.run(async (world) => {
    const [ada, bo] = [await world.person("Ada"), await world.person("Bo", { viewport: PHONE })];
    const { id, seats } = await ada.create("hidden-jungle", "me open");
    await bo.api(`games/${id}/join`, { invite: seats[1].invite });
    const pages = [ada.page, bo.page];
    await Promise.all([ada, bo].map((person) => person.visit(`/game/${id}`)));

    await deploy(ada.page, "12");
    await cell(ada.page, "a1").click();
    await cell(ada.page, "f3").click();
    await cell(ada.page, "b1").click();
    await ada.button("To hand").click();
    assert.ok(await ada.button("Ready").isDisabled());
    await deploy(bo.page, "56");
    await bo.assertAccessible();
    await act(ada.page, () => bo.button("Ready").click());
    await inHand(ada.page, "mouse").click();
    await cell(ada.page, "e1").click();
    await act(ada.page, () => ada.button("Ready").click());
    await ada.page.getByText("Must fight").waitFor();
    assert.deepEqual(await cells(ada.page, '.cell:has([data-animal="elephant"])'), ["f3"]);
    assert.deepEqual(await cells(ada.page, ".legal"), ["a5", "a6", "b5", "b6", "c5", "c6", "d5", "d6"]);
    const backs = await ada.page.locator(".cell .down").evaluateAll((all) => all.map((it) => it.outerHTML));
    assert.equal(new Set(backs).size, 1);

    for (let game; !(game = await ada.api(`games/${id}`)).outcome;) {
      await Promise.all(pages.map((page) => reach(page, game.seq)));
      assert.deepEqual([await faceUp(ada.page, 1), await faceUp(bo.page, 0)], [0, 0]);
      const page = pages[game.waiting_for[0]];
      await act(page, () => attack(page));
    }
    await Promise.all(pages.map((page) => page.locator(".ending").waitFor()));
    assert.deepEqual([await faceUp(ada.page, 1), await faceUp(bo.page, 0)], [14, 14]);
  }));

test("two seats on one device have a curtain between them", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const { page } = ada;
    const seats = ["Ada", "Bo"].map((name) => ({ kind: "me", name }));
    await ada.visit(`/game/${(await ada.api("games", { ruleset: "hidden-jungle", seats })).id}`);
    const turns = [() => ada.button("At random").click(), () => attack(page)].flatMap((deed) => [deed, deed]);
    for (const [turn, deed] of turns.entries()) {
      const lift = ada.button(`I am ${seats[turn % 2].name}`);
      const followsAFight = turn > 2;
      if (followsAFight) await ada.button(/^Pass the device to/).click();
      await lift.waitFor();
      assert.ok(await page.locator(".grid").isHidden());
      await press(page, "g");
      assert.equal(await page.locator("dialog").count(), 0);
      await lift.click();
      await page.locator(".status.asking").waitFor();
      assert.equal(await faceUp(page, 1 - (turn % 2)), 0);
      assert.equal((await page.locator(".cell [data-animal]").count()) > 0, turn >= 2);
      await deed();
    }
    await ada.button("Pass the device to Ada").waitFor();
  }));
