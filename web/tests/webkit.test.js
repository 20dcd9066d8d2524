// The app in Safari's engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SEED, World } from "./support.js";
import { WebKit } from "./webkit.js";

const SHORT = { length: 20, tiles: { wheel: [], mine: [], pause: [], tunnel: [] } };

/** Runs in the page. WebDriver gives no console. */
function collectErrors() {
  window.errors = [];
  console.error = (error) => window.errors.push(String(error));
  addEventListener("error", ({ message }) => window.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
}

/** Runs in the page. Switches the language, which routes again, as soon as the route's stylesheets start to load. */
function routeTwice(route) {
  return new Promise((done) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      document.querySelector('[data-key="language"]').click();
      done();
    });
    observer.observe(document.head, { childList: true });
    location.hash = route;
  });
}

async function playToTheEnd(world, browser, token) {
  const seats = [{ kind: "me" }, { kind: "bot", level: "easy" }];
  const plan = { ruleset: "knight-race", seats, practice: true, seed: SEED, options: SHORT };
  const { id } = await world.api("games", plan, token);
  await browser.evaluate((route) => (location.hash = route), `/game/${id}`);
  let game;
  while (!(game = await world.api(`games/${id}`, undefined, token)).outcome) {
    if (game.prompt) await browser.click(`[data-seq="${game.seq}"] .roll[aria-disabled="false"]`);
    await world.api(`games/${id}/events?after=${game.seq}&wait=30`, undefined, token);
  }
  await browser.find(".ending");
  const { items } = await world.api(`games/${id}/events`, undefined, token);
  const rolled = items.flatMap(({ happenings }) => happenings).filter(({ type }) => type === "rolled");
  assert.ok(rolled.length > 4);
  assert.equal(await browser.evaluate(() => document.querySelectorAll('[data-type="rolled"]').length), rolled.length);
}

test("in WebKit, a game is played to its end, and a page that is still loading can be routed to again", () =>
  World.serve((world) =>
    WebKit.run(world.folder, async (browser) => {
      const session = await world.api("players", { name: "Ada" });
      await browser.visit(`${world.url}app/icon.svg`);
      await browser.evaluate((it) => localStorage.setItem("fupan.session", it), JSON.stringify(session));
      await browser.visit(`${world.url}#/nowhere`);
      await browser.find("main h1");
      await browser.evaluate(collectErrors);
      assert.equal(await browser.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(246, 241, 230)");

      await playToTheEnd(world, browser, session.token);
      const fetched = await browser.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      assert.ok(fetched.some((url) => url.includes("/events?")));
      assert.ok(!fetched.some((url) => url.includes("/stream?")), "the game was not followed on the socket");
      for (const [route, drawn] of [
        ["/new", "fupan-game-settings"],
        ["/campaign", ".campaign"],
        ["/verify", ".verify"],
      ]) {
        await browser.evaluate(routeTwice, route);
        await browser.find(`main ${drawn}`);
      }
      assert.deepEqual(await browser.evaluate(() => window.errors), []);
    }),
  ));
