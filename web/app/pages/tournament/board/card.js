// One table on the board.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { score } from "../standings/points.js";
import { sidesAt, teamOf, winnersAt } from "../teams.js";
import { nthGame } from "../wording.js";
import { clockFace } from "./clocks.js";

/**
 * @typedef {import("api").TournamentGame} TournamentGame
 * @typedef {import("api").RoundTable} Table
 * @typedef {object} Context
 * @property {import("./names.js").NameOf} nameOf
 * @property {import("../../../core/words.js").Words} words
 * @property {import("api").Tournament} tournament
 * @property {boolean} paused Whether the whole event is.
 */

/** @param {number} number */
export const tableKey = (number) => `table-${number}`;

/**
 * A table of several games shows the one that is being played, and the points of all.
 * @param {number} number @param {Table} table @param {TournamentGame[]} games Its own, or none until they are known.
 * @param {Context} context
 */
export function tableCard(number, table, games, context) {
  if (!table.games.length) return idleCard(table.entrants[0], table.points?.[0], t("Bye", "轮空"), context);
  const game =
    games.find((it) => it.status === "playing") ?? games.find((it) => it.status === "waiting") ?? games.at(-1);
  const scored = games.filter((it) => it.points && it.kind !== "play_off" && !it.replaced);
  /** @param {string} entrant */
  const pointsSoFar = (entrant) =>
    scored.reduce((sum, it) => sum + (it.points?.[it.entrants.indexOf(entrant)] ?? 0), 0);
  const points = table.points ?? (scored.length ? table.entrants.map(pointsSoFar) : undefined);
  const leaders = leadersAt(context.tournament, table);
  const sides = sidesAt(context.tournament, table.entrants);
  const lines = (sides?.flat() ?? table.entrants).map((entrant) => {
    const place = table.entrants.indexOf(entrant);
    const team = teamOf(context.tournament, entrant);
    const seat = game?.entrants.indexOf(entrant) ?? -1;
    const isAwaited = game && !game.outcome && game.waiting_for.includes(seat);
    const isTimed = game?.status === "playing" && game.clocks && seat >= 0;
    const isAbsent = table.forfeited.includes(entrant) || (game && seat < 0);
    return h(
      "span",
      {
        class: ["player", leaders.includes(entrant) && "ahead", entrant === sides?.[1][0] && "other-side"]
          .filter(Boolean)
          .join(" "),
      },
      h("span", { class: "name" }, context.nameOf(entrant), team && h("span", { class: "soft small" }, ` · ${team}`)),
      isAwaited && awaitedBadge(game),
      isAbsent && h("span", { class: "badge absent" }, t("Forfeited", "弃权")),
      isTimed && clockFace(game.id, seat),
      points && h("span", { class: "points" }, score(points[place])),
    );
  });
  const notes = game ? [nthGame(game, games), stateOf(game, context)] : [];
  return h(
    "a",
    {
      class: `table-card ${game?.status ?? ""}`,
      key: tableKey(number),
      href: `#/game/${game?.id ?? table.games[0]}?look`,
    },
    h("span", { class: "number" }, h("span", { class: "unseen" }, t("Table ", "桌号 ")), number),
    h("span", { class: "lines" }, lines, h("span", { class: "state" }, notes.filter(Boolean).join(" · "))),
  );
}

/** @param {import("api").Tournament} tournament @param {Table} table */
function leadersAt(tournament, table) {
  const { entrants, points, winner } = table;
  if (winner) return winnersAt(tournament, table);
  const best = points && Math.max(...points);
  const leaders = entrants.filter((_, place) => points?.[place] === best);
  return leaders.length < entrants.length ? leaders : [];
}

/** For one who has no game. @param {string} entrant @param {number | undefined} points @param {string} why @param {Context} context */
export function idleCard(entrant, points, why, { nameOf }) {
  const line = h(
    "span",
    { class: "player" },
    h("span", { class: "name" }, nameOf(entrant)),
    points !== undefined && h("span", { class: "points" }, score(points)),
  );
  return h(
    "div",
    { class: "table-card bye", key: entrant },
    h("span", { class: "number", "aria-hidden": "true" }, "–"),
    h("span", { class: "lines" }, line, h("span", { class: "state" }, why)),
  );
}

/** @param {TournamentGame} game */
function awaitedBadge({ status, paused }) {
  if (status === "waiting") return h("span", { class: "badge absent" }, t("Not joined", "未入座"));
  return !paused && h("span", { class: "badge lit" }, t("To move", "轮到"));
}

/** @param {TournamentGame} game @param {Context} context */
function stateOf({ outcome, corrected, paused, status, played, damaged }, { words, paused: isAllPaused }) {
  if (corrected) return t("Result set by the organiser", "成绩由组织者判定");
  if (damaged) return t("Damaged: the organiser will decide", "记录损坏，待组织者处理");
  if (outcome && !played) return t("Not played", "没有进行");
  if (outcome) return t("Over: ", "已结束：") + words.say(`reason.${outcome.reason}`);
  if (paused || isAllPaused) return t("Paused", "已暂停");
  return status === "waiting" ? t("Waiting to start", "等待开始") : t("Playing", "对局中");
}
