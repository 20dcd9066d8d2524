// The tab's one socket, and what the app does when that cannot open or is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { event, sitDown } from "./held-event.js";
import { playDefaults } from "./school.js";
import { SocketLog, httpInPlaceOfSocket, interceptSockets } from "./sockets.js";
import { World } from "./support.js";

const PLAIN = { length: 100, tiles: { wheel: [], mine: [], pause: [], tunnel: [] } };

const rolls = ({ page }) => page.locator('[data-type="rolled"]');

/** Rolls, and waits for the bot's roll too. */
async function playRound(person) {
  const before = await rolls(person).count();
  await person.button("Roll").click();
  await rolls(person)
    .nth(before + 1)
    .waitFor();
}

test("one socket carries a lobby, a game, its tournament, the notices and the moves", () =>
  World.run(async (world) => {
    const plan = { ruleset: "knight-race", options: PLAIN, format: "round_robin" };
    const { players, start } = await event(world, plan, ["Ann", "Ben"]);
    const [game] = await start(1);
    const ann = await world.browserFor(players[0].session);
    const log = new SocketLog(ann.page);
    const overHttp = httpInPlaceOfSocket(ann.page);
    await ann.visit(`/game/${game}`);
    await log.answered("follow_game");
    await sitDown(game, players[1]);
    await ann.page.locator("[data-seq]").waitFor();
    if ((await players[1].api(`games/${game}`)).prompt) await playDefaults(players[1], game, 1);
    await ann.button("Roll").click();
    const { answer } = await log.answered("move");
    await ann.page.locator(`[data-seq="${answer.body.seq}"]`).waitFor();

    await ann.button("中文").click();
    await ann.page.locator("[data-seq]").waitFor();
    assert.equal((await log.answered("authenticate", 1)).language, "zh");
    await players[1].api(`games/${game}/resign`, {});
    await ann.page.locator(".ending").waitFor();

    for (const type of ["follow_tournament", "follow_notices", "unfollow"]) await log.answered(type);
    assert.deepEqual(
      log.requests.filter(({ answer }) => answer?.type === "error"),
      [],
    );
    assert.equal(log.sockets.length, 1);
    assert.deepEqual(overHttp, []);
  }));

test("each game's moves go on a socket that names it, for a balancer", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const log = new SocketLog(ada.page);
    await ada.visit("/");
    await log.answered("follow_notices");
    const seats = [{ kind: "me" }, { kind: "bot", level: "easy" }];
    for (const nth of [0, 1]) {
      const { id } = await world.api("games", { ruleset: "knight-race", options: PLAIN, seats }, ada.session.token);
      await ada.page.evaluate((route) => (location.hash = route), `/game/${id}`);
      await log.answered("follow_game", nth);
      await playRound(ada);
      assert.ok(log.sockets[log.sent("move")[nth].socket].url().endsWith(`/v1/socket?game=${id}`));
    }
    assert.equal(log.sockets.length, 3);
  }));

test("behind a proxy that drops the upgrade a game is played by streams, until a socket opens", () =>
  World.run(async (world) => {
    const relay = await world.addRelay();
    relay.dropUpgrades();
    const ada = await world.person("Ada");
    ada.expectedFailures = /net::ERR/;
    const log = new SocketLog(ada.page);
    const overHttp = httpInPlaceOfSocket(ada.page);
    await ada.play("knight-race", "me easy", PLAIN);
    await playRound(ada);
    assert.deepEqual([...new Set(overHttp)].sort(), ["moves", "notices", "stream"]);

    const streamClosed = ada.page.waitForEvent("requestfailed", (request) => request.url().includes("/stream"));
    relay.mend();
    await Promise.all([streamClosed, log.answered("follow_game")]);
    await playRound(ada);
    assert.equal(log.sent("move").length, 1);
    assert.equal(await rolls(ada).count(), 4);
  }));

test("a socket that hangs is waited for only once", () =>
  World.run(async (world) => {
    const relay = await world.addRelay();
    relay.swallow("/v1/socket");
    const ada = await world.person("Ada");
    await ada.page.clock.install();
    await ada.play("knight-race", "me easy", PLAIN);
    await playRound(ada);
    assert.ok(await ada.page.getByText("Reconnecting").isHidden());

    // With the page's timers stopped, a second wait would never end.
    await ada.page.clock.pauseAt(await ada.page.evaluate(() => Date.now() + 1000));
    const { id } = await ada.create("knight-race", "me easy");
    await Promise.all([ada.page.waitForResponse(new RegExp(`${id}/stream`)), ada.visit(`/game/${id}`)]);
  }));

test("a move is made once, whether the socket drops before or after it arrives, or the server is too busy", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const filters = await interceptSockets(ada.page);
    const overHttp = httpInPlaceOfSocket(ada.page);
    const busy = { code: "overloaded", status: 503, detail: "the server is busy" };
    const mishaps = [
      (_, cut) => cut(),
      (move, cut) => {
        filters.toPage = ({ id }) => void (id === move.id && cut());
        return move;
      },
      (move) => {
        filters.toPage = (message) => (message.id === move.id ? { type: "error", id: move.id, body: busy } : message);
        return { type: "ping", id: move.id };
      },
    ];
    const cursors = [];
    let onFollow;
    const nextFollow = () => new Promise((resolve) => (onFollow = resolve));
    filters.toServer = (message, cut) => {
      if (message.type === "authenticate") filters.toPage = undefined;
      if (message.type === "follow_game") onFollow(cursors.push(message.after));
      return message.type === "move" ? mishaps.shift()(message, cut) : message;
    };

    const [{ id }] = await Promise.all([ada.play("knight-race", "me easy", PLAIN), nextFollow()]);
    await Promise.all([playRound(ada), nextFollow()]);
    await Promise.all([playRound(ada), nextFollow()]);
    await playRound(ada);
    await ada.page.getByText("Reconnecting").waitFor({ state: "hidden" });

    const [first] = cursors;
    assert.deepEqual(cursors, [first, first, first + 2]);
    assert.equal((await ada.api(`games/${id}`)).seq, first + 6);
    assert.equal(await rolls(ada).count(), 6);
    assert.deepEqual(overHttp, ["moves", "moves", "moves"]);
  }));

test("a tab that is shown again finds out at once that its socket has died", () =>
  World.run(async (world) => {
    const relay = await world.addRelay();
    const ada = await world.person("Ada");
    const log = new SocketLog(ada.page);
    await ada.page.clock.install();
    await ada.visit("/rules");
    await log.answered("follow_notices");
    await ada.page.clock.pauseAt(await ada.page.evaluate(() => Date.now() + 1000));
    relay.killConnections();
    await ada.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await ada.page.clock.runFor(2600);
    await ada.page.getByText("Reconnecting").waitFor();
    await ada.page.clock.runFor(2500);
    await ada.page.clock.resume();
    assert.equal((await log.answered("follow_notices", 1)).socket, 1);
  }));

test("whoever signs in gets a socket of their own, in every tab, and signing out closes it", () =>
  World.run(async (world) => {
    const account = { username: "bo", password: "a long password" };
    const bo = await world.api("players", { name: "Bo" });
    await world.api("players/me/account", account, bo.token);
    const seats = [{ kind: "me" }, { kind: "bot", level: "easy" }];
    const { id } = await world.api(
      "games",
      { ruleset: "knight-race", options: PLAIN, seats, visibility: "public" },
      bo.token,
    );
    const ada = await world.person("Ada");
    const log = new SocketLog(ada.page);
    await ada.visit(`/game/${id}`);
    await log.answered("follow_game");

    const other = await ada.anotherTab("/account");
    const form = other.page.locator("form", { has: other.button("Sign in") });
    await form.getByLabel("Username").fill(account.username);
    await form.getByLabel("Password").fill(account.password);
    await other.button("Sign in").click();
    await other.page.getByRole("dialog").getByRole("button").last().click();
    await log.answered("follow_game", 1);
    await playRound(ada);
    const { token } = await ada.page.evaluate(() => JSON.parse(localStorage.getItem("fupan.session")));
    assert.deepEqual(
      log.sent("authenticate").map((it) => [it.socket, it.token]),
      [
        [0, ada.session.token],
        [1, token],
      ],
    );
    assert.equal(log.sent("move")[0].socket, 1);

    await other.visit("/account");
    await other.button("Sign out").click();
    assert.equal((await log.answered("authenticate", 2)).token, undefined);
    await Promise.all([log.closed(0), log.closed(1)]);
    assert.deepEqual(
      log.sockets.map((socket) => socket.isClosed()),
      [true, true, false],
    );
  }));
