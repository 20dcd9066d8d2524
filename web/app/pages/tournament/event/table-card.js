// One table of a round: who sits there, the score, and its games.

import { h } from "../../../core/dom.js";
import { localReason, t } from "../../../core/i18n.js";
import { score } from "../standings/points.js";
import { sidesAt, teamOf, versus, winnersAt } from "../teams.js";
import { tableNoShowsButton } from "./no-shows.js";
import { roleName } from "./roles.js";
import { rulingButtons } from "./rulings.js";
import { awaitedIn, isOpen, tableName } from "./view.js";

/**
 * @typedef {import("./view.js").View} View @typedef {import("./view.js").Game} Game
 * @typedef {import("./view.js").Table} Table
 * @typedef {{view: View, games: import("./round-games.js").RoundGames, words: import("../../../core/words.js").Words}} Context
 */

const MOST_GAMES_LISTED = 3;

/** @param {Context} context @param {Table} table */
export function tableCard(context, table) {
  const { view } = context;
  const games = view.gamesAt(table);
  const isMine = view.mine && table.entrants.includes(view.mine.id);
  return h(
    "li",
    { key: `${table.round} ${table.number}` },
    h(
      "div",
      { class: "row spread" },
      h("h3", {}, table.games.length ? tableName(table.number) : t("Bye", "轮空")),
      isMine && h("span", { class: "badge lit" }, t("You", "你")),
      view.organising && tableNoShowsButton(view, table),
    ),
    bySide(view, table.entrants, (entrant) => side(context, table, games, entrant)),
    gameLines(context, table, games),
  );
}

/**
 * A line for each of a table's entrants, team by team if it has teams.
 * @param {View} view @param {string[]} entrants By seat. @param {(entrant: string) => HTMLElement} line
 */
export function bySide({ tournament }, entrants, line) {
  const sides = sidesAt(tournament, entrants) ?? [entrants];
  return sides.flatMap((side, place) => {
    const team = teamOf(tournament, side[0]);
    const lead = place > 0 && h("span", { class: "soft" }, versus(), " ");
    const heading =
      (lead || team) && h("p", { class: "small side", key: `side ${place}` }, lead, team && h("bdi", {}, team));
    return [heading, ...side.map(line)];
  });
}

/** @param {Game} game @param {string} entrant */
const pointsIn = ({ points, entrants }, entrant) => points?.[entrants.indexOf(entrant)] ?? 0;

/** @param {Context} context @param {Table} table @param {Game[]} games @param {string} entrant */
function side({ view, words }, table, games, entrant) {
  const counted = games.filter(({ points, replaced, kind }) => points && !replaced && kind !== "play_off");
  const soFar = counted.length ? counted.reduce((sum, game) => sum + pointsIn(game, entrant), 0) : undefined;
  const points = table.points?.[table.entrants.indexOf(entrant)] ?? soFar;
  const withRoles = games.findLast(({ roles }) => roles);
  const role = withRoles?.roles?.[withRoles.entrants.indexOf(entrant)];
  const notes = [
    role && roleName(words, role),
    table.forfeited.includes(entrant) && t("Forfeited", "弃权"),
    winnersAt(view.tournament, table).includes(entrant) && outcomeOfWinning(view, table),
  ];
  return h(
    "p",
    { class: "score" },
    h(
      "span",
      {},
      h("bdi", {}, view.name(entrant)),
      notes.map((note) => note && [" ", h("span", { class: "badge" }, note)]),
    ),
    points !== undefined && h("strong", {}, score(points)),
  );
}

/** @param {View} view @param {Table} table */
function outcomeOfWinning(view, { round }) {
  const isFinal = round === view.tournament.total_rounds && view.tournament.rounds[round - 1].tables.length === 1;
  return isFinal ? t("Champion", "冠军") : t("Goes through", "晋级");
}

/** Many games, or those of a large round, are folded away. @param {Context} context @param {Table} table @param {Game[]} games */
function gameLines(context, table, games) {
  const count = table.games.length;
  const isUnfolded = context.games.isUnfolded(table);
  const line = (/** @type {Game} */ game) => gameLine(context, table, game);
  if (count <= MOST_GAMES_LISTED && games.length === count) return games.map(line);
  const current = games.find(({ status }) => status === "playing") ?? games.find(isOpen);
  const pressing = games.filter((game) => game === current || (game.damaged && !game.corrected));
  const over = games.filter((game) => !isOpen(game)).length;
  const summary = games.length
    ? t(`Games: ${over} of ${count} over`, `对局：共 ${count} 局，已结束 ${over} 局`)
    : t(count === 1 ? "The game" : `The ${count} games`, count === 1 ? "查看对局" : `查看 ${count} 局对局`);
  /** @param {Event} event */
  const ontoggle = ({ currentTarget }) =>
    context.games.unfold(table, /** @type {HTMLDetailsElement} */ (currentTarget).open);
  return [
    ...(isUnfolded ? [] : pressing.map(line)),
    h(
      "details",
      { class: "games", open: isUnfolded, ontoggle },
      h("summary", { class: "small" }, summary),
      isUnfolded && h("div", {}, games.map(line)),
    ),
  ];
}

/** Empty for a table's only game. @param {Table} table @param {Game} game */
function titleOf({ games }, { id, kind, replaced }) {
  const nth = games.indexOf(id) + 1;
  if (kind === "play_on") return t("Playing on", "续赛");
  if (kind === "play_off") return t(`Game ${nth}, play-off`, `第 ${nth} 局（加赛）`);
  return games.length > 1 && !replaced ? t(`Game ${nth}`, `第 ${nth} 局`) : "";
}

/** @param {Context} context @param {Table} table @param {Game} game */
function gameLine(context, table, game) {
  const { view } = context;
  const title = titleOf(table, game);
  // In the table's order, whoever sat first.
  const hasScore = game.points && game.kind !== "play_on";
  const scorers = sidesAt(view.tournament, table.entrants)?.map(([first]) => first) ?? table.entrants;
  const points = hasScore ? ` (${scorers.map((it) => score(pointsIn(game, it))).join("–")})` : "";
  const text = [title && t(`${title}${points}: `, `${title}${points}：`), state(context, game)];
  const name = [tableName(table.number), title].filter(Boolean).join(t(", ", "，"));
  // Opening a game of one's own would join it.
  const href = `#/game/${game.id}${game.status === "waiting" ? "?look" : ""}`;
  const { correction } = game;
  const reason = correction?.reason && localReason(correction.reason);
  return h(
    "div",
    { class: "game-state small", key: `state ${game.id}` },
    game.damaged ? h("span", { class: "bad" }, text) : h("a", { key: game.id, href }, text),
    view.organising && h("span", { class: "acts" }, rulingButtons(view, game, name)),
    reason && h("p", { class: "soft" }, view.organiserName(correction.by), t(": ", "："), h("bdi", {}, reason)),
  );
}

/** @param {Context} context @param {Game} game */
function state({ view, games }, game) {
  if (game.damaged) {
    return game.corrected
      ? t("Damaged, and written off", "记录损坏，已作废")
      : t("Damaged: an organiser must give it points", "记录损坏：须由组织者给定积分");
  }
  if (game.corrected) return t("Corrected by an organiser", "组织者已改判");
  if (game.replaced) return t("Called off for a no-show", "因有人缺席而取消");
  if (game.status === "aborted") return t("Not played", "未进行");
  if (game.outcome && !game.played) return t("Forfeit", "弃权");
  if (game.outcome) return game.outcome.reason === "ruling" ? t("Adjudicated", "已裁定") : t("Over", "已结束");
  if (game.paused) return t("Paused", "已暂停");
  if (game.status === "playing") return t("In play", "进行中");
  // Only the stream tells of arrivals.
  if (!games.isLive(game)) return t("No result yet", "尚无结果");
  const who = view.names(awaitedIn(game));
  return t(`Waiting for ${who}`, `等待${who}`);
}
