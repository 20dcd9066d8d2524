// Events whose games are between two teams. At tables partners change, and in the other formats the teams are fixed.

import { groupBy } from "../../core/group-by.js";
import { t } from "../../core/i18n.js";
import { me } from "../../core/session.js";
import { listOf } from "./wording.js";

/** @typedef {import("api").Tournament} Tournament @typedef {import("api").Entrant} Entrant */

/** @param {Tournament} tournament */
export const hasTeams = ({ sides }) => sides.length > 0;

/** @param {Tournament} tournament */
export const hasFixedTeams = (tournament) => hasTeams(tournament) && tournament.plan.format !== "tables";

export const versus = () => t("vs", "对");

/** A table's two sides. Undefined for a bye, and without teams. @param {Tournament} tournament @param {string[]} entrants By seat. */
export const sidesAt = ({ sides }, entrants) =>
  sides.length && entrants.length > 1 ? sides.map((seats) => seats.map((seat) => entrants[seat])) : undefined;

/** The others at a table. @param {Tournament} tournament @param {string[]} entrants By seat. @param {string} entrant */
export function companyOf(tournament, entrants, entrant) {
  const side = sidesAt(tournament, entrants)?.find((it) => it.includes(entrant)) ?? [entrant];
  return { partners: side.filter((it) => it !== entrant), opponents: entrants.filter((it) => !side.includes(it)) };
}

/** @type {WeakMap<Entrant[], Map<string, string | null>>} */
const teamsByEntrant = new WeakMap();

/** An entrant's fixed team. @param {Tournament} tournament @param {string} entrant */
export function teamOf({ entrants }, entrant) {
  const teams = teamsByEntrant.get(entrants) ?? new Map(entrants.map(({ id, team }) => [id, team]));
  teamsByEntrant.set(entrants, teams);
  return teams.get(entrant) ?? undefined;
}

/** Its team's name, or else its players'. @param {Tournament} tournament @param {string[]} side @param {(entrant: string) => string} nameOf */
export const sideName = (tournament, side, nameOf) => teamOf(tournament, side[0]) ?? listOf(side.map(nameOf));

/** The fixed teams by seed, each with its members in the order of entry. @param {Tournament} tournament */
export function teamsIn({ entrants }) {
  const groups = groupBy(
    entrants.filter(({ team }) => team !== null),
    ({ team }) => String(team),
  );
  const teams = [...groups].map(([name, members]) => ({ name, members }));
  const bestSeed = (/** @type {{members: Entrant[]}} */ { members }) => Math.min(...members.map(({ seed }) => seed));
  return teams.sort((one, other) => bestSeed(one) - bestSeed(other));
}

/**
 * The event as if each fixed team were one entrant, under the id of its first member, as in the tie-breaks.
 * @param {Tournament} tournament @returns {Tournament}
 */
export function byTeam(tournament) {
  if (!hasFixedTeams(tournament)) return tournament;
  const teams = teamsIn(tournament);
  const firsts = new Map(teams.flatMap(({ members }) => members.map(({ id }) => [id, members[0].id])));
  const firstOf = (/** @type {string} */ entrant) => firsts.get(entrant) ?? entrant;
  const entrants = teams.map(({ name, members }, place) => ({
    ...members[0],
    name,
    seed: place + 1,
    player: members.find(({ player }) => player === me()?.id)?.player ?? null,
    program: false,
    withdrawn: members.filter(({ withdrawn }) => !withdrawn).length < tournament.sides[0].length,
  }));
  /** @param {import("api").RoundTable} table */
  function ofTeams(table) {
    const sides = table.entrants.length > 1 ? tournament.sides : [[0]];
    const { points } = table;
    return {
      ...table,
      entrants: sides.map(([seat]) => firstOf(table.entrants[seat])),
      points: points && sides.map((seats) => Math.max(...seats.map((seat) => points[seat]))),
      winner: table.winner && firstOf(table.winner),
      forfeited: [...new Set(table.forfeited.map(firstOf))],
    };
  }
  const rounds = tournament.rounds.map((round) => ({
    ...round,
    // A team's bye is a table for each member.
    tables: [...groupBy(round.tables.map(ofTeams), ({ entrants }) => entrants[0]).values()].map(([first]) => first),
    sitting_out: round.sitting_out.map((it) => ({ ...it, entrant: firstOf(it.entrant) })),
  }));
  return { ...tournament, entrants, rounds };
}

/** Who go through from a table of a knockout. @param {Tournament} tournament @param {import("api").RoundTable} table */
export const winnersAt = (tournament, { entrants, winner }) =>
  winner ? [winner, ...companyOf(tournament, entrants, winner).partners] : [];
