// Sanguosha's offers of generals, its drafts, and Zuo Ci's forms.

import { demand } from "../findings.js";
import { isSame } from "../hashes.js";
import { LORDS, poolOf } from "./sanguosha-deck.js";

/**
 * @typedef {import("../record.js").Tagged} Happening
 * @typedef {import("../luck.js").Luck & {generalsTaken: string[], lord: number}} Game
 */

/** How many each seat is offered, by mode. @type {Map<string, number>} */
const OFFERED = new Map([
  ["identity", 3],
  ["2v2", 5],
]);
const OFFERED_TO_THE_LORD = 2;
/** How a draft's generals are shared out, by mode. A lot with no seat lies face up. @type {Map<string, {seat?: number, size: number}[]>} */
const LOTS = new Map([
  ["3v3", [{ size: 16 }]],
  ["1v1", [{ seat: 0, size: 3 }, { seat: 1, size: 3 }, { size: 6 }]],
]);

/** @param {string[]} shown @param {string[]} due */
const areSame = (shown, due) => isSame([...shown].sort(), [...due].sort());

/** @param {Game} game */
const freeGenerals = ({ options, generalsTaken }) => poolOf(options).filter((it) => !generalsTaken.includes(it));

/** @param {Game} game @param {Happening[]} offers */
function checkOffers(game, offers) {
  const isForTheLord = offers[0].seat === game.lord;
  const free = freeGenerals(game);
  const certain = free.filter((general) => isForTheLord && LORDS.includes(general));
  const rest = game.draw("generals").shuffle(free.filter((general) => !certain.includes(general)));
  const most = OFFERED.get(game.options.mode);
  const each = isForTheLord ? OFFERED_TO_THE_LORD : Math.min(most ?? 0, Math.floor(rest.length / offers.length));
  for (const { generals } of [...offers].sort((one, other) => one.seat - other.seat)) {
    demand(
      most && areSame(generals, [...certain, ...rest.splice(0, each)]),
      "The generals offered are not those that the shuffle gave.",
      "候选武将与应有的随机结果不符。",
    );
  }
}

/** @param {Game} game @param {Happening[]} lots */
function checkDraft(game, lots) {
  const order = game.draw("generals").shuffle(freeGenerals(game));
  const due = (LOTS.get(game.options.mode) ?? []).map(({ seat, size }) => ({ seat, generals: order.splice(0, size) }));
  demand(
    lots.length === due.length &&
      lots.every(({ seat, generals }, place) => seat === due[place].seat && areSame(generals, due[place].generals)),
    "The generals of the draft are not those that the shuffle gave.",
    "选将时的武将与应有的随机结果不符。",
  );
  game.generalsTaken.push(...due.flatMap(({ generals }) => generals));
}

/** @param {Game} game @param {Happening} drawn */
function checkForms(game, { generals, count }) {
  const due = game.draw("forms").shuffle(freeGenerals(game)).slice(0, count);
  demand(areSame(generals, due), "The forms are not those that the shuffle gave.", "化身牌与应有的随机结果不符。");
  game.generalsTaken.push(...due);
}

/** @param {Game} game @param {Happening[]} happenings An entry's. @param {import("../luck.js").Tally} tally */
export function followGenerals(game, happenings, tally) {
  const ofType = (/** @type {string[]} */ ...types) => happenings.filter(({ type }) => types.includes(type));
  game.generalsTaken.push(...ofType("general_revealed").map(({ general }) => general));
  const offers = ofType("generals_offered");
  if (offers.length) {
    checkOffers(game, offers);
    tally.count();
  }
  const lots = ofType("generals_dealt", "draft_laid_out");
  if (lots.length) {
    checkDraft(game, lots);
    tally.count();
  }
  for (const drawn of ofType("forms_drawn")) {
    checkForms(game, drawn);
    tally.count();
  }
}
