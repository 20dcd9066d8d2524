// How the app presents each game. This is the only file that knows which games have a folder here. Whatever a game's
// folder does not give, or all of it for a game with no folder, is generic.

import { styled } from "../core/dom.js";
import generic from "./generic/index.js";
import hiddenJungle from "./hidden-jungle/index.js";
import jungle from "./jungle/index.js";
import knightRace from "./knight-race/index.js";
import sanguosha from "./sanguosha/index.js";

/**
 * @typedef {import("../core/words.js").Words} Words
 * @typedef {import("./table.js").Source} Source
 *
 * @typedef {object} Presentation What `RULESET/index.js` exports, in whole or in part. Most pages load every game's,
 *   so what is large is imported on demand.
 * @property {(ruleset: string) => {background: string, shapes: SVGElement[]}} emblem See `emblem-parts.js`.
 * @property {boolean} hasSecrets Whether players who share a device must hide the screen from each other.
 * @property {(words: Words) => Mode[]} modes The values of an option `mode`, if it has that and `packs`. For a number of
 *   seats, the first that allows it is the default.
 * @property {(words: Words) => Record<string, OptionLabel>} optionLabels By option, in the order of the form.
 * @property {() => Promise<{default: new (source: Source) => import("./table.js").Table}>} loadTable
 * @property {() => Promise<Rules>} loadRules
 *
 * @typedef {object} OptionLabel
 * @property {string} label
 * @property {string} [noun] What the option is, where `label` says what to do.
 * @property {string} [hint]
 * @property {(part: string) => string} [name] Names one of the option's values or fields.
 * @property {number} [seats] The option is offered only for this many.
 * @property {string} [mode] The option is offered only in this one.
 * @property {(variant: Variant, all: string[]) => {offered: string[], usual: string[]}} [valuesIn] For a list whose values
 *   depend on the variant.
 * @property {(variant: Variant, values: string[]) => boolean} [isUsualIn] Whether that list goes without saying.
 *
 * @typedef {object} Mode The catalogue has `mode.ID` and `about_mode.ID`, and for each pack `pack.ID` and `about_pack.ID`.
 * @property {string} id
 * @property {[fewest: number, most: number]} seats
 * @property {string[]} packs Those that it allows.
 * @property {string[]} usualPacks
 * @property {number[][]} teams Each one's seats.
 * @property {(seat: number) => string} [placeOf] What a seat is in its team.
 *
 * @typedef {{mode?: string, packs?: string[]}} Variant Those two options, with their defaults filled in.
 *
 * @typedef {[title: string, ...paragraphs: string[]]} ProseSection
 *
 * @typedef {object} Rules
 * @property {(ruleset: import("api").Ruleset) => ProseSection[]} prose For somebody who has never played.
 * @property {(words: Words, ruleset: import("api").Ruleset) => HTMLElement[]} reference What each card or piece does.
 */

/** @type {Map<string, Partial<Presentation>>} */
const PRESENTATIONS = new Map([
  ["hidden-jungle", hiddenJungle],
  ["jungle", jungle],
  ["knight-race", knightRace],
  ["sanguosha", sanguosha],
]);

/** The game that the campaign teaches. The API does not name it. */
export const CAMPAIGN = {
  ruleset: "sanguosha",
  loadCardGuide: () => styled(import("./sanguosha/card-guide.js")),
  loadGeneralGuide: () => styled(import("./sanguosha/general-guide.js")),
};

/** @param {string} ruleset @returns {Presentation} */
export const presentationOf = (ruleset) => ({ ...generic, ...PRESENTATIONS.get(ruleset) });

/** @param {{ruleset: string}} game */
export const hasSecrets = ({ ruleset }) => presentationOf(ruleset).hasSecrets;

/** @param {Source} source */
export async function tableFor(source) {
  const { default: GameTable } = await styled(presentationOf(source.game.ruleset).loadTable());
  return new GameTable(source);
}
