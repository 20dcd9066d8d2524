// What the entrants are called.

import { localName } from "../../../core/i18n.js";

/** @typedef {(entrant: string) => string} NameOf */

/** @param {import("api").Tournament} tournament @returns {NameOf} */
export function namesIn({ entrants }) {
  const names = new Map(entrants.map(({ id, name }) => [id, localName(name)]));
  return (entrant) => names.get(entrant) ?? "?";
}
