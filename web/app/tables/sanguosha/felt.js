// The far seats, in a horseshoe, and what lies between them.

import { ask } from "../../components/dialogs.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { cardBack, cardChip, faceOf } from "./card.js";
import { cardsOnOffer } from "./context.js";
import { cardButton } from "./controls.js";
import { seatBox } from "./seat.js";

/** @typedef {import("./context.js").Context} Context */

/**
 * Grid areas for `count` seats and the centre, on a grid `across` seats wide with two tracks to a seat.
 * Play runs anticlockwise: up the right side, along the top, and down the left.
 * @param {number} count @param {number} across @param {number} side How many sit on each side.
 */
function horseshoe(count, across, side) {
  const [top, tracks] = [count - 2 * side, 2 * across];
  const span = side || top > 2 ? 2 : 5 - top;
  const seats = Array.from({ length: count }, (_, place) => {
    if (place < side) return `${side + 1 - place} / ${tracks - 1} / auto / span 2`;
    if (place >= side + top) return `${place - side - top + 2} / 1 / auto / span 2`;
    return `1 / ${(tracks + span * top) / 2 - span * (place - side + 1) + 1} / auto / span ${span}`;
  });
  return { seats, centre: side ? `2 / 3 / span ${side} / ${tracks - 1}` : `2 / 1 / auto / ${tracks + 1}` };
}

/** @param {Context} context */
function piles({ view, words }) {
  /** @param {string} key @param {string} name @param {number} size @param {HTMLElement} look @param {() => HTMLElement[]} list */
  const pile = (key, name, size, look, list) => {
    const open = () => ask(`${name} · ${size}`, h("div", { class: "sgs-pile-list" }, list()));
    return h(
      "button",
      { class: "pile", key, "data-pile": key, onclick: open },
      look,
      h("span", {}, h("b", {}, size), name),
    );
  };
  const known = view.known_in_draw_pile;
  const seen = () => [
    h(
      "p",
      {},
      known.length
        ? t("Cards seen, counted from the top:", "已知的牌（从牌堆顶数起）：")
        : t("None of these cards has been seen.", "牌堆里没有已知的牌。"),
    ),
    ...known.map(({ depth, card }) => h("div", {}, h("b", {}, depth + 1), cardChip(card, words))),
  ];
  const discarded = () => view.discard_pile.map((card) => cardChip(card, words));
  const drawName =
    t("Draw pile", "牌堆") + (known.length ? t(` (${known.length} seen)`, `（已知 ${known.length}）`) : "");
  return h(
    "div",
    // The ids make the felt redraw, and so the lists stay true, even when the counts are the same.
    {
      class: "piles",
      "data-cards": [known.map((it) => `${it.depth}:${it.card.id}`), view.discard_pile.map((it) => it.id)],
    },
    pile("draw", drawName, view.draw_pile_size, cardBack(), seen),
    pile(
      "discard",
      t("Discards", "弃牌堆"),
      view.discard_pile.length,
      h("span", { class: "sgs-card spent" }),
      discarded,
    ),
  );
}

/** The cards in play, each under the name that it counts as. @param {Context} context */
function inPlay(context) {
  const { view, words, latest } = context;
  const acting = view.resolving.map((aim) => aim.card);
  const elsewhere = [...acting.flatMap((it) => it.cards), ...cardsOnOffer(context), view.judgement?.card];
  const loose = view.table.filter(({ id }) => !elsewhere.some((card) => card?.id === id));
  const judged =
    view.judgement &&
    h("div", { class: "judged" }, cardButton(view.judgement.card, "judged", context), t("Judgement", "判定"));
  const lines = view.resolving.map(({ card, targets }) => {
    const [what, whom] = [words.say("owned", card), targets.map((seat) => words.seat(seat))];
    if (whom.length > 3) return t(`${what} → ${whom.length} players`, `${what} → ${whom.length} 名角色`);
    return whom.length ? `${what} → ${whom.join(words.say("list.separator"))}` : what;
  });
  if (view.judgement) lines.push(words.say("judging", view.judgement));
  return [
    h(
      "div",
      { class: "in-play" },
      [...acting.map(faceOf), ...loose].map((card) => cardButton(card, "table", context)),
      judged,
    ),
    h(
      "div",
      { class: "aims" },
      lines.map((line) => h("p", {}, line)),
      !lines.length && latest && h("p", { class: "latest" }, words.happening(latest)),
    ),
  ];
}

/** @param {Context} context */
function rolesDealt({ view, words }) {
  const role = (/** @type {import("api").SanguoshaRoleCount} */ { role, count }) =>
    h("button", { key: `role-${role}`, "data-help": role }, `${words.say(`name.${role}`)} ×${count}`);
  return h("div", { class: "roles" }, view.roles.filter((it) => it.count).map(role));
}

/** @param {Context} context */
export function felt(context) {
  const { view, near } = context;
  const far = [...view.seats.slice(near + 1), ...view.seats.slice(0, near)];
  const wide = horseshoe(far.length, 5, Math.min(2, Math.floor(far.length / 3)));
  const narrow = horseshoe(far.length, 3, Math.max(0, Math.ceil((far.length - 3) / 2)));
  return [
    ...far.map((seat, place) =>
      seatBox(seat, context, { "--wide": wide.seats[place], "--narrow": narrow.seats[place] }),
    ),
    h(
      "div",
      { class: "centre", style: { "--wide": wide.centre, "--narrow": narrow.centre } },
      piles(context),
      inPlay(context),
    ),
    view.roles.length > 0 && rolesDealt(context),
  ];
}
