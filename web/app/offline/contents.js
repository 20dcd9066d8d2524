// What the server, or the `fupan` program, has put in this page. `src/html` writes it.

import { unpack } from "../checker/packed.js";
import { language } from "../core/i18n.js";
import { Words } from "../core/words.js";

/** @param {string} id */
const textOf = (id) => document.getElementById(id)?.textContent ?? "";

/** By ruleset and language. @type {Map<string, Record<string, Record<string, string>>>} */
const CATALOGUES = new Map(Object.entries(JSON.parse(textOf("fupan-catalogues"))));

/** The replay or the archive. */
export const ownFile = () => unpack(textOf("fupan-file"));

/** Undefined for a game whose catalogue is not here. @param {{header: {ruleset: string}, names: (string | null)[]}} game */
export function wordsOf({ header, names }) {
  const texts = CATALOGUES.get(header.ruleset)?.[language()];
  return texts && new Words(texts, names);
}

/** A line of JSON for each step of play. Undefined if they were left out. @param {string} game */
export async function picturesOf(game) {
  const packed = textOf(`fupan-pictures-${game}`);
  return packed ? (await (await unpack(packed)).text()).trimEnd().split("\n") : undefined;
}
