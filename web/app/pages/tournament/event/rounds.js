// One round's tables and results, and the organiser's corrections.

import { ask } from "../../../components/dialogs.js";
import { post } from "../../../core/api.js";
import { field, h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { actButton, reasonField } from "./acts.js";
import { awaitedIn, roundName, tableName } from "./view.js";

/** @typedef {import("./view.js").View} View @typedef {import("./view.js").Game} Game */

const MOST_POINTS = 100;

/** @param {View} view @param {number} shown @param {(round: number) => unknown} choose */
export function roundTables(view, shown, choose) {
  const { rounds } = view.tournament;
  /** @param {import("api").Round} round */
  const choice = ({ number }) =>
    h(
      "button",
      {
        class: "button small",
        key: `round ${number}`,
        "aria-label": roundName(number),
        "aria-pressed": String(number === shown),
        onclick: () => choose(number),
      },
      number,
    );
  return (
    shown > 0 && [
      h(
        "div",
        { class: "row spread" },
        h("h2", {}, roundName(shown)),
        rounds.length > 1 && h("div", { class: "row" }, rounds.map(choice)),
      ),
      h(
        "ul",
        { class: "tables" },
        rounds[shown - 1].tables.map((table, place) => tableCard(view, table, place + 1)),
      ),
    ]
  );
}

/** @param {View} view @param {import("api").RoundTable} table @param {number} number */
function tableCard(view, { entrants, games, points }, number) {
  const played = view.games.filter(({ id }) => games.includes(id));
  /** The score is in the table's order, whoever sat first. @param {Game} game @param {number} nth */
  const prefix = (game, nth) => {
    const score = game.points ? ` (${entrants.map((it) => game.points?.[game.entrants.indexOf(it)]).join("–")})` : "";
    return t(`Game ${nth + 1}${score}: `, `第 ${nth + 1} 局${score}：`);
  };
  /** @param {string} entrant @param {number} place */
  const side = (entrant, place) =>
    h("p", { class: "score" }, h("bdi", {}, view.name(entrant)), points && h("strong", {}, points[place]));
  return h(
    "li",
    {},
    h(
      "div",
      { class: "row spread" },
      h("h3", {}, games.length ? tableName(number) : t("Bye", "轮空")),
      view.mine && entrants.includes(view.mine.id) && h("span", { class: "badge lit" }, t("You", "你")),
    ),
    entrants.map(side),
    played.map((game, nth) => gameLine(view, game, played.length > 1 ? prefix(game, nth) : "")),
  );
}

/** @param {View} view @param {Game} game @param {string} prefix */
function gameLine(view, game, prefix) {
  const label = t("Amend", "改判");
  return h(
    "div",
    { class: "game-state small", key: `state ${game.id}` },
    h("a", { key: game.id, href: `#/game/${game.id}` }, prefix, state(view, game)),
    view.organising &&
      actButton(view, label, () => correct(view, game), {
        class: "button quiet small",
        key: `correct ${game.id}`,
        "aria-label": `${label}: ${prefix}${view.names(game.entrants)}`,
      }),
  );
}

/** @param {View} view @param {Game} game */
function state(view, game) {
  if (game.corrected) return t("Corrected by the organiser", "组织者已改判");
  if (game.status === "aborted") return t("Not played", "未进行");
  if (game.outcome) return game.outcome.reason === "ruling" ? t("Forfeit", "弃权") : t("Over", "已结束");
  if (game.status !== "waiting") return game.paused ? t("Paused", "已暂停") : t("In play", "进行中");
  const who = view.names(awaitedIn(game));
  return t(`Waiting for ${who}`, `等待${who}`);
}

/** @param {View} view @param {Game} game */
function correct(view, { id, entrants, points, outcome }) {
  const inputs = entrants.map((_, seat) =>
    h("input", { type: "number", required: true, min: 0, max: MOST_POINTS, step: 0.5, value: points?.[seat] }),
  );
  const reason = reasonField(true);
  const effect = outcome
    ? t(
        "The standings count these points. The game's own record stays as it is.",
        "名次按这里的积分计算，对局记录保持不变。",
      )
    : t(
        "This game is not over. It will be closed, and count as these points.",
        "这局还没有结束。改判后对局将关闭，并按这里的积分计算。",
      );
  return ask(
    t("Correct the points", "改判积分"),
    [h("p", {}, effect), inputs.map((input, seat) => field(view.name(entrants[seat]), input)), reason.element],
    t("Correct", "改判"),
    () =>
      post(`${view.path}/corrections`, {
        game: id,
        points: inputs.map((input) => input.valueAsNumber),
        reason: reason.read(),
      }),
  );
}
