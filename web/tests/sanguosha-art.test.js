// Sanguosha's drawings and sounds, in a real page under the app's Content-Security-Policy.

import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "./support.js";

const SOUNDS = "card slash dodge damage fire thunder heal chain skill judge death your_turn win".split(" ");

/**
 * Loads the app afresh, and gives the loudest sample of each of `SOUNDS`. The browser's audio is in `state`, or is
 * "missing". With no `choice`, the preference is left as it is.
 */
async function listen(page, state, choice) {
  await page.reload();
  const record = async ({ names, state, choice }) => {
    const RATE = 16_000;
    const SLOT_SECONDS = 3;
    const tape = new OfflineAudioContext(1, names.length * SLOT_SECONDS * RATE, RATE);
    Object.defineProperties(tape, { state: { value: state }, currentTime: { value: 0, writable: true } });
    function Recorder() {
      return tape;
    }
    window.AudioContext = state === "missing" ? undefined : Recorder;
    const { playSound, setSound } = await import("/app/tables/sanguosha/sound.js");
    if (choice !== undefined) setSound(choice);
    for (const name of names) {
      playSound(name);
      tape.currentTime += SLOT_SECONDS;
    }
    const samples = (await tape.startRendering()).getChannelData(0);
    const slot = (place) => samples.subarray(place * SLOT_SECONDS * RATE, (place + 1) * SLOT_SECONDS * RATE);
    return names.map((_, place) => slot(place).reduce((peak, it) => Math.max(peak, Math.abs(it)), 0));
  };
  return page.evaluate(record, { names: SOUNDS, state, choice });
}

test("Sanguosha's art", (t) =>
  World.run(async (world) => {
    const person = await world.person();
    const { page } = person;
    await person.visit("/");

    await t.test("every general and every card has a drawing, and no two are the same", async () => {
      const { texts } = await world.api("rulesets/sanguosha/catalogue");
      const profiles = Object.keys(texts).filter((key) => /^help\./.test(key) && /male, \d HP\./.test(texts[key]));
      const generals = profiles.map((key) => key.slice("help.".length));
      const { components } = await (await fetch(`${world.url}openapi.json`)).json();
      const cards = components.schemas.SanguoshaCardKey.enum;
      assert.ok(generals.includes("diao_chan") && cards.includes("slash"));

      const draw = async ({ generals, cards }) => {
        const { generalEmblem } = await import("/app/tables/sanguosha/art/generals.js");
        const { cardPicture } = await import("/app/tables/sanguosha/art/cards.js");
        // A key with no drawing gets the same stand-in as these two.
        const emblems = [null, ...generals].map((key) => [key, generalEmblem(key).innerHTML]);
        const pictures = ["no such card", ...cards].map((key) => [key, cardPicture(key).innerHTML]);
        return [...emblems, ...pictures];
      };
      const drawn = await page.evaluate(draw, { generals, cards });
      const repeats = drawn.filter(([, markup], place) => drawn.findIndex(([, it]) => it === markup) < place);
      assert.deepEqual(
        repeats.map(([key]) => key),
        [],
      );
    });

    await t.test("sound is off until chosen, then quiet, and dropped where the browser cannot play it", async () => {
      const silence = SOUNDS.map(() => 0);
      assert.deepEqual(await listen(page, "running"), silence);
      assert.deepEqual(await listen(page, "missing", true), silence);
      assert.deepEqual(await listen(page, "suspended"), silence);
      const peaks = await listen(page, "running");
      for (const [place, peak] of peaks.entries()) assert.ok(peak > 0.01 && peak < 0.5, `${SOUNDS[place]}: ${peak}`);
      assert.deepEqual(await listen(page, "running", false), silence);
    });
  }));
