// Who has entered, and whether they are here.

import { post } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { actButton, confirmAct } from "./acts.js";

/** @typedef {import("./view.js").View} View @typedef {import("api").Entrant} Entrant */

/** It also brings back one who had withdrawn. @param {View} view @param {Entrant} entrant */
export const checkIn = ({ path }, { id }) => post(`${path}/entrants/${id}/check-in`);

/** @param {View} view @param {Entrant} entrant */
export const withdraw = (view, { id }) =>
  confirmAct(view, `entrants/${id}/withdraw`, {
    title: t(`Withdraw ${view.name(id)}?`, `要为${view.name(id)}办理退赛吗？`),
    effect: t(
      "Later rounds are paired without them. Their results stand, and so does any game of this round.",
      "之后的轮次不再编排。已有成绩保留，本轮的对局仍然有效。",
    ),
    verb: t("Withdraw", "退赛"),
  });

/** @param {View} view */
export function entrantList(view) {
  const { entrants, plan } = view.tournament;
  const here = entrants.filter((entrant) => entrant.checked_in).length;
  return [
    h(
      "div",
      { class: "row spread" },
      h("h2", {}, t(`Entrants (${entrants.length})`, `选手（${entrants.length}）`)),
      plan.check_in && h("span", { class: "soft small" }, t(`${here} checked in`, `${here} 人已签到`)),
    ),
    entrants.length
      ? h(
          "ol",
          {},
          entrants.map((entrant) => entrantLine(view, entrant)),
        )
      : h("p", { class: "soft" }, t("Nobody has entered yet.", "还没有人报名。")),
  ];
}

/** @param {View} view @param {Entrant} entrant */
function entrantLine(view, entrant) {
  const { id, withdrawn, checked_in, level } = entrant;
  const [name, needsCheckIn] = [view.name(id), view.tournament.plan.check_in];
  /** @type {(label: string, key: string, act: typeof checkIn) => HTMLElement} */
  const button = (label, key, act) =>
    actButton(view, label, () => act(view, entrant), {
      class: "button quiet small",
      key: `${key} ${id}`,
      "aria-label": `${label}: ${name}`,
    });
  const badges = [
    entrant === view.mine && t("You", "你"),
    level && t("Bot", "电脑"),
    !entrant.accepted && t("Has not accepted", "未接受"),
    withdrawn && t("Withdrawn", "已退赛"),
    needsCheckIn && checked_in && !level && t("✓ Here", "✓ 已签到"),
  ];
  const buttons = withdrawn
    ? button(t("Bring back", "恢复参赛"), "presence", checkIn)
    : [
        needsCheckIn && !checked_in && button(t("Check in", "签到"), "check-in", checkIn),
        button(t("Withdraw", "退赛"), "presence", withdraw),
      ];
  return h(
    "li",
    { key: id },
    h(
      "span",
      { class: "row" },
      h("bdi", { class: withdrawn && "soft" }, name),
      badges.map((badge) => badge && h("span", { class: "badge" }, badge)),
    ),
    view.organising && view.hasRoundsLeft && h("span", { class: "acts" }, buttons),
  );
}
