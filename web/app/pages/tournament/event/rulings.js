// What an organiser can do about one game.

import { ask } from "../../../components/dialogs.js";
import { post } from "../../../core/api.js";
import { field, h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { score } from "../standings/points.js";
import { sideName } from "../teams.js";
import { choiceField, reasonField, smallAct } from "./acts.js";
import { isOpen, tableName } from "./view.js";

/** @typedef {import("./view.js").View} View @typedef {import("./view.js").Game} Game */

const MOST_MINUTES = 24 * 60;

/** @param {View} view @param {Game} game @param {string} name Tells it from every other game on the page. */
export function rulingButtons(view, game, name) {
  const { plan, paused } = view.tournament;
  /** @type {(label: string, work: typeof amend) => HTMLElement} */
  const button = (label, work) => smallAct(view, label, { id: game.id, name }, () => work(view, game));
  if (game.replaced) return [];
  if (game.damaged && !game.corrected) return [button(t("Give points", "给定积分"), amend)];
  if (game.status !== "playing") return [button(t("Amend", "改判"), amend)];
  return [
    plan.clock && button(t("Add time", "加时"), addTime),
    !paused &&
      (game.paused ? button(t("Resume game", "恢复本局"), resume) : button(t("Pause game", "暂停本局"), pause)),
    button(t("Adjudicate", "裁定胜负"), adjudicate),
  ];
}

/** @param {View} view @param {Game} game */
const whose = (view, { table, entrants }) => h("p", { class: "soft" }, `${tableName(table)} · ${view.names(entrants)}`);

/**
 * @param {View} view @param {Game} game @param {{title: string, effect: string, verb: string}} wording
 * @param {() => import("api").Ruling} ruling @param {HTMLElement[]} fields
 */
function rule(view, game, { title, effect, verb }, ruling, ...fields) {
  const reason = reasonField(true);
  return ask(title, [whose(view, game), h("p", {}, effect), fields, reason.element], verb, () =>
    post(`${view.path}/rulings`, { game: game.id, ruling: ruling(), reason: reason.read() }),
  );
}

/** @param {View} view @param {Game} game */
function pause(view, game) {
  const wording = {
    title: t("Pause this game?", "要暂停这一局吗？"),
    effect: t(
      "Its clocks stop, and nobody in it can move until you resume it. The other tables play on.",
      "本局棋钟停止，恢复之前不能走棋。其他各桌照常进行。",
    ),
    verb: t("Pause game", "暂停本局"),
  };
  return rule(view, game, wording, () => ({ type: "pause" }));
}

/** @param {View} view @param {Game} game */
function resume(view, game) {
  const wording = {
    title: t("Resume this game?", "要恢复这一局吗？"),
    effect: t("Play goes on at once, so see that everybody is back.", "对局立即继续，请先确认选手都已就位。"),
    verb: t("Resume game", "恢复本局"),
  };
  return rule(view, game, wording, () => ({ type: "resume" }));
}

/** @param {View} view @param {Game} game */
function addTime(view, game) {
  const seat = choiceField(
    t("For whom", "给谁加时"),
    game.entrants.map((entrant, seat) => [view.name(entrant), seat]),
  );
  const minutes = h("input", { type: "number", required: true, min: 0.5, max: MOST_MINUTES, step: 0.5, value: 2 });
  const wording = {
    title: t("Add time", "加时"),
    effect: view.tournament.plan.clock?.bank_seconds
      ? t("It goes on that player's clock.", "时间加到该选手的棋钟上。")
      : t("It is for that player's present or next move only.", "只用于该选手当前或接下来的一步。"),
    verb: t("Add time", "加时"),
  };
  /** @returns {import("api").Ruling} */
  const ruling = () => ({ type: "add_time", seat: seat.read(), seconds: minutes.valueAsNumber * 60 });
  return rule(view, game, wording, ruling, seat.element, field(t("Minutes", "分钟"), minutes));
}

/** @param {View} view @param {Game} game */
function winnersField(view, { entrants }) {
  const sides = entrants.length === 2 ? [[0], [1]] : view.tournament.sides;
  if (sides.length) {
    /** @type {[string, number[]][]} */
    const wins = sides.map((seats) => {
      const name = sideName(
        view.tournament,
        seats.map((seat) => entrants[seat]),
        (it) => view.name(it),
      );
      return [seats.length > 1 ? t(`A win for ${name}`, `${name}胜`) : t(`${name} wins`, `${name}胜`), seats];
    });
    return choiceField(t("Result", "结果"), [...wins, [t("A draw", "和局"), []]]);
  }
  const boxes = entrants.map(() => h("input", { type: "checkbox" }));
  const labels = entrants.map((it, seat) => h("label", { class: "check" }, boxes[seat], h("bdi", {}, view.name(it))));
  const legend = h("legend", {}, t("Winners (tick nobody for a draw)", "获胜者（都不勾选即为和局）"));
  return {
    element: h("fieldset", {}, legend, labels),
    read: () => boxes.flatMap(({ checked }, seat) => (checked ? [seat] : [])),
  };
}

/** @param {View} view @param {Game} game */
function adjudicate(view, game) {
  const winners = winnersField(view, game);
  const wording = {
    title: t("Adjudicate this game", "裁定本局胜负"),
    effect: t(
      "It ends now, with this result, and cannot be played on. You see no hidden cards or pieces beforehand.",
      "对局立即以此结果结束，不能再续下。裁定之前，你同样看不到暗牌或暗子。",
    ),
    verb: t("End the game", "结束本局"),
  };
  return rule(view, game, wording, () => ({ type: "result", winners: winners.read() }), winners.element);
}

/** @param {Game} game */
function effectOfAmending(game) {
  if (game.damaged) {
    return t(
      "The server cannot read this game's record. It is written off, and counts as these points.",
      "服务器无法读取这一局的记录。该局将作废，并按这里的积分计算。",
    );
  }
  return isOpen(game)
    ? t(
        "This game is not over. It will be closed, and count as these points.",
        "这局还没有结束。改判后对局将关闭，并按这里的积分计算。",
      )
    : t(
        "The standings count these points. The game's own record stays as it is.",
        "名次按这里的积分计算，对局记录保持不变。",
      );
}

/** @param {View} view @param {Game} game */
function laterRoundsWarning({ tournament: { rounds, plan } }, { round }) {
  if (round === rounds.length) return undefined;
  const warning =
    plan.format === "knockout"
      ? t(
          "Later rounds stand. Whoever went through stays through, and whoever went out stays out, whatever points you give here.",
          "之后的轮次不受影响：无论这里怎样改判，已晋级的仍然晋级，已淘汰的仍然淘汰。",
        )
      : t("Later rounds stand as they were paired.", "之后已编排的轮次保持不变。");
  return h("p", { class: "notice" }, warning);
}

/** @param {View} view @param {Game} game */
function amend(view, game) {
  const { most } = view.tournament.scoring;
  const inputs = game.entrants.map((_, seat) =>
    h("input", { type: "number", required: true, min: 0, max: most, step: 0.5, value: game.points?.[seat] }),
  );
  const reason = reasonField(true);
  const range = t(`Each gets from 0 to ${score(most)}, in halves.`, `每人 0 至 ${score(most)} 分，以半分为单位。`);
  const content = [
    whose(view, game),
    h("p", {}, effectOfAmending(game), t(" ", ""), range),
    laterRoundsWarning(view, game),
    inputs.map((input, seat) => field(view.name(game.entrants[seat]), input)),
    reason.element,
  ];
  return ask(t("Correct the points", "改判积分"), content, t("Correct", "改判"), () =>
    post(`${view.path}/corrections`, {
      game: game.id,
      points: inputs.map((input) => input.valueAsNumber),
      reason: reason.read(),
    }),
  );
}
