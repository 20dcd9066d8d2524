// In a round robin with an odd field everybody has a bye in turn, so for a while some are ahead for no reason.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { byTeam } from "../teams.js";
import { score } from "./points.js";

/** Nothing, where all have had as many. @param {import("api").Tournament} tournament */
export function unevenByes(tournament) {
  const { plan, rounds, scoring } = byTeam(tournament);
  if (!plan.format.endsWith("round_robin") || !rounds.length) return undefined;
  const byes = new Map(rounds[0].tables.flatMap(({ entrants }) => entrants.map((it) => [it, 0])));
  for (const { entrants, games } of rounds.flatMap(({ tables }) => tables)) {
    if (!games.length) byes.set(entrants[0], (byes.get(entrants[0]) ?? 0) + 1);
  }
  const warning = t(
    `Some have had more byes than others, and each bye gives ${score(scoring.bye)}. So the points alone do not show who has played best.`,
    `各人轮空的次数不同，而每次轮空得 ${score(scoring.bye)} 分，所以单看积分不能说明谁下得最好。`,
  );
  return new Set(byes.values()).size > 1 ? h("p", { class: "notice small", key: "byes" }, warning) : undefined;
}
