// What has happened lately. A view says only how things stand, so the table remembers how they came to.

/** @typedef {import("api").Happening} Happening */

const MOST_KEPT = 60;

/** @param {Happening[]} trail @param {Happening[]} happenings */
export function extended(trail, happenings) {
  // Earlier sentences would be told of the new general.
  const start = happenings.some(({ type }) => type === "general_revealed") ? [] : trail;
  return [...start, ...happenings.filter(({ type }) => type !== "passed")].slice(-MOST_KEPT);
}

/** @param {Happening[]} trail */
export const thisTurn = (trail) => trail.slice(trail.findLastIndex(({ type }) => type === "turn_began") + 1);

/** @param {Happening} happening @param {import("./context.js").Context} context */
export const tell = (happening, { words, players }) =>
  (happening.type.startsWith("general") ? players : words).happening(happening);
