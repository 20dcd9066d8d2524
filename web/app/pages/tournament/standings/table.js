// The standings as a table, in which every tie-break opens to its arithmetic.

import { ask } from "../../../components/dialogs.js";
import { interval, intervalName } from "../../../components/interval.js";
import { programMark } from "../../../components/program-mark.js";
import { column, resultsTable } from "../../../components/results-table.js";
import { h } from "../../../core/dom.js";
import { groupBy } from "../../../core/group-by.js";
import { localName, t } from "../../../core/i18n.js";
import { namesIn } from "../board/names.js";
import { myEntrant } from "../listing.js";
import { byTeam, hasFixedTeams, teamsIn } from "../teams.js";
import { listOf } from "../wording.js";
import { arithmetic } from "./arithmetic.js";
import { score } from "./points.js";
import { describe, tieBreaksOf, valueOf } from "./tie-breaks.js";

/** @typedef {import("api").Tournament} Tournament @typedef {import("api").Standing} Standing */

/** With fewer games than this, an interval is too wide to say anything. */
const GAMES_OF_A_LEAGUE = 4;

/** @param {Tournament} tournament @param {Standing[]} standings */
export function isLeague({ plan, entrants }, standings) {
  const isLong = plan.games_per_pairing >= GAMES_OF_A_LEAGUE || entrants.some(({ program }) => program);
  return isLong && standings.some((it) => it.score);
}

/** A phone has room for the short form alone. @param {{name: string, short: string}} label */
function heading({ name, short }) {
  return h(
    "th",
    { scope: "col", "aria-label": name },
    h("span", { class: "long" }, name),
    h("span", { class: "short" }, short),
  );
}

/** What a reader should know of how these points came. @param {Standing} standing */
function remarks({ forfeits_won, forfeits_lost, byes, requested_byes }) {
  return [
    forfeits_won > 0 && t(`won by forfeit: ${forfeits_won}`, `不战而胜 ${forfeits_won} 次`),
    forfeits_lost > 0 && t(`forfeited: ${forfeits_lost}`, `弃权 ${forfeits_lost} 次`),
    byes > 0 && t(`byes: ${byes}`, `轮空 ${byes} 次`),
    requested_byes > 0 && t(`sat out: ${requested_byes}`, `请假 ${requested_byes} 轮`),
  ];
}

/** @param {Standing} standing @param {import("api").Entrant | undefined} entrant @param {boolean} isMine */
function nameCell(standing, entrant, isMine) {
  const { name, withdrawn, corrected, rating, club } = standing;
  const labels = [
    isMine && t("You", "你"),
    withdrawn && t("Withdrawn", "已退赛"),
    corrected && t("Corrected", "有更正"),
  ];
  const badges = [programMark(entrant), ...labels.map((label) => label && h("span", { class: "badge" }, label))];
  const details = [rating !== null && t(`rated ${rating}`, `等级分 ${rating}`), club, ...remarks(standing)].filter(
    Boolean,
  );
  return h(
    "th",
    { scope: "row", class: "who" },
    localName(name),
    badges.flatMap((badge) => (badge ? [" ", badge] : [])),
    details.length > 0 && h("div", { class: "soft details" }, details.join(" · ")),
  );
}

/** A line for each fixed team, with its members where an entrant's club would be. @param {Tournament} tournament @param {Standing[]} standings */
export function teamTable(tournament, standings) {
  const nameOf = namesIn(tournament);
  const asTeams = byTeam(tournament);
  const teams = new Map(
    teamsIn(tournament).map(({ name, members }, place) => [name, { members, ...asTeams.entrants[place] }]),
  );
  const lines = [...groupBy(standings, ({ team }) => team ?? "")].flatMap(([name, ofMembers]) => {
    const team = teams.get(name);
    if (!team) return [];
    const club = listOf(team.members.map(({ id }) => nameOf(id)));
    const corrected = ofMembers.some((it) => it.corrected);
    return [{ ...ofMembers[0], entrant: team.id, name, withdrawn: team.withdrawn, rating: null, club, corrected }];
  });
  const none = h("p", { class: "soft" }, t("No team has been formed yet.", "还没有组建任何队伍。"));
  return lines.length ? standingsTable(asTeams, lines) : none;
}

/** @param {Tournament} tournament @param {Standing[]} standings */
export function standingsTable(tournament, standings) {
  const { plan, rounds } = tournament;
  const { applied, unused } = tieBreaksOf(tournament);
  const kinds = [...applied, ...unused];
  const isKnockout = plan.format === "knockout";
  const hasScores = isLeague(tournament, standings);
  const mine = myEntrant(tournament)?.id;
  const entrants = new Map(tournament.entrants.map((it) => [it.id, it]));

  /** @param {Standing} standing @param {import("./tie-breaks.js").Kind} kind */
  function tieBreak(standing, kind) {
    const who = localName(standing.name);
    const what = describe(kind, plan).name;
    const title = t(`${what} of ${who}`, `${who}的${what}`);
    const value = score(valueOf(standing, kind));
    const onclick = () => ask(title, h("div", { class: "stack arithmetic" }, arithmetic(kind, standing, tournament)));
    const key = `${standing.entrant} ${kind}`;
    return h(
      "td",
      { class: "tie-break" },
      h("button", { key, "aria-label": `${title}: ${value}`, "aria-haspopup": "dialog", onclick }, value),
    );
  }

  /** @param {Standing} standing */
  function reached({ round_reached }) {
    const isChampion = tournament.status === "finished" && (round_reached ?? 0) > tournament.total_rounds;
    return isChampion ? t("Winner", "冠军") : round_reached || "–";
  }

  /** @param {Standing} standing */
  function row(standing) {
    const isMine = standing.entrant === mine;
    return h(
      "tr",
      { class: isMine && "mine", key: standing.entrant },
      h("td", { class: "rank" }, rounds.length ? standing.rank : "–"),
      nameCell(standing, entrants.get(standing.entrant), isMine),
      isKnockout && h("td", {}, reached(standing)),
      h("td", { class: "points" }, score(standing.points)),
      hasScores && h("td", {}, interval(standing.score)),
      kinds.map((kind) => tieBreak(standing, kind)),
    );
  }

  const headings = [
    heading({ name: t("Rank", "名次"), short: "#" }),
    column(hasFixedTeams(tournament) ? t("Team", "队伍") : t("Name", "姓名"), "who"),
    isKnockout && heading({ name: t("Round reached", "晋级轮次"), short: t("Rd", "轮次") }),
    heading({ name: t("Points", "积分"), short: t("Pts", "积分") }),
    hasScores && column(intervalName()),
    ...kinds.map((kind) => heading(describe(kind, plan))),
  ];
  return resultsTable(t("Standings", "名次"), headings, standings.map(row));
}
