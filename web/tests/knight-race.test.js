import assert from "node:assert/strict";
import { test } from "node:test";
import { placeOf, shapeFor, slotsAround } from "../app/tables/knight-race/layout.js";
import { PHONE, World } from "./support.js";

/** Whatever the first roll is, it lands on `tile`. */
const firstRollOnto = (tile) => ({ tiles: { wheel: [], mine: [], pause: [], tunnel: [], [tile]: [1, 2, 3, 4, 5, 6] } });

const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
const focused = (locator) => locator.evaluate((element) => element === document.activeElement);

/** Waits for the page to catch up, and checks that each knight is drawn on the cell that the server has it on. */
async function assertKnightsPlaced(person, id) {
  const { seq, view } = await person.api(`games/${id}`);
  await person.page.locator(`[data-seq="${seq}"]`).waitFor();
  for (const [seat, cell] of view.positions.entries()) {
    const box = await person.page.locator(`[data-cell="${cell}"]`).boundingBox();
    const [x, y] = centre(await person.page.locator(`.token[data-seat="${seat}"]`).boundingBox());
    assert.ok(x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height, `seat ${seat} is off ${cell}`);
  }
  return view.positions;
}

test("a wide track is the classic S", () => {
  const corners = [0, 29, 30, 34, 35, 64, 65, 69, 70, 99].map((cell) => placeOf(cell, shapeFor(60, 100)));
  assert.equal(corners.map(({ x, y }) => `${x},${y}`).join(" "), "0,0 29,0 29,1 29,5 29,6 0,6 0,7 0,11 0,12 29,12");
});

test("a long track is cut to a hundred slots that cover it, and show the next roll of every knight", () => {
  for (const length of [101, 102, 250, 10_000]) {
    for (const knights of [[0, 0], [length - 1], [3, 40, 71, length - 9], [length >> 2, length >> 1]]) {
      const slots = slotsAround(length, knights);
      assert.equal(slots.length, 100);
      assert.deepEqual([...slots.map(({ first }) => first), length], [0, ...slots.map(({ last }) => last + 1)]);
      const needed = knights.flatMap((cell) => [0, 1, 2, 3, 4, 5, 6].map((roll) => Math.min(cell + roll, length - 1)));
      for (const cell of needed) assert.ok(slots.some(({ first, last }) => first === cell && last === cell));
    }
  }
});

test("a race against a bot is played to the end by clicking", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const { id } = await ada.play("knight-race", "me easy");
    assert.equal(await ada.page.locator("[data-cell]").count(), 100);
    assert.deepEqual(await ada.page.locator('.track [data-sign="pause"]').allTextContents(), ["9", "27", "60", "93"]);
    await ada.page.getByText("Mine: Go back 6.").waitFor();
    await ada.assertAccessible();
    assert.ok(await ada.page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));

    const ending = ada.page.locator(".ending");
    const move = ada.page.getByRole("button", { name: /^(Roll|Go forward 10)$/, disabled: false });
    for (;;) {
      await move.or(ending).waitFor();
      if (await ending.isVisible()) break;
      await move.click();
    }
    assert.ok((await assertKnightsPlaced(ada, id)).includes(99));
    await ada.page.getByText("wins the race.").waitFor();
    assert.equal(await ada.button("Roll").count(), 0);
  }));

test("on a phone the wheel is played by keyboard, and the focus comes back to Roll", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada", { viewport: PHONE, colorScheme: "dark" });
    const options = { ...firstRollOnto("wheel"), setup: { positions: [0, 30, 50, 50] } };
    const { id } = await ada.play("knight-race", "me me me me", options);
    const roll = ada.button("Roll");
    await roll.press("Enter");
    await ada.button("Go forward 10").waitFor();
    const [rolled] = await assertKnightsPlaced(ada, id);
    assert.equal(await ada.page.locator(".die circle").count(), rolled);
    assert.equal(await ada.page.locator(".token.lit").count(), 3);
    assert.ok((await focused(roll)) && (await roll.isDisabled()));
    const { y, height } = await ada.page.locator(".cockpit").boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.height, "the controls are out of reach");
    await ada.assertAccessible();

    for (const key of ["Tab", "Tab", "Enter"]) await ada.page.keyboard.press(key);
    await ada.page.getByRole("log").getByText("swaps with").waitFor();
    assert.deepEqual(await assertKnightsPlaced(ada, id), [30, rolled, 50, 50]);
    assert.ok((await focused(roll)) && (await roll.isEnabled()));
  }));

test("a knight on a pause is marked as owing a roll, in Chinese too", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada", { locale: "zh-CN" });
    await ada.play("knight-race", "me me", { length: 20, ...firstRollOnto("pause") });
    await ada.button("掷骰子").click();
    await ada.page.locator(".standings li").first().getByText("暂停一次").waitFor();
    assert.equal(await ada.page.locator(".token.owing").getAttribute("data-seat"), "0");
    assert.equal(await ada.page.locator(".legend li").count(), 1);
    await ada.assertAccessible();
  }));

test("tunnels, mines and swaps are acted out on a track of 10,000 cells", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada", { reducedMotion: "no-preference" });
    const after = (cell, count = 6) => Array.from({ length: count }, (_, step) => cell + step + 1);
    const tiles = { tunnel: after(400), mine: after(5000, 5), pause: [], wheel: after(9000) };
    const setup = { positions: [400, 5000, 9000] };
    const { id } = await ada.play("knight-race", "me me me", { length: 10_000, tiles, setup });
    await ada.page.evaluate(() => {
      const { animate } = Element.prototype;
      window.visited = [];
      Element.prototype.animate = function (frames, timing) {
        if (this.matches('.token[data-seat="0"]')) window.visited.push(frames.at(-1).left);
        return animate.call(this, frames, timing);
      };
    });
    for (let seat = 0; seat < 3; seat++) await ada.button("Roll").click();
    await ada.button("Go forward 10").waitFor();
    const [tunnelled, mined, onWheel] = await assertKnightsPlaced(ada, id);
    assert.ok(tunnelled > 420 && mined < 5000);
    assert.equal(await ada.page.evaluate(() => new Set(window.visited).size), tunnelled - 420, "one hop for each pip");

    await ada.page.locator('.token[data-seat="0"]').click();
    await ada.page.getByRole("log").getByText("swaps with").waitFor();
    assert.deepEqual(await assertKnightsPlaced(ada, id), [onWheel, mined, tunnelled]);
  }));

test("with no prompt nothing can be played, and a suggestion is pointed out", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const game = await ada.play("knight-race", "me easy", { setup: { positions: [6, 50] } });
    await ada.page.evaluate(async (game) => {
      const { tableFor } = await import("/app/tables/presentation.js");
      const { wordsFor } = await import("/app/core/words.js");
      const table = await tableFor({ game, signal: new AbortController().signal });
      const words = await wordsFor(game.ruleset, ["Ada", "Bo"]);
      document.querySelector("knight-race-table").replaceWith(table);
      table.show({ game, words, position: { ...game, prompt: null }, suggestion: { type: "swap", with: 1 } });
    }, game);
    await ada.page.getByText("Better: Swap places with Bo").waitFor();
    assert.equal(await ada.page.locator(".token.suggested").getAttribute("data-seat"), "1");
    assert.equal(await ada.page.locator("knight-race-table").getByRole("button").count(), 0);
    await ada.assertAccessible();
  }));
