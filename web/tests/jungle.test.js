import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, World } from "./support.js";

const square = (page, name) => page.locator(`[data-cell="${name}"]`);
const squares = (page, filter) => page.locator(filter).evaluateAll((all) => all.map((it) => it.dataset.cell).sort());
const rankOf = (page, name) => square(page, name).locator(".rank").textContent();

/** Clicks a move, and waits until it and the bot's reply, or the end, are shown. */
async function move(page, from, to) {
  const seq = Number(await page.locator("[data-seq]").getAttribute("data-seq"));
  await square(page, from).click();
  await square(page, to).click();
  await page
    .locator(`[data-seq="${seq + 2}"], .ending`)
    .first()
    .waitFor();
}

/** Of the offers, the move that ends nearest to the far den. */
function boldest({ offers }) {
  const distance = ({ to }) => Math.abs(to.charCodeAt(0) - "d".charCodeAt(0)) + 9 - Number(to[1]);
  const moves = offers.flatMap((offer) => offer.picks[0].from.map((to) => ({ ...offer.move, to })));
  return moves.sort((a, b) => distance(a) - distance(b))[0];
}

test("a game against a bot is played to the end by clicking", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada", { viewport: PHONE });
    const { page } = ada;
    const { id } = await ada.play("jungle", "me easy", { tiger_over_lion: true });
    const grounds = ["water", "trap", "den"].map((kind) => page.locator(`.cell .${kind}`).count());
    assert.deepEqual(await Promise.all(grounds), [12, 6, 2]);
    assert.deepEqual([await rankOf(page, "a1"), await rankOf(page, "g1")], ["7", "6"]);
    await square(page, "c3").click();
    assert.deepEqual(await squares(page, ".legal"), ["b3", "c2", "d3"]);
    await ada.assertAccessible();
    await square(page, "c3").click();

    let game = await ada.api(`games/${id}`);
    while (!game.outcome) {
      const { from, to } = boldest(game.prompt);
      await move(page, from, to);
      game = await ada.api(`games/${id}`);
    }
    await page.locator(".ending").waitFor();
    const standing = game.view.board.filter((spot) => spot.piece).map((spot) => spot.square);
    assert.deepEqual(await squares(page, ".cell:has(.token)"), standing.sort());
    assert.equal(await page.locator(".cell.last").count(), 2);
  }));

test("the second seat sits at the bottom, and jumps the river by keyboard", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada", { reducedMotion: "no-preference" });
    const { page } = ada;
    await ada.play("jungle", "easy me", { setup: { position: "7/7/5l1/7/7/7/5C1/7/E6 b" } });
    assert.equal(await page.locator(".cell").last().getAttribute("data-cell"), "a9");
    for (const key of ["ArrowRight", "ArrowUp", "ArrowUp", "Space"]) await page.keyboard.press(key);
    assert.deepEqual(await squares(page, ".legal"), ["e7", "f3", "f8", "g7"]);
    for (const key of [...Array(4).fill("ArrowUp"), "Space"]) await page.keyboard.press(key);
    await square(page, "f3").locator('[data-animal="cat"]').waitFor({ state: "detached" });
    assert.deepEqual(await squares(page, '.cell:has([data-animal="lion"])'), ["f3"]);
    assert.deepEqual(await squares(page, ".cell:focus"), ["f3"]);
  }));
