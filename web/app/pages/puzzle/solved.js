// Which of their own mistakes somebody has put right. The server keeps no such record, so this browser does.

import { me } from "../../core/session.js";
import { recall, remember } from "../../core/storage.js";

/** @typedef {{game: string, seq: number}} Source */

const MOST_KEPT = 500;

const drawer = () => `solved ${me()?.id}`;

/** @param {Source} mistake */
const keyOf = ({ game, seq }) => `${game} ${seq}`;

/** @returns {string[]} */
const solved = () => recall(drawer()) ?? [];

/** @param {Source} mistake */
export function noteSolved(mistake) {
  remember(drawer(), [...new Set([...solved(), keyOf(mistake)])].slice(-MOST_KEPT));
}

/** @template {Source} Mistake @param {Mistake[]} mistakes */
export function unsolved(mistakes) {
  const done = new Set(solved());
  return mistakes.filter((it) => !done.has(keyOf(it)));
}
