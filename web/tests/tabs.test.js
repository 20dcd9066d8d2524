// Many tabs of one browser, which each have a socket, or else share its six connections to the server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SocketLog, forbidSockets, httpInPlaceOfSocket } from "./sockets.js";
import { World } from "./support.js";

const PLAIN = { length: 30, tiles: { wheel: [], mine: [], pause: [], tunnel: [] } };

const rolls = (page) => page.locator('[data-type="rolled"]');

/** Playwright's pages all count as visible, like windows side by side. */
function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

async function roll(person, id) {
  const { prompt } = await person.api(`games/${id}`);
  await person.api(`games/${id}/moves`, { prompt: prompt.id, move: { type: "roll" } });
}

test("with no socket, and more games, lobbies and home pages open than there are connections, every tab works", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    await forbidSockets(ada);
    const { id } = await ada.play("knight-race", "me easy", PLAIN);
    const waiting = await ada.create("knight-race", "me open");
    const kinds = [
      [`/game/${id}`, "[data-seq]"],
      [`/game/${waiting.id}`, ".lobby"],
      ["/", ".lists a"],
    ];
    const tabs = [];
    for (const [route, drawn] of [...kinds, ...kinds, ...kinds]) {
      const tab = await ada.page.context().newPage();
      tab.setDefaultTimeout(60_000);
      await tab.goto(`${world.url}#${route}`);
      await tab.locator(drawn).first().waitFor();
      tabs.push(tab);
    }
    await ada.button("Roll").click();
    for (const tab of [ada.page, tabs[0], tabs[3], tabs[6]]) await rolls(tab).nth(1).waitFor();
    assert.equal(await rolls(ada.page).count(), 2);
  }));

test("with no socket, a hidden tab holds no connection, yet sees its game start and its turn come", () =>
  World.run(async (world) => {
    const [ada, bo] = [await world.person("Ada"), await world.person("Bo")];
    const { page } = ada;
    await forbidSockets(ada);
    const { id, seats } = await ada.create("knight-race", "open me", { options: PLAIN, ready_check: true });
    const letGo = (part) => page.waitForEvent("requestfailed", (request) => request.url().includes(part));
    await Promise.all([page.waitForRequest(/wait=30/), ada.visit(`/game/${id}`)]);
    await Promise.all([letGo("wait=30"), setHidden(page, true)]);

    await bo.api(`games/${id}/join`, { invite: seats[0].invite });
    await page.locator("[data-seq]").waitFor();
    await Promise.all([letGo("/stream"), roll(bo, id)]);
    await ada.button("Roll").click();
    await rolls(page).nth(1).waitFor();

    await Promise.all([page.waitForResponse(/\/stream/), setHidden(page, false)]);
    await roll(bo, id);
    await rolls(page).nth(2).waitFor();
    assert.equal(await rolls(page).count(), 3);
  }));

test("on its socket, a hidden tab that was not the last used is told of its turn, here and elsewhere", () =>
  World.run(async (world) => {
    const [ada, bo] = [await world.person("Ada"), await world.person("Bo")];
    const { page } = ada;
    const { id, seats } = await ada.create("knight-race", "open me", { options: PLAIN });
    await bo.api(`games/${id}/join`, { invite: seats[0].invite });
    const log = new SocketLog(page);
    const overHttp = httpInPlaceOfSocket(page);
    await ada.visit(`/game/${id}`);
    await Promise.all([log.answered("follow_game"), log.answered("follow_notices")]);
    await setHidden(page, true);
    await ada.anotherTab("/rules");

    await roll(bo, id);
    await rolls(page).first().waitFor();
    await bo.api("games", { ruleset: "jungle", seats: [{ kind: "me" }, { kind: "invited", player: ada.session.id }] });
    await page.locator(".news", { hasText: "Jungle" }).waitFor();
    assert.deepEqual([log.sent("unfollow"), overHttp], [[], []]);
  }));
