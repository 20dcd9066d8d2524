// One table on the board.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { score } from "../standings/points.js";
import { clockFace } from "./clocks.js";

/**
 * @typedef {import("api").TournamentGame} TournamentGame
 * @typedef {object} Context
 * @property {import("./names.js").NameOf} nameOf
 * @property {import("../../../core/words.js").Words} words
 */

/**
 * A pairing of two games shows the one that is being played, and the points of both.
 * @param {number} number @param {import("api").Round["tables"][number]} table @param {TournamentGame[]} games Its own.
 * @param {Context} context
 */
export function tableCard(number, table, games, context) {
  if (!games.length) return byeCard(table, context);
  const game =
    games.find((it) => it.status === "playing") ?? games.find((it) => !it.outcome) ?? games[games.length - 1];
  const scored = games.filter((it) => it.points);
  const pointsOf = (/** @type {string} */ entrant) =>
    scored.reduce((sum, it) => sum + (it.points?.[it.entrants.indexOf(entrant)] ?? 0), 0);
  const best = table.points ? Math.max(...table.points) : undefined;
  const decided = table.points?.some((points) => points !== best);
  const lines = game.entrants.map((entrant, seat) => {
    const awaited = !game.outcome && game.waiting_for.includes(seat);
    const timed = game.status === "playing" && Boolean(game.clocks);
    return h(
      "span",
      { class: `player${decided && pointsOf(entrant) === best ? " ahead" : ""}` },
      h("span", { class: "name" }, context.nameOf(entrant)),
      awaited && awaitedBadge(game),
      timed && clockFace(game.id, seat),
      scored.length > 0 && h("span", { class: "points" }, score(pointsOf(entrant))),
    );
  });
  const nth = games.indexOf(game) + 1;
  const notes = [
    games.length > 1 && t(`Game ${nth} of ${games.length}`, `第 ${nth} 局，共 ${games.length} 局`),
    stateOf(game, context),
  ];
  return h(
    "a",
    { class: `table-card ${game.status}`, key: `table-${number}`, href: `#/game/${game.id}` },
    h("span", { class: "number" }, h("span", { class: "unseen" }, t("Table ", "台号 ")), number),
    h("span", { class: "lines" }, lines, h("span", { class: "state" }, notes.filter(Boolean).join(" · "))),
  );
}

/** @param {import("api").Round["tables"][number]} table @param {Context} context */
function byeCard({ entrants: [entrant], points }, { nameOf }) {
  const line = h(
    "span",
    { class: "player" },
    h("span", { class: "name" }, nameOf(entrant)),
    points && h("span", { class: "points" }, score(points[0])),
  );
  return h(
    "div",
    { class: "table-card bye" },
    h("span", { class: "number", "aria-hidden": "true" }, "–"),
    h("span", { class: "lines" }, line, h("span", { class: "state" }, t("Bye", "轮空"))),
  );
}

/** @param {TournamentGame} game */
function awaitedBadge({ status }) {
  return status === "waiting"
    ? h("span", { class: "badge absent" }, t("Not joined", "未入座"))
    : h("span", { class: "badge lit" }, t("To move", "轮到"));
}

/** @param {TournamentGame} game @param {Context} context */
function stateOf({ outcome, corrected, paused, status }, { words }) {
  if (corrected) return t("Corrected by the organiser", "成绩已由组织者更正");
  if (outcome) return t("Over: ", "已结束：") + words.say(`reason.${outcome.reason}`);
  if (paused) return t("Paused", "已暂停");
  return status === "waiting" ? t("Waiting to start", "等待开始") : t("Playing", "对局中");
}
