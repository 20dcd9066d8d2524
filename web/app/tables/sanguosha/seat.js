// One player's place at the table.

import { h, seatMark } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { cardBack, faceOf } from "./card.js";
import { valuesOf } from "./context.js";
import { chipButton } from "./controls.js";
import { portrait } from "./generals.js";

/**
 * @typedef {import("api").SanguoshaSeat} Seat
 * @typedef {import("./context.js").Context} Context
 */

/** With more than this, a number is easier to read. */
const MOST_PIPS = 5;

/** @param {Seat} seat */
function health({ hp, max_hp }) {
  if (typeof hp !== "number" || !max_hp) return undefined;
  const label = t(`${hp} of ${max_hp} HP`, `体力 ${hp}/${max_hp}`);
  const pip = (/** @type {boolean} */ full) => h("i", { class: full && "full" });
  const pips =
    max_hp > MOST_PIPS || hp < 0
      ? [pip(hp > 0), `${hp}/${max_hp}`]
      : Array.from({ length: max_hp }, (_, it) => pip(it < hp));
  return h("span", { class: hp <= 1 ? "health low" : "health", role: "img", "aria-label": label }, pips);
}

/** @param {Seat} seat */
function handSize({ hand_size }) {
  const label = t(`${hand_size} in hand`, `手牌 ${hand_size} 张`);
  return h("span", { class: "hand-size", role: "img", "aria-label": label }, cardBack(), hand_size);
}

/** The tag on a seat's top edge. @param {Seat} seat @param {Context} context */
function flag({ seat, alive, hp }, { view, words, position, draft, suggestion }) {
  const tag = (/** @type {string} */ kind, /** @type {string} */ text) => h("span", { class: `flag ${kind}` }, text);
  const aimed = (/** @type {"targets" | "victim"} */ part) =>
    (draft?.chosen[part] ?? valuesOf(suggestion, part)).includes(seat);
  if (aimed("targets")) return tag("aimed", t("Target", "目标"));
  if (aimed("victim")) return tag("aimed", t("Victim", "被指向"));
  if (position.outcome?.winners.includes(seat)) return tag("turn", t("Won", "获胜"));
  if (!alive || position.outcome) return undefined;
  if (typeof hp === "number" && hp <= 0) return tag("aimed", t("Dying", "濒死"));
  return view.phase && view.turn === seat ? tag("turn", words.say(`phase.${view.phase}`)) : undefined;
}

/** @param {Seat} seat */
function reach({ alive, distance, attack_range }) {
  const range = t(`Attack range ${attack_range}`, `攻击范围 ${attack_range}`);
  return alive && (distance ? t(`${range} · distance ${distance}`, `${range} · 距离 ${distance}`) : range);
}

/** Pressed, it aims at the seat if it can, and otherwise explains who sits there. @param {Seat} it @param {Context} context */
function nameplate(it, { words, draft, edit }) {
  const { seat, general, kingdom, role, skills } = it;
  const lit = draft?.canAimAt(seat);
  const name = words.seat(seat);
  return h(
    "button",
    {
      class: "nameplate",
      key: `seat-${seat}`,
      "data-lit": lit,
      "data-help": [general, ...skills, role].filter(Boolean).join(" "),
      "data-title": name,
      "data-note": reach(it),
      "aria-pressed": lit && String([draft?.chosen.targets, draft?.chosen.victim].flat().includes(seat)),
      onclick: lit && edit((draft) => draft.toggleSeat(seat)),
    },
    general && portrait(general, kingdom),
    h(
      "span",
      { class: "names" },
      general &&
        h("strong", {}, words.say(`name.${general}`), kingdom && h("small", {}, " ", words.say(`kingdom.${kingdom}`))),
      h("span", { class: "player" }, seatMark(seat), h("span", {}, name)),
    ),
  );
}

/** @param {Seat} it @param {Context} context @param {Record<string, unknown>} [style] Where it sits. */
export function seatBox(it, context, style) {
  const { view, words, position, near } = context;
  const { seat, alive, role } = it;
  /** @param {string} kind @param {string} label @param {import("./card.js").Face[]} cards */
  const zone = (kind, label, cards) =>
    cards.length > 0 &&
    h(
      "div",
      { class: `zone ${kind}`, role: "group", "aria-label": label },
      cards.map((card) => chipButton(card, kind, context)),
    );
  const skill = (/** @type {string} */ key) =>
    h("button", { class: "skill", key: `skill-${seat}-${key}`, "data-help": key }, words.say(`name.${key}`));
  return h(
    "div",
    {
      class: "seat",
      role: "group",
      "aria-label": words.seat(seat),
      "data-seat": seat,
      "data-dead": !alive,
      "data-turn": Boolean(view.phase) && view.turn === seat && !position.outcome,
      style,
    },
    nameplate(it, context),
    flag(it, context),
    position.waiting_for.includes(seat) &&
      h("span", { class: "awaited", role: "img", "aria-label": t("Awaited", "等待其行动") }, h("i"), h("i"), h("i")),
    h(
      "div",
      { class: "vitals" },
      alive ? [health(it), handSize(it)] : h("b", { class: "fallen" }, t("Dead", "阵亡")),
      role && h("span", { class: `role ${role}` }, words.say(`name.${role}`)),
    ),
    alive && it.skills.length > 0 && h("div", { class: "zone skills" }, it.skills.map(skill)),
    zone("equipment", t("Equipment", "装备区"), it.equipment),
    zone("judgement", t("Judgement zone", "判定区"), it.judgement.map(faceOf)),
    seat !== near && zone("known", t("Known to be in hand", "已知手牌"), it.hand),
  );
}
