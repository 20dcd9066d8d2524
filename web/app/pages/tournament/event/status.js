// Where the tournament stands, and what its organisers can do about it.

import { post } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { localReason, t } from "../../../core/i18n.js";
import { hasTeams } from "../teams.js";
import { clockTime } from "../wording.js";
import { actButton, confirmAct } from "./acts.js";
import { announce } from "./announcements.js";
import { noShowsButton } from "./no-shows.js";
import { entrantCount } from "./view.js";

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

/** How long latecomers have left, if there is a default time. @param {View} view */
export function graceLeftMs({ tournament: { rounds } }) {
  const deadline = rounds.at(-1)?.forfeit_at;
  return deadline ? Math.max(0, Date.parse(deadline) - Date.now()) : 0;
}

/** @param {View} view @param {number} round */
function countReadyFor({ tournament: { entrants, plan } }, round) {
  const staying = entrants.filter(
    ({ withdrawn, out, byes }) => !withdrawn && !out && byes.every((it) => it.round !== round),
  );
  return staying.filter(({ checked_in }) => checked_in || !plan.check_in).length;
}

/** Why nothing is happening, or what the server will do next. @param {View} view */
export function outlook(view) {
  const { status, paused, pause_reason, next_round_at, rounds } = view.tournament;
  if (status === "finished") return undefined;
  if (paused) {
    const why = pause_reason ? localReason(pause_reason) : undefined;
    const stopped = t("Every clock is stopped.", "所有棋钟已停。");
    return why ? t(`${stopped} Reason: ${why}`, `${stopped}理由：${why}`) : stopped;
  }
  if (next_round_at) {
    const [next, time] = [rounds.length + 1, clockTime(next_round_at)];
    const mayWait = next === 1 || countReadyFor(view, next) < 2;
    const orLater = hasTeams(view.tournament)
      ? t(", or as soon after as a table can be filled", "（凑不满一桌则顺延）")
      : mayWait
        ? t(", or as soon after as two entrants are ready", "（不足两人则顺延）")
        : "";
    return t(`Round ${next} starts itself at ${time}${orLater}.`, `第 ${next} 轮将于 ${time} 自动开始${orLater}。`);
  }
  const deadline = rounds.at(-1)?.forfeit_at;
  if (!deadline || !graceLeftMs(view)) return undefined;
  const time = clockTime(deadline);
  return t(`Latecomers have until ${time} to join their game.`, `入座截止时间为 ${time}，逾时判弃权。`);
}

/** @param {View} view */
const pause = (view) =>
  confirmAct(view, "pause", {
    title: t("Pause the tournament?", "要暂停比赛吗？"),
    effect: t(
      "Every clock stops, and nobody can move or join a game. To stop just one table, choose “Pause game” there.",
      "所有棋钟停止，选手不能走棋，也不能入座。如只需暂停一桌，请点该桌的“暂停本局”。",
    ),
    verb: t("Pause", "暂停"),
  });

/** @param {View} view */
const close = (view) =>
  confirmAct(view, "close", {
    title: t("End the tournament early?", "要提前结束比赛吗？"),
    effect: t(
      "No more rounds are paired, and games under way are played out. This cannot be undone.",
      "不再编排新的轮次，进行中的对局照常下完。此操作无法撤销。",
    ),
    verb: t("End it", "结束比赛"),
  });

/** @param {View} view @param {HTMLElement | false} pairButton */
export function controls(view, pairButton) {
  const { id, status, paused, rounds } = view.tournament;
  /** @type {(label: string, page: string, style: string) => HTMLElement} */
  const link = (label, page, style) => h("a", { class: style, key: page, href: `#/tournament/${id}/${page}` }, label);
  const announcing =
    view.organising && actButton(view, t("Announce", "发布公告"), () => announce(view), { key: "announce" });
  const hasStarted = rounds.length > 0;
  const editing = view.organising && !hasStarted && link(t("Edit or delete", "修改或删除"), "settings", "button");
  if (status === "finished")
    return [hasStarted && link(t("Final standings", "最终名次"), "standings", "button primary"), announcing, editing];
  if (!view.organising) return undefined;
  const resume = () => post(`${view.path}/resume`);
  return [
    pairButton,
    noShowsButton(view),
    announcing,
    paused
      ? actButton(view, t("Resume", "恢复比赛"), resume, { key: "pause", class: "button primary" })
      : hasStarted && actButton(view, t("Pause", "暂停"), () => pause(view), { key: "pause" }),
    editing,
    hasStarted &&
      view.hasRoundsLeft &&
      actButton(view, t("End early", "提前结束"), () => close(view), { key: "close" }),
  ];
}
