// The far seats, in a horseshoe, and what lies between them.

import { h, seatMark } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { faceDown } from "./card.js";
import { centre } from "./centre.js";
import { sharesHand } from "./context.js";
import { portrait } from "./generals.js";
import { goalOf } from "./goal.js";
import { tray } from "./hand.js";
import { cardButton, fan } from "./pieces.js";
import { seatBox } from "./seat.js";
import { tools } from "./tools.js";

/**
 * @typedef {import("./context.js").Context} Context
 * @typedef {import("api").SanguoshaSeat} Seat
 */

/** How many sit on each side, by the number of far seats. The rest sit along the top. */
const ON_EACH_SIDE = [0, 0, 0, 1, 1, 1, 2, 2, 2, 2];

/** @param {Seat} seat @param {string} label @param {import("../../core/dom.js").Child} things */
const strip = ({ seat, reserve }, label, things) =>
  h(
    "div",
    { class: reserve ? "strip reserve" : "strip", key: seat },
    h("span", { class: "owner" }, seatMark(seat), h("span", {}, label)),
    things,
  );

/** @param {string[]} known @param {number} count @param {Context} context */
function generalsInARow(known, count, { words }) {
  const shown = (/** @type {string} */ general) =>
    h(
      "button",
      { key: general, "data-general": general, "aria-label": words.say(`name.${general}`) },
      portrait(general),
    );
  const unseen = Array.from({ length: count - known.length }, () => h("span", {}, faceDown()));
  return h("span", { class: "benched" }, known.map(shown), unseen);
}

/** What a seat has besides what its own place shows: a reserve, or a team-mate's hand. @param {Seat} it @param {Context} context */
function stripFor(it, context) {
  const { view } = context;
  const { reserve, candidates, hand } = it;
  if (reserve && (view.mode === "1v1" || !it.general)) {
    const label = view.mode === "1v1" ? context.words.say("name.reserve") : t("Drafted", "已选");
    return strip(it, label, generalsInARow(reserve.known, reserve.count, context));
  }
  if (!sharesHand(it, context)) return undefined;
  if (candidates.length) return strip(it, t("Ally", "队友"), generalsInARow(candidates, candidates.length, context));
  const label = t("Ally's hand", "队友手牌");
  const cards = hand.map((card) => cardButton(card, context));
  return strip(it, label, fan("open-hand", label, cards));
}

/** Play runs anticlockwise: up the right side, along the top, and down the left. @param {Context} context */
export function felt(context) {
  const { view, near, draft } = context;
  const far = [...view.seats.slice(near + 1), ...view.seats.slice(0, near)].map((seat) => seatBox(seat, context));
  const side = ON_EACH_SIDE[far.length];
  const row = (/** @type {string} */ edge, /** @type {HTMLElement[]} */ seats) =>
    h("div", { class: `edge ${edge}` }, seats);
  const aim = goalOf(context);
  const goal = aim && h("p", { class: "goal", key: "goal" }, aim);
  const strips = view.seats.flatMap((seat) => stripFor(seat, context) ?? []);
  return h(
    "div",
    {
      class: "ring",
      "data-side": side,
      "data-crowded": far.length - 2 * side > 3,
      "data-strips": strips.length > 0,
      "data-aiming": view.seats.some(({ seat }) => draft?.canAimAt(seat)),
    },
    row("right", far.slice(0, side)),
    row("top", far.slice(side, far.length - side)),
    row("left", far.slice(far.length - side)),
    // Two seats to a side leave no height for a row below them.
    h("div", { class: "centre" }, tools(context), centre(context), side > 1 && goal),
    h("div", { class: "strips" }, strips, side < 2 && goal),
    tray(context),
  );
}
