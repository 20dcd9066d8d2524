// Who plays with whom.

import { teamName } from "../core/words.js";
import { presentationOf } from "../tables/presentation.js";

/** @typedef {import("../core/words.js").Words} Words */

/**
 * A seat's team and its place in it, such as "Cold · Leader". Undefined if it has no team.
 * @param {number} seat @param {Pick<import("../tables/presentation.js").Mode, "teams" | "placeOf"> | undefined} mode
 * @param {Words} words
 */
export function teamAndPlace(seat, mode, words) {
  const team = mode?.teams.findIndex((seats) => seats.includes(seat)) ?? -1;
  return team < 0 ? undefined : [teamName(words, team), mode?.placeOf?.(seat)].filter(Boolean).join(" · ");
}

/** For `teamAndPlace`. @param {{ruleset: string, options: object, teams: number[][]}} game @param {Words} words */
export function modeOf({ ruleset, options, teams }, words) {
  const mode = presentationOf(ruleset)
    .modes(words)
    .find(({ id }) => id === Object(options).mode);
  return { teams, placeOf: mode?.placeOf };
}
