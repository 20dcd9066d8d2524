// What each happening looks and sounds like.

import { t } from "../../core/i18n.js";
import { aimOf, seatAt } from "./arrows.js";
import { markIcon } from "./art/marks.js";
import { cardFace, faceDown, faceOf } from "./card.js";
import { portrait } from "./generals.js";

/**
 * @typedef {import("api").Happening} Happening
 * @typedef {import("./context.js").Context} Context
 * @typedef {import("./theatre.js").Theatre} Theatre
 * @typedef {Parameters<typeof import("./sound.js").playSound>[0]} Sound
 */

const CENTRE = ".in-play";
const DRAW_PILE = '[data-pile="draw"] .sgs-card';
const DISCARD_PILE = '[data-pile="discard"] .sgs-card';

const SHAKE = { translate: ["0", "-7px", "6px", "-4px", "2px", "0"] };
const SIDESTEP = { translate: ["0", "14px", "0"], opacity: [1, 0.5, 1] };
const FLIP = { scale: ["1 1", "0 1", "1 1"] };
const SWELL = { scale: [1, 1.12, 1] };
const FALL = { rotate: ["0deg", "-7deg", "0deg"], scale: [1, 0.85, 1] };

/** @type {Record<string, Sound | undefined>} */
const SOUNDS = {
  drew: "card",
  played: "card",
  claimed: "card",
  recast: "card",
  dodged: "dodge",
  lost_hp: "damage",
  healed: "heal",
  chained: "chain",
  skill_used: "skill",
  judgement_turned: "judge",
  contested: "judge",
  claim_shown: "judge",
  died: "death",
};

/** @param {Happening} it @returns {Sound | undefined} */
export function soundOf(it) {
  if (it.type === "damaged") return it.nature === "fire" || it.nature === "thunder" ? it.nature : "damage";
  if (it.type === "used") return it.card.key.endsWith("slash") ? "slash" : "card";
  return SOUNDS[it.type];
}

/** Cards that go from one place to another. @param {Happening} it @param {Theatre} theatre @param {Context} context */
function carry(it, theatre, { words, near }) {
  /** @param {{count?: number, cards?: import("./card.js").Face[] | null}} moved */
  const pieces = ({ cards, count = 0 }) =>
    cards?.map((card) => cardFace(card, words)) ?? Array.from({ length: count }, faceDown);
  const handOf = (/** @type {number} */ seat) => (seat === near ? ".cards" : seatAt(seat));
  switch (it.type) {
    case "drew":
    case "peeked":
      return theatre.fly(pieces(it), DRAW_PILE, handOf(it.seat));
    case "arranged":
      return theatre.fly(pieces(it), handOf(it.seat), DRAW_PILE);
    case "reshuffled":
      return theatre.fly(pieces(it), DISCARD_PILE, DRAW_PILE);
    case "discarded":
      return theatre.fly(pieces(it), handOf(it.seat), DISCARD_PILE);
    case "took": {
      const openly = it.source === "discard_pile" ? DISCARD_PILE : CENTRE;
      return theatre.fly(pieces(it), it.from === null ? openly : handOf(it.from), handOf(it.seat));
    }
    case "gave":
      return theatre.fly(pieces(it), handOf(it.seat), handOf(it.to));
    case "piled":
      return theatre.fly(pieces(it), CENTRE, seatAt(it.seat));
    case "placed":
      return theatre.fly(pieces({ cards: [faceOf(it.card)] }), seatAt(it.from), seatAt(it.to));
    case "passed_on":
      return theatre.fly(pieces({ cards: [faceOf(it.card)] }), CENTRE, seatAt(it.to));
    case "contest_picked":
      return theatre.fly([faceDown()], handOf(it.seat), CENTRE);
    case "revealed":
      return theatre.present(pieces(it), DRAW_PILE, CENTRE);
    case "shown":
      return theatre.present(pieces(it), handOf(it.seat), CENTRE);
    case "used":
    case "played":
    case "recast":
      return theatre.present(pieces({ cards: [faceOf(it.card)] }), handOf(it.seat), CENTRE);
    case "claimed":
      return theatre.present([faceDown()], handOf(it.seat), CENTRE);
    case "claim_shown":
      return theatre.present(pieces({ cards: [it.card] }), CENTRE, CENTRE);
    case "contested":
      return theatre.present(pieces({ cards: [it.card, it.opponent_card] }), CENTRE, CENTRE);
    case "judgement_turned":
      return theatre.present(pieces({ cards: [it.card] }), DRAW_PILE, CENTRE);
  }
}

/** @param {Happening} it @param {Context} context @returns {import("./arrows.js").Arrow[]} */
function arrowsFor(it, { trail }) {
  if (it.type === "used" || it.type === "skill_used" || it.type === "claimed")
    return aimOf(it.seat, it.targets, it.victim);
  if (it.type === "players_named") return aimOf(it.seat, it.targets);
  if (it.type === "hand_seen") return aimOf(it.seat, [it.owner]);
  if (it.type !== "damaged" || it.path !== "spread") return [];
  const before = trail.findLast((earlier) => earlier.type === "damaged");
  return before?.type === "damaged" ? aimOf(before.seat, [it.seat], undefined, `chain ${it.nature}`) : [];
}

/** What becomes of a seat. @param {Happening} it @param {Theatre} theatre */
function strike(it, theatre) {
  switch (it.type) {
    case "damaged": {
      const nature = it.nature ?? "normal";
      theatre.burst(it.seat, nature === "normal" ? undefined : markIcon(nature), nature);
      return theatre.move(it.seat, SHAKE);
    }
    case "lost_hp":
      return theatre.move(it.seat, SHAKE);
    case "healed":
      return theatre.burst(it.seat, undefined, "healed");
    case "chained":
      return theatre.burst(it.seat, markIcon("chained"), "");
    case "dodged":
      return theatre.move(it.seat, SIDESTEP);
    case "turned_over":
    case "general_revealed":
      return theatre.move(it.seat, FLIP);
    case "turn_began":
    case "drafted":
      return theatre.move(it.seat, SWELL);
    case "died":
      return theatre.move(it.seat, FALL);
  }
}

/** The words that rise from a seat. @param {Happening} it @param {Theatre} theatre @param {Context} context */
function announce(it, theatre, { words, view }) {
  const name = (/** @type {string} */ key) => words.say(`name.${key}`);
  const names = (/** @type {string[]} */ keys) => keys.map(name).join(words.say("list.separator"));
  /** @param {number} seat @param {string} skill */
  const invoke = (seat, skill, general = view.seats[seat].general) =>
    theatre.cry(seat, [general && portrait(general), name(skill)], "skill");
  switch (it.type) {
    case "used":
    case "played":
    case "recast":
    case "skill_used":
      return it.skill ? invoke(it.seat, it.skill) : undefined;
    case "form_shown":
      return invoke(it.seat, it.skill, it.general);
    case "claimed":
      return theatre.cry(it.seat, `“${name(it.key)}”`);
    case "challenged":
      return theatre.cry(it.seat, t("Challenge!", "质疑！"));
    case "claim_shown":
      return theatre.cry(it.seat, it.is_true ? t("True", "真") : t("False", "假"));
    case "contested":
      return theatre.cry(it.seat, it.won ? t("Wins", "拼点赢") : t("Does not win", "没赢"));
    case "judgement_turned":
      return theatre.cry(it.seat, t(`Judging: ${name(it.about)}`, `${name(it.about)}判定`));
    case "judged":
      return theatre.cry(it.seat, words.say("pip", { ...it.card, suit: it.counts_as ?? it.card.suit }));
    case "damaged":
      return theatre.cry(it.seat, `−${it.amount}`, `hurt ${it.nature ?? ""}`);
    case "lost_hp":
      return theatre.cry(it.seat, "−1", "hurt");
    case "healed":
      return theatre.cry(it.seat, `+${it.amount}`, "healed");
    case "max_hp_changed":
      return theatre.cry(it.seat, t(`Maximum HP ${it.max_hp}`, `体力上限 ${it.max_hp}`));
    case "dying":
      return theatre.cry(it.seat, t("Dying", "濒死"));
    case "died":
      return theatre.cry(it.seat, it.role ? name(it.role) : t("Dead", "阵亡"), "hurt").then(() => theatre.pause());
    case "dodged":
      return theatre.pause(0.6);
    case "negated":
      return theatre.cry(it.target, t("Negated", "已抵消"));
    case "unaffected":
      return theatre.cry(it.seat, t("No effect", "无效"));
    case "chained":
      return theatre.cry(it.seat, it.chained ? name("chained") : t("Unchained", "解除连环"));
    case "turned_over":
      return theatre.cry(it.seat, it.face_down ? name("face_down") : t("Face up", "翻回正面"));
    case "skills_gained":
      return theatre.cry(it.seat, `+ ${names(it.skills)}`);
    case "skills_lost":
      return theatre.cry(it.seat, `− ${names(it.skills)}`);
    case "forms_drawn":
      return theatre.cry(it.seat, `${name("forms")} +${it.count}`);
    case "extra_turn_owed":
      return theatre.cry(it.seat, name("extra_turn"));
    case "option_chosen":
      return theatre.cry(it.seat, words.say(`option.${it.option}`));
    case "drafted":
      return theatre.cry(it.seat, [portrait(it.general), name(it.general)], "skill");
    case "suit_named":
      return theatre.cry(it.seat, words.say(`suit.${it.suit}`));
    case "phase_skipped":
      return theatre.cry(it.seat, t("Skips the ", "跳过") + words.say(`phase.${it.phase}`));
    case "hand_seen":
    case "players_named":
      return theatre.pause();
  }
}

/** Whatever has no case here takes no time. @param {Happening} it @param {Theatre} theatre @param {Context} context */
export async function stage(it, theatre, context) {
  theatre.shoot(arrowsFor(it, context));
  strike(it, theatre);
  await Promise.all([announce(it, theatre, context), carry(it, theatre, context)]);
}
