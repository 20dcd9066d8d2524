// What a card, a skill, a general or a whole seat means.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { cardName, faceOf } from "./card.js";
import { profileOf } from "./generals.js";
import { idleness, marksOf, sideOf } from "./marks.js";

/**
 * @typedef {import("./context.js").Context} Context
 * @typedef {import("../../core/words.js").Words} Words
 */

/** @param {string} key @param {Words} words @param {{title?: string, note?: string}} [more] */
export function entry(key, words, { title, note } = {}) {
  const name = title ?? words.say(`name.${key}`);
  return h("p", {}, h("b", {}, name), " ", words.say(`help.${key}`), note && h("em", {}, note));
}

/** @param {string} general @param {Words} words */
export const generalExplained = (general, words) =>
  [general, ...profileOf(general, words).skills].map((key) => entry(key, words));

/** @param {import("api").SanguoshaSeat} it @param {Context} context */
function figures(it, context) {
  const { alive, hp, max_hp, hand_size, hand_limit, attack_range, distance, kingdom, gender } = it;
  const figures = [
    it.team !== undefined && sideOf(it, context)?.name,
    kingdom && context.words.say(`kingdom.${kingdom}`),
    gender && (gender === "male" ? t("male", "男") : t("female", "女")),
  ];
  if (alive && hp !== null) {
    figures.push(
      t(`HP ${hp} of ${max_hp}`, `体力 ${hp}/${max_hp}`),
      t(`${hand_size} in hand, may keep ${hand_limit}`, `手牌 ${hand_size} 张，上限 ${hand_limit}`),
      t(`attack range ${attack_range}`, `攻击范围 ${attack_range}`),
      Boolean(distance) && t(`distance ${distance}`, `距离 ${distance}`),
      it.acted && t("has had a turn this round", "本轮已行动"),
    );
  }
  return figures.filter(Boolean).join(" · ");
}

/** @param {import("api").SanguoshaSeat} it @param {Context} context */
function seatExplained(it, context) {
  const { words, players, near } = context;
  const list = (/** @type {string} */ title, /** @type {string[]} */ names) =>
    names.length > 0 && h("p", {}, h("b", {}, title), " ", names.join(words.say("list.separator")));
  const card = (/** @type {import("./card.js").Face} */ face) =>
    entry(face.key, words, { title: cardName(face, words) });
  const known = it.seat === near ? [] : it.hand.map((card) => cardName(card, words));
  const candidates = it.candidates.map((general) => words.say(`name.${general}`));
  return [
    h("strong", {}, it.general && `${words.say(`name.${it.general}`)} · `, players.seat(it.seat)),
    h("p", {}, figures(it, context)),
    it.role && entry(it.role, words),
    ...it.skills.map((skill) => entry(skill, words, { note: idleness(skill, it) })),
    ...marksOf(it, context).flatMap(({ key, note }) => (it.skills.includes(key) ? [] : entry(key, words, { note }))),
    ...[...it.equipment, ...it.judgement.map(faceOf)].map(card),
    list(t("Known to be in hand:", "已知手牌："), known),
    list(t("Choosing from:", "候选武将："), candidates),
  ];
}

/** The elements that explain themselves. `data-help` has the catalogue's keys, and may go with `data-title` and `data-note`. */
export const EXPLAINED = "[data-help], [data-general], [data-sitter]";

/** @param {HTMLElement} subject One of `EXPLAINED`. @param {Context} context */
export function explain({ dataset: { help = "", title, note, general, sitter } }, context) {
  if (sitter) return seatExplained(context.view.seats[Number(sitter)], context);
  if (general) return generalExplained(general, context.words);
  return help.split(" ").map((key) => entry(key, context.words, { title, note }));
}
