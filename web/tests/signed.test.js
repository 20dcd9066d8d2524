// Signed games: what they cost an honest table, and what a player is told when the server misbehaves.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { interceptSockets } from "./sockets.js";
import { PROGRAM, SCHOOL_HOST, SMALL_PHONE, World } from "./support.js";

const text = (person, words) => person.page.getByText(words).first();
const canRoll = (person) => person.page.locator('.roll[aria-disabled="false"]');
/** With no special tiles, two knights simply take turns. */
const RACE = { signed: true, options: { tiles: { wheel: [], mine: [], pause: [], tunnel: [] } } };

/** Waits until the table shows the move, and the receipt for it is kept. */
async function roll(person, id) {
  await canRoll(person).waitFor();
  const { seq } = await person.api(`games/${id}`);
  await canRoll(person).tap();
  await hasReceipt(person, id, seq + 1);
}

const hasReceipt = (person, id, seq) =>
  person.page.waitForFunction(
    ([id, seq]) => JSON.parse(localStorage.getItem("fupan.proofs"))?.[id].receipt?.seq >= seq,
    [id, seq],
  );

async function savedReceipt(person) {
  const saving = person.page.waitForEvent("download");
  await person.page.getByRole("alert").getByRole("button", { name: "Save my receipt" }).click();
  return JSON.parse(readFileSync(await (await saving).path(), "utf8"));
}

/** Runs in the page. Cuts every chain down to `links`, and gives the kinds of thing that are stored. */
async function inVault(links) {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const values = (await done(indexedDB.open("fupan.signing"))).transaction("values", "readwrite").objectStore("values");
  const addresses = (await done(values.getAllKeys())).filter(([player]) => player);
  for (const address of addresses) {
    const value = await done(values.get(address));
    if (value.privateKey?.extractable) throw new Error("a script could read the key");
    if (links && address[1] === "chain") await done(values.put(value.slice(0, 32 * links), address));
  }
  return addresses.map(([, kind]) => kind);
}

test("two phones play a signed game through a reload and a lost device, and the report says so", () =>
  World.run(async (world) => {
    const [ada, bo] = [await world.person("Ada", SMALL_PHONE), await world.person("Bo", SMALL_PHONE)];
    await ada.visit("/new?ruleset=knight-race");
    await ada.page.getByLabel("Seat B", { exact: true }).selectOption("beside");
    await text(ada, "Each person needs a device of their own.").waitFor();
    assert.ok(await ada.page.getByLabel(/^Signed/).isDisabled());
    await ada.page.getByLabel("Seat B", { exact: true }).selectOption("open");
    await ada.page.getByLabel(/^Signed .* still sees hands already dealt/).check();
    await ada.button("Start the game").click();
    const invitation = await ada.page.getByLabel("Invitation link").inputValue();
    const [, id] = /game\/([\w-]+)/.exec(invitation);

    await bo.page.goto(invitation);
    await text(bo, "can hold a move back").waitFor();
    await bo.button("Take a seat").tap();
    await canRoll(ada).waitFor();
    await ada.page.reload();
    await roll(ada, id);

    const spare = await world.browserFor(bo.session, SMALL_PHONE);
    await spare.visit(`/game/${id}`);
    await text(spare, "Your key for this game is not in this browser").waitFor();
    await spare.button("Play on this device").click();
    await spare.confirm("Replace my key");
    await text(bo, "The key at your seat is not this browser's").waitFor();
    await text(ada, "Bo went on with a new key").waitFor();
    await bo.assertAccessible();

    await ada.button("Offer a draw").click();
    await ada.confirm("Offer a draw");
    await spare.button("Agree").click();
    await text(ada, "✓ Your own key is at your seat").waitFor();
    await text(ada, "Ada signed every act (4 in all).").waitFor();
    await text(ada, "Bo was given a new key without the old one").waitFor();

    await ada.button("Play again").click();
    await text(ada, "Kept for Bo").waitFor();
    await spare.button("Play again").click();
    await canRoll(spare).waitFor();
    await bo.visit("/");
    await text(bo, "· Signed").waitFor();

    const buffer = Buffer.from(JSON.stringify(await ada.api(`games/${id}/replay`)));
    await bo.visit("/verify");
    await bo.button("中文").click();
    await bo.page.locator("input[type=file]").setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
    await text(bo, "Ada的每个操作都有本人签名").waitFor();
    await text(bo, "没有用旧密钥就换了新密钥").waitFor();

    assert.deepEqual(await spare.page.evaluate(inVault), ["chain", "key", "key", "seat", "seat"]);
    await spare.visit("/account");
    await spare.button("Sign out").click();
    await spare.page
      .getByRole("dialog", { name: /^Leave this guest/ })
      .getByText("Sign out anyway")
      .click();
    await spare.page.getByRole("dialog", { name: "Give up your keys?" }).getByText("Sign out anyway").click();
    await spare.page.locator(".who", { hasText: "Sign in" }).waitFor();
    assert.deepEqual(await spare.page.evaluate(inVault), []);
  }));

test("a player is warned of a swallowed move, a rewritten head and a restore, and can play on", () =>
  World.run(async (world) => {
    const relay = await world.addRelay();
    const ada = await world.person("Ada", SMALL_PHONE);
    ada.expectedFailures = /./;
    const { id } = await ada.create("knight-race", "me random", RACE);
    const fupan = (command) =>
      execFileSync(PROGRAM, [command, join(world.folder, "backup.db"), "--database", join(world.folder, "fupan.db")]);
    const changed = text(ada, "This game's history has changed");
    async function playOn() {
      await ada.button("Play on").click();
      await ada.confirm("Play on");
      await changed.waitFor({ state: "detached" });
    }
    const filters = await interceptSockets(ada.page);
    await ada.visit(`/game/${id}`);

    filters.toServer = (message) => (message.type === "move" ? undefined : message);
    relay.swallow("/moves HTTP");
    await canRoll(ada).tap();
    const unacknowledged = text(ada, "Your signed move has not been acknowledged");
    await unacknowledged.waitFor();
    filters.toServer = undefined;
    relay.mend();
    await unacknowledged.waitFor({ state: "detached" });
    await hasReceipt(ada, id, 4);
    fupan("backup");

    filters.toPage = (message) => {
      if (message.type === "entry") message.body.position.head = "deadbeef".repeat(8);
      return message;
    };
    await canRoll(ada).tap();
    await changed.waitFor();
    filters.toPage = undefined;
    await playOn();

    await roll(ada, id);
    await hasReceipt(ada, id, 8);
    await world.killServer();
    fupan("restore");
    await world.startServer();
    await text(ada, "A recorded restore covers it").waitFor();
    assert.equal((await savedReceipt(ada)).seq, 8);
    await canRoll(ada).tap();
    await text(ada, "Nothing was sent.").waitFor();
    await playOn();
    // The lost moves gave their links away, so the old chain would let the server foresee the dice.
    await text(ada, "Ada changes to a new key").waitFor();
    await roll(ada, id);
  }));

test("a spent chain is renewed, a standing order is signed, and plain HTTP says why it cannot join", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada", SMALL_PHONE);
    const race = await ada.create("knight-race", "me random", RACE);
    await ada.visit(`/game/${race.id}`);
    await canRoll(ada).waitFor();
    await ada.page.evaluate(inVault, 2);
    await ada.page.reload();
    await roll(ada, race.id);
    await text(ada, "Ada changes to a new key").waitFor();
    await ada.page.getByRole("log").getByText("Ada rolls").waitFor();

    const duel = await ada.create("sanguosha", "me random", { signed: true });
    await ada.visit(`/game/${duel.id}`);
    const order = ada.page.getByLabel("Pass for me");
    assert.ok(await order.isChecked());
    await Promise.all([ada.page.waitForResponse(/auto-pass/), order.uncheck()]);
    assert.equal((await ada.api(`games/${duel.id}`)).seats[0].auto_pass, false);
    await ada.button("Give up").click();
    await ada.confirm("Give up");
    await text(ada, "Ada signed every act (5 in all).").waitFor();

    const { id, seats } = await ada.create("jungle", "me open", { signed: true });
    const plain = world.url.replace("127.0.0.1", SCHOOL_HOST);
    const bo = await world.browserFor(await world.api("players", { name: "Bo" }), SMALL_PHONE, plain);
    await bo.visit(`/game/${id}?invite=${seats[1].invite}`);
    await text(bo, "because the address begins with http://").waitFor();
    assert.equal(await bo.button("Take a seat").count(), 0);
    await bo.visit("/new");
    await bo.page.getByLabel(/^Signed .* because the address begins with http/).waitFor();
    assert.ok(await bo.page.getByLabel(/^Signed/).isDisabled());
  }));

test("a first link that the server refuses is only ever sent again as it was", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada", SMALL_PHONE);
    ada.expectedFailures = /422/;
    const { id } = await ada.create("knight-race", "me random", RACE);
    const sent = [];
    await ada.page.route("**/reveal", (route) => {
      sent.push(route.request().postData());
      const refusal = { status: 422, json: { status: 422, code: "bad_proof", detail: "no" } };
      return sent.length === 1 ? route.fulfill(refusal) : route.continue();
    });
    await ada.visit(`/game/${id}`);
    await text(ada, "The server refused your share of the luck").waitFor();
    assert.equal(await ada.button("Play on").count(), 0);
    await ada.button("Send it again").click();
    await canRoll(ada).waitFor();
    assert.deepEqual(sent, [sent[0], sent[0]]);
  }));
