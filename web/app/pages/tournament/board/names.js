// What the entrants are called.

import { namesApart } from "../../../core/namesakes.js";

/** @typedef {(entrant: string) => string} NameOf */

/** @param {import("api").Tournament} tournament @returns {NameOf} */
export function namesIn({ entrants }) {
  const names = namesApart(entrants);
  return (entrant) => names(entrant) ?? "?";
}
