// The table's menu: how the game is won, every move on offer, and the settings.

import { ask } from "../../components/dialogs.js";
import { h } from "../../core/dom.js";
import { groupBy } from "../../core/group-by.js";
import { t } from "../../core/i18n.js";
import { describeMove } from "./context.js";
import { entry } from "./explanations.js";
import { goalOf } from "./goal.js";
import { askAboutOwnTricks, quickPace } from "./settings.js";

/** @typedef {import("./context.js").Context} Context */

/** Any offer can be started from here, however unusual. @param {import("./draft.js").Draft} draft @param {Context} context */
function everyMove(draft, context) {
  /** @param {string} label @param {(event: MouseEvent) => void} choose */
  const button = (label, choose) => {
    const onclick = (/** @type {MouseEvent} */ event) => {
      /** @type {Element} */ (event.currentTarget).closest("dialog")?.close();
      choose(event);
    };
    return h("button", { class: "button small", type: "button", onclick }, label);
  };
  const alike = groupBy(draft.offers, ({ move }) => describeMove(move, context));
  const toFinish = [...alike].map(([label, offers]) =>
    button(
      `${label}…`,
      context.edit((it) => it.pin(offers)),
    ),
  );
  const outright = draft.outright.map((move) => button(describeMove(move, context), () => context.send(move)));
  return [
    h("h3", {}, t("All that you can do now", "当前所有可选操作")),
    h("div", { class: "row" }, toFinish, outright),
  ];
}

/** @param {string} label @param {typeof quickPace} setting */
function checkbox(label, setting) {
  const box = h("input", { type: "checkbox", checked: setting.isOn(), onchange: () => setting.set(box.checked) });
  return h("label", { class: "check" }, box, label);
}

/** @param {Context} context */
export function openMenu(context) {
  const { view, words, draft, me } = context;
  const dealt = view.roles.filter(({ count }) => count > 0);
  const roles = dealt.map(({ role, count }) => entry(role, words, { title: `${words.say(`name.${role}`)} ×${count}` }));
  const content = [
    h("p", {}, h("b", {}, goalOf(context))),
    h("p", {}, words.say(`about_mode.${view.mode}`)),
    ...roles,
    ...(draft ? everyMove(draft, context) : []),
    h("h3", {}, t("Settings", "设置")),
    checkbox(t("Quick animations", "加快动画"), quickPace),
    me !== undefined && checkbox(t("Ask whether to Negate my own tricks", "询问是否抵消自己的锦囊"), askAboutOwnTricks),
    h(
      "p",
      { class: "soft" },
      t("Tap anything to have it explained. If it is lit, hold it.", "点任何牌、技能或标记都有说明；亮起的请长按。"),
    ),
  ];
  return ask(words.say(`mode.${view.mode}`), h("div", { class: "stack small sgs-menu" }, content));
}
