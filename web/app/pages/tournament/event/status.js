// Where the tournament stands, and what its organiser can do about it.

import { post } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { actButton, confirmAct } from "./acts.js";
import { awaitedIn, entrantCount } from "./view.js";

/** @typedef {import("./view.js").View} View */

/** @param {View} view */
export function headline({ tournament: { status, paused, rounds, total_rounds, entrants } }) {
  const round = t(`Round ${rounds.length} of ${total_rounds}`, `第 ${rounds.length} 轮（共 ${total_rounds} 轮）`);
  const count = entrantCount(entrants.filter(({ withdrawn }) => !withdrawn).length);
  const text = {
    entering: t(`Taking entries: ${count}`, `报名中：已有 ${count}`),
    playing: t(`${round} is under way`, `${round}进行中`),
    between_rounds: t(`${round} is over`, `${round}已结束`),
    finished: t("The tournament is over", "比赛已结束"),
  }[status];
  return paused && status !== "finished" ? t(`Paused · ${text}`, `已暂停 · ${text}`) : text;
}

/** Those who have joined none of their games. @param {View} view */
function absentees({ latestGames }) {
  const missing = (/** @type {import("./view.js").Game} */ game) => (game.status === "waiting" ? awaitedIn(game) : []);
  const isAbsent = (/** @type {string} */ entrant) =>
    latestGames.every((game) => !game.entrants.includes(entrant) || missing(game).includes(entrant));
  return [...new Set(latestGames.flatMap(missing))].filter(isAbsent);
}

/** @param {View} view @param {HTMLElement | false} pairButton */
export function controls(view, pairButton) {
  const { id, status, paused } = view.tournament;
  if (status === "finished") {
    return h(
      "a",
      { class: "button primary", key: "final", href: `#/tournament/${id}/standings` },
      t("Final standings", "最终名次"),
    );
  }
  if (!view.organising) return undefined;
  const absent = absentees(view);
  const forfeit = () =>
    confirmAct(
      view,
      "no-shows",
      {
        title: t("Forfeit the no-shows?", "要判缺席者弃权吗？"),
        effect: t(
          `Not here yet: ${view.names(absent)}. Whoever is still missing loses this round. They are paired again unless you withdraw them.`,
          `尚未到场：${view.names(absent)}。仍未到场的选手本轮判负；如不为其退赛，之后仍会参与编排。`,
        ),
        verb: t("Forfeit", "判弃权"),
      },
      { round: view.tournament.rounds.length },
    );
  const pause = () =>
    confirmAct(view, "pause", {
      title: t("Pause the tournament?", "要暂停比赛吗？"),
      effect: t("Every clock stops, and nobody can move or join a game.", "所有棋钟停止，选手不能走棋，也不能入座。"),
      verb: t("Pause", "暂停"),
    });
  const close = () =>
    confirmAct(view, "close", {
      title: t("End the tournament early?", "要提前结束比赛吗？"),
      effect: t(
        "No more rounds are paired, and games under way are played out. This cannot be undone.",
        "不再编排新的轮次，进行中的对局照常下完。此操作无法撤销。",
      ),
      verb: t("End it", "结束比赛"),
    });
  return [
    pairButton,
    // Nobody can come to a game during a pause.
    absent.length > 0 &&
      !paused &&
      actButton(view, t(`Forfeit the no-shows (${absent.length})`, `判缺席者弃权（${absent.length}）`), forfeit, {
        key: "no-shows",
        title: view.names(absent),
      }),
    paused
      ? actButton(view, t("Resume", "恢复比赛"), () => post(`${view.path}/resume`), {
          key: "pause",
          class: "button primary",
        })
      : status !== "entering" && actButton(view, t("Pause", "暂停"), pause, { key: "pause" }),
    view.hasRoundsLeft && actButton(view, t("End early", "提前结束"), close, { key: "close" }),
  ];
}
