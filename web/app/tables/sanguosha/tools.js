// The small buttons on the felt: the two piles, the sound switch and the menu.

import { ask } from "../../components/dialogs.js";
import { h, svg } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { cardChip, faceDown } from "./card.js";
import { openMenu } from "./menu.js";
import { isSoundOn, playSound, setSound } from "./sound.js";

/** @typedef {import("./context.js").Context} Context */

const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z";
const WAVES = "M15.5 9a4.2 4.2 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11";
const CROSS = "M16 9.5l5 5M21 9.5l-5 5";
const LINES = "M5 7h14M5 12h14M5 17h14";

/** @param {string} d */
const icon = (d) => svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));

/** @param {string} key @param {string} name @param {number} size @param {HTMLElement} look @param {() => HTMLElement[]} list */
function pile(key, name, size, look, list) {
  const onclick = () => ask(`${name} · ${size}`, h("div", { class: "sgs-pile-list" }, list()));
  return h(
    "button",
    { class: "pile", key, "data-pile": key, title: name, onclick },
    look,
    h("b", {}, size),
    h("span", { class: "pile-name" }, name),
  );
}

/** @param {Context} context */
function piles({ view, words }) {
  const known = view.known_in_draw_pile;
  const heading = known.length
    ? t("Cards seen, counted from the top:", "已知的牌（从牌堆顶数起）：")
    : t("None of these cards has been seen.", "牌堆里没有已知的牌。");
  const seen = () => [
    h("p", {}, heading),
    ...known.map(({ depth, card }) => h("div", {}, h("b", {}, depth + 1), cardChip(card, words))),
  ];
  const discarded = () => view.discard_pile.map((card) => cardChip(card, words));
  const drawName =
    t("Draw pile", "牌堆") + (known.length ? t(` (${known.length} seen)`, `（已知 ${known.length}）`) : "");
  return h(
    "div",
    { class: "piles" },
    pile("draw", drawName, view.draw_pile_size, faceDown(), seen),
    pile(
      "discard",
      t("Discards", "弃牌堆"),
      view.discard_pile.length,
      h("span", { class: "sgs-card spent" }),
      discarded,
    ),
  );
}

/** @param {Context} context */
function switches(context) {
  /** @param {string} name @param {string} d @param {import("../../core/dom.js").Attributes} attributes */
  const tool = (name, d, attributes) =>
    h("button", { class: "tool", title: name, "aria-label": name, ...attributes }, icon(d));
  function toggleSound() {
    setSound(!isSoundOn());
    playSound("card");
    context.redraw();
  }
  return h(
    "div",
    { class: "switches" },
    tool(t("Sound", "声音"), SPEAKER + (isSoundOn() ? WAVES : CROSS), {
      "aria-pressed": String(isSoundOn()),
      onclick: toggleSound,
    }),
    tool(t("This table", "本桌"), LINES, { onclick: () => openMenu(context) }),
  );
}

/** @param {Context} context */
export const tools = (context) => h("div", { class: "tools", key: "tools" }, piles(context), switches(context));
