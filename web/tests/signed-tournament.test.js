// A signed tournament: keys are published with no step of the entrant's, and a second device takes over.

import assert from "node:assert/strict";
import { test } from "node:test";
import { linesOf, region } from "./held-event.js";
import { SCHOOL_HOST, SMALL_PHONE, World } from "./support.js";

const text = (person, words) => person.page.getByText(words).first();

test("entrants' keys are published unasked, a second device takes over, and the audit says so", () =>
  World.run(async (world) => {
    const [ada, bo] = [await world.person("Ada", SMALL_PHONE), await world.person("Bo", SMALL_PHONE)];
    await ada.visit("/tournaments");
    await ada.page.getByLabel("Name of the tournament").fill("Open");
    await ada.page.getByLabel(/^Signed/).check();
    await ada.button("Create the tournament").tap();
    await text(ada, "Every game is signed.").waitFor();
    const [, id] = /tournament\/([\w-]+)/.exec(ada.page.url());
    const api = (path, body) => ada.api(`tournaments/${id}${path}`, body);
    const link = `/tournament/${id}?invite=${(await api("")).invite}`;

    const overHttp = await world.browserFor(bo.session, SMALL_PHONE, world.url.replace("127.0.0.1", SCHOOL_HOST));
    await overHttp.visit(link);
    await text(overHttp, /you cannot play in it from here.*https:/).waitFor();
    assert.equal(await overHttp.button("Enter the tournament").count(), 0);

    await api("/entrants", { kind: "me" });
    await text(ada, "is kept in this browser").waitFor();
    await bo.visit(link);
    await bo.button("Enter the tournament").tap();
    await text(bo, "is kept in this browser").waitFor();
    for (const { key } of (await api("")).entrants) await text(bo, `Key ${key.slice(0, 12)}`).waitFor();
    await bo.assertAccessible();

    const [game] = (await api("/rounds", { number: 1 })).tables[0].games;
    const spare = await world.browserFor(bo.session, SMALL_PHONE);
    spare.expectedFailures = /422/;
    await spare.visit(`/game/${game}`);
    await text(spare, "your key for it is on another device").waitFor();
    await spare.button("Play on this device").tap();
    await spare.confirm("Replace my key");
    await text(spare, "a signed game cannot start without it").waitFor();
    await text(bo, "It has been replaced since this browser had it").waitFor();
    await text(ada, "replaced on the server's word").waitFor();

    await ada.page.getByRole("link", { name: "Go to your game" }).tap();
    // After the creation come two joins, and two reveals.
    await ada.api(`games/${game}/events?after=3&wait=30`);
    assert.equal((await ada.api(`games/${game}`)).status, "playing");
    await api("/rulings", { game, ruling: { type: "result", winners: [] }, reason: "Time" });
    await ada.visit(`/tournament/${id}/audit`);
    await text(ada, "rulings and forfeits (1)").waitFor();
    const [ofBo, ofAda] = await linesOf(region(ada, "Signatures").getByRole("listitem"));
    assert.match(ofBo, /^Bo: not every act .* server's word alone, not published before round 1$/);
    assert.match(ofAda, /^Ada: every act is signed \(\d\)\. Key \w{12}$/);
    await ada.assertAccessible();
  }));
