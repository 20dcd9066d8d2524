// `poll` and `pollUntil`, in a real page whose clock the test moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "./support.js";

/** A page with a stopped clock, and the globals that the cases use. */
async function openBench(world) {
  const person = await world.person();
  const { page } = person;
  await page.clock.install();
  await person.visit("/nowhere");
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.evaluate(async () => {
    const { poll, pollUntil } = await import("/app/core/poll.js");
    const { Refusal } = await import("/app/core/errors.js");
    const leaving = new AbortController();
    const start = Date.now();
    const runs = [];
    Object.assign(window, {
      poll,
      pollUntil,
      leaving,
      runs,
      everySecond: { signal: leaving.signal, intervalMs: 1000 },
      /** Notes the second at which a run began. */
      note: () => runs.push((Date.now() - start) / 1000),
      refusal: (code) => new Refusal({ code, detail: "not now", status: 400 }),
      setHidden(value) {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      },
    });
  });
  return page;
}

/** The seconds at which runs began, once this many more have passed. */
async function runsAfter(page, seconds) {
  await page.clock.runFor(seconds * 1000);
  return page.evaluate(() => window.runs);
}

const cases = {
  async "it runs at intervals, until the page is left"(page) {
    await page.evaluate(() => void window.poll(async () => window.note(), window.everySecond));
    assert.deepEqual(await runsAfter(page, 3), [1, 2, 3]);
    await page.evaluate(() => window.leaving.abort());
    assert.deepEqual(await runsAfter(page, 10), [1, 2, 3]);
  },

  async "runs never overlap, and refreshes during one share the next"(page) {
    await page.evaluate(() => {
      const slow = () => new Promise((done) => setTimeout(done, 5000, window.note()));
      window.refresh = window.poll(slow, window.everySecond);
    });
    assert.deepEqual(await runsAfter(page, 2), [1]);
    await page.evaluate(() => {
      void Promise.all([window.refresh(), window.refresh()]).then(() => (window.refreshed = true));
    });
    assert.deepEqual(await runsAfter(page, 8), [1, 6]);
    assert.equal(await page.evaluate(() => window.refreshed), undefined);
    assert.deepEqual(await runsAfter(page, 2), [1, 6, 12]);
    assert.equal(await page.evaluate(() => window.refreshed), true);
  },

  async "failures slow it down and are reported, until it succeeds"(page) {
    await page.evaluate(() => {
      window.failing = true;
      window.poll(async () => {
        window.note();
        if (window.failing) throw window.refusal("forbidden");
      }, window.everySecond);
    });
    const warning = page.getByRole("alert");
    assert.deepEqual(await runsAfter(page, 1), [1]);
    assert.equal(await warning.count(), 0);
    assert.deepEqual(await runsAfter(page, 91), [1, 2, 4, 8, 16, 32, 62, 92]);
    assert.equal(await warning.textContent(), "This page is out of date. Not now.");
    await page.evaluate(() => (window.failing = false));
    assert.deepEqual((await runsAfter(page, 32)).slice(-3), [122, 123, 124]);
    assert.equal(await warning.count(), 0);
  },

  async "a run that hangs is aborted, and the warning goes with the page"(page) {
    await page.evaluate(() => {
      const hang = ({ signal }) =>
        new Promise((_, reject) => {
          window.note();
          signal.addEventListener("abort", () => reject(signal.reason));
        });
      window.poll(hang, window.everySecond);
    });
    assert.deepEqual(await runsAfter(page, 185), [1, 92, 184]);
    assert.match(await page.getByRole("alert").textContent(), /The server is not answering/);
    await page.evaluate(() => window.leaving.abort());
    assert.equal(await page.getByRole("alert").count(), 0);
  },

  async "it rests in a hidden tab, and catches up when that is shown"(page) {
    await page.evaluate(() => {
      window.poll(async () => window.note(), window.everySecond);
      window.setHidden(true);
    });
    assert.deepEqual(await runsAfter(page, 10), []);
    await page.evaluate(() => window.setHidden(false));
    assert.deepEqual(await runsAfter(page, 1), [10, 11]);
  },

  async "it can be told to go on in a hidden tab"(page) {
    await page.evaluate(() => {
      window.setHidden(true);
      window.poll(async () => window.note(), { ...window.everySecond, whileHidden: true });
    });
    assert.deepEqual(await runsAfter(page, 2), [1, 2]);
  },

  async "pollUntil starts at once, outlasts a rate limit, and stops with its answer"(page) {
    await page.evaluate(() => {
      window.waiting = window.pollUntil(async () => {
        const run = window.note();
        if (run === 2) throw window.refusal("rate_limited");
        return run === 3 ? "ready" : undefined;
      }, window.everySecond);
    });
    assert.deepEqual(await runsAfter(page, 10), [0, 1, 2]);
    assert.equal(await page.evaluate(() => window.waiting), "ready");
  },

  async "pollUntil throws any other refusal, and the reason of an abort"(page) {
    const thrown = await page.evaluate(async () => {
      const refuse = async () => {
        window.note();
        throw window.refusal("not_found");
      };
      const refused = await window.pollUntil(refuse, window.everySecond).catch((error) => error.code);
      const leaving = new AbortController();
      const waiting = window.pollUntil(async () => {}, { signal: leaving.signal, intervalMs: 1000 });
      leaving.abort();
      return [refused, await waiting.catch((error) => error.name)];
    });
    assert.deepEqual(thrown, ["not_found", "AbortError"]);
    assert.deepEqual(await runsAfter(page, 10), [0]);
  },
};

test("poll", (suite) =>
  World.run(async (world) => {
    for (const [name, check] of Object.entries(cases)) {
      await suite.test(name, async () => check(await openBench(world)));
    }
  }));

test("the hall's board outlives refusals, and catches up", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const { page } = ada;
    const { id } = await ada.api("tournaments", { name: "Open", ruleset: "jungle", format: "swiss", rounds: 1 });
    await ada.visit(`/tournament/${id}/board`);
    await page.getByText("Entered so far: 0.").waitFor();

    ada.expectedFailures = /429/;
    const problem = { code: "rate_limited", status: 429, detail: "too many requests" };
    await page.route(`**/tournaments/${id}`, (route) => route.fulfill({ status: 429, json: problem }));
    await ada.api(`tournaments/${id}/entrants`, { kind: "bot", level: "easy" });
    assert.equal(
      await page.getByRole("alert").textContent(),
      "This page is out of date. That was too much at once. Wait a moment, and try again.",
    );
    await page.unrouteAll();
    await page.getByText("Entered so far: 1.").waitFor();
    await page.getByRole("alert").waitFor({ state: "hidden" });
  }));
