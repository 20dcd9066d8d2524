// One player's place at the table.

import { h, seatMark } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { markIcon } from "./art/marks.js";
import { cardChip, faceOf } from "./card.js";
import { sharesHand, valuesOf } from "./context.js";
import { portrait } from "./generals.js";
import { marksOf, sideOf } from "./marks.js";
import { explaining } from "./pieces.js";
import { thisTurn } from "./trail.js";

/**
 * @typedef {import("api").SanguoshaSeat} Seat
 * @typedef {import("./context.js").Context} Context
 */

/** With more than this, a number is easier to read. */
const MOST_BEADS = 5;

/** @param {Seat} seat */
function health({ hp, max_hp }) {
  if (typeof hp !== "number" || !max_hp) return undefined;
  const label = t(`${hp} of ${max_hp} HP`, `体力 ${hp}/${max_hp}`);
  const bead = (/** @type {boolean} */ full) => h("i", { class: full && "full" });
  const beads =
    max_hp > MOST_BEADS || hp < 0
      ? [bead(hp > 0), `${hp}/${max_hp}`]
      : Array.from({ length: max_hp }, (_, it) => bead(it < hp));
  const state = hp <= 1 ? "low" : hp * 2 <= max_hp && "hurt";
  return h("span", { class: "health", "data-state": state, role: "img", "aria-label": label }, beads);
}

/** @param {Seat} seat */
function handSize({ hand_size }) {
  const label = t(`${hand_size} in hand`, `手牌 ${hand_size} 张`);
  return h("span", { class: "hand-size", role: "img", "aria-label": label }, hand_size);
}

/** The tag on a seat's top edge. @param {Seat} seat @param {Context} context */
function flag({ seat, alive, hp, acted }, { view, words, position, draft, suggestion, plan }) {
  const tag = (/** @type {string} */ kind, /** @type {string} */ text) => h("span", { class: `flag ${kind}` }, text);
  const aimed = (/** @type {"targets" | "victim"} */ part) =>
    (draft?.touched || !suggestion ? (draft?.chosen[part] ?? []) : valuesOf(suggestion, part)).includes(seat);
  if (aimed("targets")) return tag("aimed", t("Target", "目标"));
  if (aimed("victim")) return tag("aimed", t("Victim", "被指向"));
  if (position.outcome?.winners.includes(seat)) return tag("turn", t("Won", "获胜"));
  if (!alive || position.outcome) return undefined;
  if (typeof hp === "number" && hp <= 0) return tag("aimed", t("Dying", "濒死"));
  if (plan?.target === seat) return tag("quiet", words.say("name.negate"));
  if (view.phase && view.turn === seat) return tag("turn", words.say(`phase.${view.phase}`));
  return acted ? tag("quiet", t("Has acted", "已行动")) : undefined;
}

/** The HP that a seat has lost in this turn, which stays in sight when nothing moves. @param {Seat} seat @param {Context} context */
function bruise({ seat }, { trail }) {
  const blows = thisTurn(trail).flatMap((it) => (it.type === "damaged" && it.seat === seat ? it : []));
  const lost = blows.reduce((sum, { amount }) => sum + amount, 0);
  const nature = blows.at(-1)?.nature;
  const icon = nature && nature !== "normal" && h("i", {}, markIcon(nature));
  return lost > 0 && h("span", { class: "bruise", "aria-hidden": "true" }, icon, `−${lost}`);
}

/** @param {import("./marks.js").Mark} mark @param {Context} context */
function mark({ key, icon, text, note }, { words }) {
  const name = icon && h("span", { class: "unseen" }, words.say(`name.${key}`));
  return h(
    "span",
    { class: "mark", key, "data-help": key, "data-note": note },
    icon && h("i", {}, icon),
    name,
    text !== undefined && h("span", {}, text),
  );
}

/** @param {Seat} it @param {Context} context */
function belongings(it, context) {
  const chip = (/** @type {import("./card.js").Face} */ card) =>
    cardChip(card, context.words, { key: card.id, "data-card": card.id, ...explaining(card, context) });
  /** @param {string} kind @param {string} label @param {HTMLElement[]} things */
  const zone = (kind, label, things) =>
    things.length > 0 && h("span", { class: `zone ${kind}`, key: kind }, h("span", { class: "unseen" }, label), things);
  const isLaidOut = it.seat === context.near || sharesHand(it, context);
  const marks = marksOf(it, context).map((it) => mark(it, context));
  return [
    zone("marks", "", [...it.judgement.map(faceOf).map(chip), ...marks]),
    zone("equipment", t("Equipment", "装备区"), it.equipment.map(chip)),
    !isLaidOut && zone("known", t("Known to be in hand", "已知手牌"), it.hand.map(chip)),
  ];
}

/** @param {number} seat @param {Context} context */
function aimAt(seat, { draft }) {
  if (!draft?.canAimAt(seat)) return undefined;
  return [...draft.chosen.targets, ...draft.chosen.victim].includes(seat) ? "taken" : "possible";
}

/** Pressed, it aims at the seat if it can, and otherwise explains it. @param {Seat} it @param {Context} context */
function nameplate(it, context) {
  const { words, players, edit } = context;
  const { seat, general, alive, forms } = it;
  const aim = aimAt(seat, context);
  const lit = Boolean(aim);
  const side = sideOf(it, context);
  return h(
    "button",
    {
      class: "nameplate",
      key: `seat-${seat}`,
      "data-sitter": seat,
      "data-lit": lit,
      "aria-pressed": lit && String(aim === "taken"),
      onclick: lit && edit((draft) => draft.toggleSeat(seat)),
    },
    portrait(general),
    it.chained && h("span", { class: "chain" }),
    h("strong", { class: "band" }, general ? words.say(`name.${general}`) : players.seat(seat)),
    h(
      "span",
      { class: "who" },
      seatMark(seat),
      general && h("span", { class: "player" }, players.seat(seat)),
      side && h("span", { class: `side-badge ${side.key}`, "data-help": it.role }, side.name),
    ),
    forms?.shown && h("span", { class: "form", "data-general": forms.shown }, portrait(forms.shown)),
    h("span", { class: "belongings" }, belongings(it, context)),
    h(
      "span",
      { class: "vitals" },
      alive ? it.hp !== null && [health(it), handSize(it)] : h("b", { class: "fallen" }, t("Dead", "阵亡")),
    ),
  );
}

/** @param {Seat} it @param {Context} context */
export function seatBox(it, context) {
  const { view, players, position } = context;
  const { seat, alive } = it;
  return h(
    "div",
    {
      class: "seat",
      key: seat,
      role: "group",
      "aria-label": players.seat(seat),
      "data-seat": seat,
      "data-aim": aimAt(seat, context),
      "data-kingdom": it.kingdom,
      "data-team": it.team,
      "data-dead": !alive,
      "data-face-down": it.face_down,
      "data-turn": Boolean(view.phase) && view.turn === seat && !position.outcome,
    },
    nameplate(it, context),
    flag(it, context),
    alive && bruise(it, context),
    position.waiting_for.includes(seat) &&
      h("span", { class: "awaited", role: "img", "aria-label": t("Awaited", "等待其行动") }, h("i"), h("i"), h("i")),
  );
}
