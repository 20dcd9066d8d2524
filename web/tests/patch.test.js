// `patch`, in a real page under the app's Content-Security-Policy.

import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "./support.js";

/** Gives the page `h`, `svg`, `patch`, `action`, `ask` and an empty `stage` as globals. */
async function emptyStage({ page }) {
  await page.evaluate(async () => {
    const modules = ["core/dom.js", "core/patch.js", "components/dialogs.js"].map((it) => import(`/app/${it}`));
    const { h, svg, patch, action, ask } = Object.assign({}, ...(await Promise.all(modules)));
    const stage = h("div");
    document.querySelector("main").replaceChildren(stage);
    Object.assign(window, { h, svg, patch, action, ask, stage });
  });
}

const cases = {
  async "text, attributes, styles and children follow the description"(page) {
    const shown = await page.evaluate(() => {
      const { h, svg, patch, stage } = window;
      const first = { class: "a", title: "gone", style: { color: "red", "--n": 1 } };
      patch(stage, h("p", first, "one", h("b", {}, "bold")), svg("svg", {}, svg("rect", { x: 1 })), h("hr"));
      const second = { class: "b", style: { "--n": 2 } };
      patch(stage, "<i>", h("p", second, h("i", { hidden: true }), "two"), svg("svg", {}, svg("rect", { x: 2 })));
      return stage.innerHTML;
    });
    const paragraph = '<p class="b" style="--n: 2;"><i hidden=""></i>two</p>';
    assert.equal(shown, `&lt;i&gt;${paragraph}<svg><rect x="2"></rect></svg>`);
  },

  async "the same description changes nothing, so nothing is read out twice"(page) {
    const changes = await page.evaluate(() => {
      const { h, patch, stage } = window;
      const draw = () => patch(stage, h("p", { role: "status", style: { "--n": 1 }, onclick() {} }, "Round ", 1));
      draw();
      const observer = new MutationObserver(() => {});
      observer.observe(stage, { subtree: true, childList: true, attributes: true, characterData: true });
      draw();
      return observer.takeRecords().length;
    });
    assert.equal(changes, 0);
  },

  async "focus, typed text, the caret, scrolling and open details are kept"(page) {
    await page.evaluate(() => {
      const { h, patch, stage } = window;
      const tall = () => h("p", { style: { height: "500px" } });
      window.draw = (news) =>
        patch(
          stage,
          news && h("p", {}, news),
          h("details", {}, h("summary", {}, "More"), h("input", { "aria-label": "Note" })),
          h("div", { class: "scroller", style: { height: "50px", overflow: "auto" } }, tall(), news),
        );
      window.draw();
      stage.querySelector(".scroller").scrollTop = 120;
    });
    await page.getByText("More").click();
    await page.getByLabel("Note").fill("ac");
    await page.keyboard.press("ArrowLeft");
    await page.evaluate(() => window.draw("News"));
    await page.keyboard.type("b");
    assert.equal(await page.getByLabel("Note").inputValue(), "abc");
    assert.equal(await page.locator("details[open]").count(), 1);
    assert.equal(await page.locator(".scroller").evaluate((it) => it.scrollTop), 120);
  },

  async "rows follow their keys, and the focus follows its row"(page) {
    await page.evaluate(() => {
      const { h, patch, stage } = window;
      const row = (key) => h("p", { key }, h("input", { "aria-label": key }));
      window.draw = (keys) => patch(stage, [...keys].map(row));
      window.draw("abc");
    });
    await page.getByLabel("c", { exact: true }).fill("mine");
    await page.evaluate(() => window.draw("cda"));
    await page.keyboard.type("!");
    const rows = await page.locator("main input").evaluateAll((all) => all.map((it) => `${it.ariaLabel}:${it.value}`));
    assert.deepEqual(rows, ["c:mine!", "d:", "a:"]);
  },

  async "only the latest listener is left"(page) {
    const heard = await page.evaluate(() => {
      const { h, patch, stage } = window;
      const heard = [];
      for (const name of ["first", "second", undefined, "third"]) {
        patch(stage, h("button", { onclick: name && (() => heard.push(name)) }, "Go"));
        stage.firstChild.click();
      }
      return heard;
    });
    assert.deepEqual(heard, ["first", "second", "third"]);
  },

  async "a button that is busy stays busy under its new listener"(page) {
    const started = await page.evaluate(() => {
      const { h, patch, action, stage } = window;
      let started = 0;
      const neverEnding = () => new Promise(() => (started += 1));
      for (let round = 0; round < 2; round++) {
        patch(stage, h("button", { onclick: action(neverEnding) }, "Go"));
        stage.firstChild.click();
      }
      return started;
    });
    assert.equal(started, 1);
  },

  async "the page changes behind a dialog, which then gives the focus back"(page) {
    await page.evaluate(() => {
      const { h, patch, ask, stage } = window;
      const row = (key) => h("p", { key }, h("button", { onclick: () => ask(key, "") }, key));
      window.draw = (names) => patch(stage, names.map(row));
      window.draw(["Bo"]);
    });
    await page.getByRole("button", { name: "Bo" }).click();
    await page.evaluate(() => window.draw(["Ada", "Bo"]));
    await page.getByRole("dialog", { name: "Bo" }).getByRole("button", { name: "Close" }).click();
    assert.deepEqual(await page.locator("main p button").allTextContents(), ["Ada", "Bo"]);
    assert.equal(await page.locator(":focus").textContent(), "Bo");
  },

  async "a user's tick or choice stands until the description changes"(page) {
    await page.evaluate(() => {
      const { h, patch, stage } = window;
      window.draw = (checked, chosen) => {
        const options = [..."abc"].map((it) => h("option", { selected: it === chosen }, it));
        patch(stage, h("input", { type: "checkbox", checked }), h("select", {}, options));
      };
      window.draw(false, "a");
    });
    const box = page.getByRole("checkbox");
    const menu = page.getByRole("combobox");
    const after = async (...description) => {
      await page.evaluate((it) => window.draw(...it), description);
      return [await box.isChecked(), await menu.inputValue()];
    };
    await box.check();
    await menu.selectOption("b");
    assert.deepEqual(await after(false, "a"), [true, "b"]);
    assert.deepEqual(await after(true, "c"), [true, "c"]);
    assert.deepEqual(await after(false, "b"), [false, "b"]);
  },

  async "a permanent element is left alone until its key changes"(page) {
    const shown = await page.evaluate(() => {
      const { h, patch, stage } = window;
      return ["a1", "a2", "b3"].map(([key, text]) => {
        patch(stage, h("p", { key, permanent: true }, text));
        return stage.textContent;
      });
    });
    assert.deepEqual(shown, ["1", "1", "3"]);
  },
};

test("patch", (suite) =>
  World.run(async (world) => {
    const person = await world.person();
    await person.visit("/nowhere");
    for (const [name, check] of Object.entries(cases)) {
      await emptyStage(person);
      await suite.test(name, () => check(person.page));
    }
  }));
