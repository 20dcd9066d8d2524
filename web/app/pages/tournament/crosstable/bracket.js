// A knockout's rounds side by side, each pairing level with the two that feed it.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { namesIn } from "../board/names.js";
import { myEntrant } from "../listing.js";
import { score } from "../standings/points.js";
import { roundName } from "../wording.js";

/** @typedef {import("api").RoundTable} Table @typedef {import("api").Tournament} Tournament */

/**
 * Each round's tables by their place in the bracket, where a place is empty if both who were due there withdrew.
 * A round that was rearranged by hand is taken as listed, as the server takes it.
 * @param {import("api").Round[]} rounds @returns {{places: (Table | undefined)[], follows: boolean}[]}
 */
function placed(rounds) {
  /** @type {Map<string, number>} */
  let due = new Map();
  return rounds.map(({ tables }) => {
    const inherited = tables.map(({ entrants }) => {
      const place = due.get(entrants[0]) ?? -1;
      return entrants.every((entrant) => due.get(entrant) === place) ? place : -1;
    });
    const follows = inherited.every((place, nth) => place > (inherited[nth - 1] ?? -1));
    /** @type {(Table | undefined)[]} */
    const places = [];
    due = new Map();
    tables.forEach((table, nth) => {
      const place = follows ? inherited[nth] : nth;
      places[place] = table;
      for (const entrant of table.entrants) due.set(entrant, Math.floor(place / 2));
    });
    return { places, follows };
  });
}

/** @param {number} round @param {number} last */
function stageName(round, last) {
  const names = [t("Final", "决赛"), t("Semi-finals", "半决赛"), t("Quarter-finals", "四分之一决赛")];
  return names[last - round] ?? roundName(round);
}

/** @param {Tournament} tournament */
export function bracket(tournament) {
  const { id, rounds, total_rounds, status, plan, entrants } = tournament;
  const nameOf = namesIn(tournament);
  const byId = new Map(entrants.map((it) => [it.id, it]));
  const mine = myEntrant(tournament)?.id;
  const paired = placed(rounds);
  const last = Math.max(total_rounds, rounds.length);

  /** @param {string | null | undefined} entrant @param {Table} [table] */
  function side(entrant, table) {
    if (!entrant) return h("span", { class: "side soft" }, "…");
    const points = table?.games.length ? table.points?.[table.entrants.indexOf(entrant)] : undefined;
    const isThrough = table?.winner === entrant;
    return h(
      "span",
      { class: ["side", isThrough && "through", entrant === mine && "mine"].filter(Boolean).join(" ") },
      h("span", { class: "seed soft" }, byId.get(entrant)?.seed),
      h("span", { class: "name", title: nameOf(entrant) }, nameOf(entrant)),
      isThrough && h("span", { role: "img", "aria-label": t("Winner", "胜者") }, "✓"),
      points !== undefined && h("span", {}, score(points)),
    );
  }

  /** @param {Table} table */
  function remark({ games, points, forfeited, winner }) {
    if (!games.length) return t("Bye", "轮空");
    if (games.length > plan.games_per_pairing)
      return winner ? t("After a play-off", "经加赛决出") : t("Play-off", "加赛中");
    if (!points) return t("Being played", "进行中");
    if (forfeited.length) return forfeited.length > 1 ? t("Neither came", "双方均未到场") : t("By forfeit", "对手弃权");
    if (points[0] !== points[1]) return undefined;
    return plan.drawn_knockout === "second_seat"
      ? t("Level: the second mover", "打平，后手方晋级")
      : t("Level: the higher seed", "打平，高位种子晋级");
  }

  /** @param {number} round @param {number} place */
  function pairing(round, place) {
    const table = paired[round - 1]?.places[place];
    if (table) {
      const note = remark(table);
      const content = [table.entrants.map((it) => side(it, table)), note && h("span", { class: "soft remark" }, note)];
      const href = `#/tournament/${id}/audit?player=${table.entrants[0]}&round=${round}`;
      return table.games.length
        ? h("a", { class: "pairing", href }, ...content)
        : h("div", { class: "pairing" }, ...content);
    }
    if (round <= rounds.length) return undefined;
    const feeders = [0, 1].map((half) => paired[round - 2]?.places[2 * place + half]?.winner);
    const due = feeders.map((it) => side(it && !byId.get(it)?.withdrawn ? it : undefined));
    return h("div", { class: "pairing to-come" }, due);
  }

  const shown = status === "finished" ? rounds.length : last;
  const columns = Array.from({ length: shown }, (_, before) => {
    const round = before + 1;
    const count = Math.max(2 ** (last - round), paired[before]?.places.length ?? 0);
    const isFed = round > 1 && (paired[before]?.follows ?? true);
    const places = Array.from({ length: count }, (_, place) => h("li", {}, pairing(round, place)));
    return h(
      "div",
      { class: "stage" },
      h("h3", {}, stageName(round, last)),
      h("ol", { class: isFed && "fed" }, places),
    );
  });
  const key = t("The small number is the seed, and ✓ marks the winner.", "小号数字是种子序号，✓ 表示胜者。");
  return [
    h("p", { class: "soft small" }, key),
    h("div", { class: "bracket", tabindex: 0, role: "group", "aria-label": t("Bracket", "对阵图") }, columns),
  ];
}
