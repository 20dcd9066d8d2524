// What older browsers lack or do differently, acted out in Chromium.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { World } from "./support.js";

/** Runs in the page, before the app. */
function actAsOurOldest() {
  delete AbortSignal.any;
  delete Promise.withResolvers;
  delete Map.groupBy;
  delete URL.canParse;
  for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete Array.prototype[name];
  window.URL = class extends URL {
    constructor(address, base) {
      if (base && !/^https?:/.test(base)) throw new TypeError("Invalid URL");
      super(address, base);
    }
  };
}

test("a game is played without the newer built-ins, or paths under an unknown scheme", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    await ada.page.addInitScript(actAsOurOldest);
    await ada.play("knight-race", "me easy");
    await ada.button("Roll").click();
    await ada.page.locator('[data-type="rolled"]').first().waitFor();
    assert.equal(await ada.page.evaluate(() => AbortSignal.any), undefined);
  }));

test("a browser that is too old is told so in both languages, and the app does not start", () =>
  World.run(async (world) => {
    const { page } = await world.person();
    await page.addInitScript(() => (CSS.supports = (feature) => feature !== "container-type"));
    await page.goto(world.url);
    assert.match(await page.locator("main").innerText(), /^This browser is too old.*\s+此浏览器版本过旧.*$/);
    assert.equal(await page.locator(".masthead *").count(), 0);
  }));

test("the palette follows the system, unless the user chooses", () =>
  World.run(async (world) => {
    const [LIGHT, DARK] = ["rgb(246, 241, 230)", "rgb(23, 25, 28)"];
    for (const [colorScheme, ...expected] of [
      ["light", LIGHT, DARK],
      ["dark", DARK, LIGHT],
    ]) {
      const person = await world.person(undefined, { colorScheme });
      const paper = () => person.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      await person.visit("/nowhere");
      const before = await paper();
      await person.button("Light or dark").click();
      assert.deepEqual([before, await paper()], expected);
    }
  }));

test("a name is replaced only where it is a whole word", () =>
  World.run(async (world) => {
    const person = await world.person();
    await person.visit("/nowhere");
    const renamed = await person.page.evaluate(async () => {
      const { wordsFor } = await import("/app/core/words.js");
      const words = await wordsFor("jungle", ["X", "Y"]);
      return words.rename("Al, McAl, Also, 张伟张伟 Al", [
        { seat: 0, name: "Al" },
        { seat: 1, name: "张伟" },
      ]);
    });
    assert.equal(renamed, "X, McAl, Also, YY X");
  }));

test("what Safari reads in another form has that form before it", () => {
  const app = new URL("../app/", import.meta.url);
  const sheets = readdirSync(app, { recursive: true }).filter((path) => path.endsWith(".css"));
  const css = sheets.map((path) => readFileSync(new URL(path, app), "utf8")).join("");
  const selections = [...css.matchAll(/(.*)\n +(user-select: .*)/g)];
  const alternativeTexts = [...css.matchAll(/(.*)\n +(content: ".*") \/ /g)];
  assert.ok(selections.length && alternativeTexts.length);
  for (const [, before, declaration] of selections) assert.equal(before.trim(), `-webkit-${declaration}`);
  for (const [, before, declaration] of alternativeTexts) assert.equal(before.trim(), `${declaration};`);
});
