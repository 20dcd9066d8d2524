// The games whose luck can be followed. Each is written from what docs/games says of its chance.

import { Luck } from "../luck.js";
import { Proofs } from "../proofs.js";
import { HiddenJungleLuck } from "./hidden-jungle.js";
import { KnightRaceLuck } from "./knight-race.js";
import { SanguoshaLuck } from "./sanguosha.js";

/**
 * @typedef {import("../record.js").Replay} Replay
 *
 * @typedef {object} Hooks Each game has those that it needs.
 * @property {(step: import("../luck.js").Step, tally: import("../luck.js").Tally) => void} [follow]
 * @property {(plies: {move?: {type: string}}[]) => void} [countDrawsIn] For the moves that a fork inherits.
 * @property {() => void} [shuffleUnseen] For a game with a pile, whose forks need the replay that they came from.
 * @property {() => boolean} [hasUntestedShuffle]
 *
 * @typedef {Luck & Hooks} GamesLuck
 */

/** Version 1 of the rules of each. @type {Record<string, new (header: Replay["header"], key: Uint8Array) => GamesLuck>} */
const GAMES = {
  "hidden-jungle": HiddenJungleLuck,
  jungle: Luck,
  "knight-race": KnightRaceLuck,
  sanguosha: SanguoshaLuck,
};

/** @param {Replay["header"]} header */
export const gameOf = ({ ruleset, rules_version }) =>
  rules_version === 1 && Object.hasOwn(GAMES, ruleset) ? GAMES[ruleset] : undefined;

/** Yet to be followed. An added game may call any move a pass. @param {Replay} replay */
export const proofsOf = (replay) =>
  replay.header.signed ? new Proofs(replay, (move) => !gameOf(replay.header) || move.type === "pass") : undefined;
