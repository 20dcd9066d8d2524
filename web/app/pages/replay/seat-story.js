// Why one seat's game went as it did.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { percent, points } from "./figures.js";
import { retell } from "./sentences.js";

/**
 * @param {import("./viewer.js").ReplayViewer} replay @param {import("api").Analysis} analysis @param {number} seat
 * @param {(moment: import("api").KeyMoment) => unknown} showMoment
 */
export function seatStory(replay, { seats, decisions }, seat, showMoment) {
  const [account, name] = [seats[seat], replay.words.seat(seat)];
  const [opening, result] = [percent(account.opening), percent(account.result)];
  const moments = account.key_moments.map((it, place) =>
    h(
      "li",
      {},
      moment(it, place, retell(it.text, replay), () => showMoment(it)),
    ),
  );
  const own = decisions.filter((it) => it.seat === seat);
  return [
    h("h3", {}, t(`${name}: from ${opening} to ${result}`, `${name}：从 ${opening} 到 ${result}`)),
    causes(account),
    moments.length > 0 && h("h3", {}, t(`Key moments, as told to ${name}`, `${name}的关键时刻`)),
    moments.length > 0 && h("ol", { class: "moments" }, moments),
    mistakeList(replay, own),
  ];
}

/** Bars that grow either way from a middle line. @param {import("api").SeatAnalysis} account */
function causes({ luck, own_choices, others_choices }) {
  /** @type {[string, number][]} */
  const parts = [
    [t("Luck", "运气"), luck],
    [t("Own choices", "自己的选择"), own_choices],
    [t("Others' choices", "别人的选择"), others_choices],
  ];
  const widest = Math.max(0.5, ...parts.map(([, change]) => Math.abs(change)));
  const rows = parts.map(([label, change]) => {
    const bar = h("span", {
      class: change < 0 ? "loss" : "gain",
      style: { width: `${(50 * Math.abs(change)) / widest}%` },
    });
    return [h("dt", {}, label), h("dd", {}, h("span", { class: "bar" }, bar), h("strong", {}, points(change)))];
  });
  return h("dl", { class: "causes" }, rows);
}

/** @param {Pick<import("api").KeyMoment, "kind" | "change">} moment */
export function momentTitle({ kind, change }) {
  return {
    mistake: t("A mistake", "失误"),
    others_mistake: t("Another's mistake", "别人的失误"),
    luck: change < 0 ? t("Bad luck", "运气不佳") : t("Good luck", "好运"),
    resignation: t("A resignation", "认输"),
    turning_point: t("A turning point", "转折点"),
  }[kind];
}

/** @param {import("api").KeyMoment} moment @param {number} place @param {string} sentence @param {() => unknown} onclick */
function moment({ seq, kind, change }, place, sentence, onclick) {
  return h(
    "button",
    { "data-kind": kind, onclick },
    h(
      "span",
      { class: "row" },
      h("span", { class: "moment-mark" }, place + 1),
      h("strong", {}, momentTitle({ kind, change })),
      h("span", { class: "soft" }, t(`step ${seq}`, `第 ${seq} 步`)),
      h("strong", { class: change < 0 ? "bad" : "good" }, points(change)),
    ),
    h("span", {}, sentence),
  );
}

/** @param {import("./viewer.js").ReplayViewer} replay @param {import("api").Decision[]} decisions One seat's. */
function mistakeList(replay, decisions) {
  const mistakes = decisions.filter((it) => it.mistake);
  const [count, total] = [mistakes.length, decisions.length];
  /** @param {import("api").Decision} mistake */
  const button = (mistake) =>
    h(
      "button",
      { class: "button small", onclick: () => replay.showMistake(mistake) },
      t(`Step ${mistake.seq}`, `第 ${mistake.seq} 步`),
      h("span", { class: "bad" }, points(-mistake.cost)),
    );
  return [
    h("h3", {}, t(`Clear mistakes: ${count} of ${total} choices`, `明显失误：${total} 次选择中有 ${count} 次`)),
    count > 0 && h("div", { class: "row" }, mistakes.map(button)),
  ];
}
