// What a pupil's report needs besides their progress: their themes, and a mistake to show for each of the first few.

import { get } from "../../../core/api.js";
import { t } from "../../../core/i18n.js";
import { wordsFor } from "../../../core/words.js";
import { Recording } from "../../replay/recording.js";
import { themesOf } from "../themes/themes.js";

/**
 * @typedef {object} Example A mistake, in words.
 * @property {import("api").PupilMistake} mistake
 * @property {string} game The game's name.
 * @property {string} played
 * @property {string} better
 * @property {string} why
 *
 * @typedef {Awaited<ReturnType<typeof themesOf>> & {examples: Example[]}} Findings
 */

/** More would not fit on one sheet. */
const EXAMPLES = 3;
const CANDIDATES = 100;

/** @param {string} classId @param {string} pupil @param {AbortSignal} signal @returns {Promise<Findings>} */
export async function findingsOn(classId, pupil, signal) {
  const found = await themesOf(classId, { pupil }, signal);
  if (!found.themes.length) return { ...found, examples: [] };
  /** @type {{items: import("api").PupilMistake[]}} */
  const { items } = await get(`classes/${classId}/mistakes`, { pupil, limit: CANDIDATES }, signal);
  const worst = found.themes.flatMap(({ theme }) => items.find((it) => it.theme === theme) ?? []).slice(0, EXAMPLES);
  const examples = await Promise.all(worst.map((mistake) => inWords(mistake, signal)));
  return { ...found, examples: examples.flat() };
}

/**
 * None from a deal that others are still playing, since the sheet goes to the pupil.
 * @param {import("api").PupilMistake} mistake @param {AbortSignal} signal @returns {Promise<Example[]>}
 */
async function inWords(mistake, signal) {
  /** @type {import("api").Game} */
  const game = await get(`games/${mistake.game}`, {}, signal);
  if (game.embargoed) return [];
  const names = game.seats.map(({ name }) => name);
  const [{ decisions }, words] = await Promise.all([
    new Recording(game, null, signal).analysis(),
    wordsFor(game.ruleset, names),
  ]);
  const decision = decisions.find(({ seq }) => seq === mistake.seq);
  if (!decision?.why) return [];
  const [played, better, why] = [decision.move_text, decision.best_text, decision.why].map((text) =>
    words.rename(t(text.en, text.zh), game.seats),
  );
  return [{ mistake, game: words.say("name"), played, better, why }];
}
