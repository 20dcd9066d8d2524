// Who has entered, and whether they are here.

import { post } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { shortKey } from "../entrant-key.js";
import { confirmAct, smallAct } from "./acts.js";
import { byesToCome, giveBye, openRounds, pointCount, takeBackBye } from "./byes.js";
import { detailsOf, editDetails } from "./details.js";
import { Finder } from "./finder.js";
import { mayHaveCard, newCard } from "./new-card.js";
import { changeTeam, mayChangeTeam } from "./teams.js";

/** @typedef {import("./view.js").View} View @typedef {import("api").Entrant} Entrant */

const ENTRANTS_AT_FIRST = 40;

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

/** @param {View} view @param {Entrant} entrant */
export const mustCheckIn = (view, { checked_in, withdrawn, out }) =>
  view.tournament.plan.check_in && view.hasRoundsLeft && !checked_in && !withdrawn && !out;

export class EntrantList {
  #changed;
  #finder;
  /** The entrant whose buttons are shown. @type {string | undefined} */
  #managed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    this.#finder = new Finder(t("Find a name, club or number", "按姓名、单位或编号查找"), ENTRANTS_AT_FIRST, changed);
  }

  /** @param {View} view */
  draw(view) {
    const { entrants, plan } = view.tournament;
    const here = entrants.filter(({ checked_in, withdrawn }) => checked_in && !withdrawn).length;
    const seeded = [...entrants].sort((one, other) => one.seed - other.seed);
    const { box, shown, foot } = this.#finder.sift(seeded, ({ id, team, club, number }) => [
      view.name(id),
      team,
      club,
      number,
    ]);
    return [
      h(
        "div",
        { class: "row spread" },
        h("h2", {}, t(`Entrants (${entrants.length})`, `选手（${entrants.length}）`)),
        plan.check_in && h("span", { class: "soft small" }, t(`${here} checked in`, `${here} 人已签到`)),
      ),
      box,
      entrants.length
        ? h(
            "ol",
            { class: "people" },
            shown.map((entrant) => this.#line(view, entrant)),
          )
        : h("p", { class: "soft" }, t("Nobody has entered yet.", "还没有人报名。")),
      foot,
    ];
  }

  /** @param {View} view @param {Entrant} entrant */
  #line(view, entrant) {
    const { id, seed, withdrawn, out } = entrant;
    const subject = { id, name: view.name(id) };
    const isManaged = this.#managed === id;
    const toggle = () => {
      this.#managed = isManaged ? undefined : id;
      this.#changed();
    };
    const manage = t("Manage", "管理");
    const named = { key: `manage ${id}`, "aria-label": t(`${manage}: ${subject.name}`, `${manage}：${subject.name}`) };
    const details = detailsOf(entrant);
    return h(
      "li",
      { key: id },
      h("span", { class: "seed soft small", title: t("Seed", "种子序号") }, seed),
      h(
        "span",
        { class: "row" },
        h("bdi", { class: (withdrawn || out) && "soft" }, subject.name),
        badges(view, entrant).map((badge) => badge && h("span", { class: "badge" }, badge)),
        details && h("bdi", { class: "details soft small", key: "details" }, details),
        view.tournament.plan.signed && keyNote(entrant),
      ),
      view.organising && [
        h(
          "span",
          { class: "acts", key: "acts" },
          mustCheckIn(view, entrant) && smallAct(view, t("Check in", "签到"), subject, () => checkIn(view, entrant)),
          h(
            "button",
            { class: "button quiet small", ...named, "aria-expanded": String(isManaged), onclick: toggle },
            manage,
          ),
        ),
        isManaged && h("div", { class: "managing" }, managing(view, entrant)),
      ],
    );
  }
}

/** @param {Entrant} entrant */
function keyNote({ key, key_replaced, level }) {
  if (level) return undefined;
  return h(
    "span",
    { class: "details soft small", key: "key" },
    key ? [t("Key ", "密钥 "), shortKey(key)] : t("No key yet", "尚无密钥"),
    key_replaced && h("strong", { class: "bad" }, t(" · replaced on the server's word", " · 曾更换，仅有服务器担保")),
  );
}

/** @param {View} view @param {Entrant} entrant */
function badges(view, entrant) {
  const { level, program, accepted, withdrawn, out, checked_in } = entrant;
  const isHere = view.tournament.plan.check_in && checked_in && !level && !withdrawn && !out;
  return [
    entrant === view.mine && t("You", "你"),
    level && t("Bot", "电脑"),
    program && t("Program", "程序"),
    !accepted && t("Has not accepted", "未接受"),
    withdrawn ? t("Withdrawn", "已退赛") : out && t("Out", "已出局"),
    isHere && t("✓ Here", "✓ 已签到"),
    ...byesToCome(view, entrant).map(({ round, points }) =>
      t(`Round ${round} bye: ${pointCount(points)}`, `第 ${round} 轮轮空：${pointCount(points)}`),
    ),
  ];
}

/** @param {View} view @param {Entrant} entrant */
function managing(view, entrant) {
  const { id, withdrawn, out } = entrant;
  /** @type {(label: string, work: (view: View, entrant: Entrant) => Promise<unknown>) => HTMLElement} */
  const button = (label, work) => smallAct(view, label, { id, name: view.name(id) }, () => work(view, entrant));
  return [
    button(t("Rating and club", "等级分与单位"), editDetails),
    mayChangeTeam(view, entrant) && button(t("Team", "队伍"), changeTeam),
    openRounds(view, entrant).length > 0 && button(t("Give a bye", "安排轮空"), giveBye),
    ...byesToCome(view, entrant).map(({ round }) =>
      button(t(`Take back the round ${round} bye`, `撤销第 ${round} 轮轮空`), () => takeBackBye(view, entrant, round)),
    ),
    mayHaveCard(view, entrant) && button(t("New card", "补发登录卡"), newCard),
    view.hasRoundsLeft &&
      !out &&
      (withdrawn ? button(t("Bring back", "恢复参赛"), checkIn) : button(t("Withdraw", "退赛"), withdraw)),
  ];
}
