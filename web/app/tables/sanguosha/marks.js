// What is true of a seat besides its cards: chains, Wine, piles and the like.

import { t } from "../../core/i18n.js";
import { markIcon } from "./art/marks.js";

/**
 * @typedef {import("api").SanguoshaSeat} Seat
 * @typedef {object} Mark
 * @property {string} key The catalogue has its `name.KEY` and `help.KEY`.
 * @property {SVGElement} [icon] Without one, it is shown by its text.
 * @property {string | number} [text]
 * @property {string} [note] What it holds just now.
 */

/** @param {string[]} generals @param {number} count @param {import("../../core/words.js").Words} words */
function someKnown(generals, count, words) {
  const unseen = count - generals.length;
  const names = generals.map((general) => words.say(`name.${general}`));
  if (unseen > 0) names.push(t(`${unseen} unseen`, `${unseen} 名未知`));
  return names.join(words.say("list.separator"));
}

/** @param {Seat} it @param {import("./context.js").Context} context @returns {Mark[]} */
export function marksOf(it, { view, words }) {
  const { seat, pile, forms, reserve } = it;
  const named = (/** @type {string} */ key) => ({ key, text: words.say(`name.${key}`) });
  const hasTheTurn = Boolean(view.phase) && view.turn === seat;
  const hasExtraTurn = view.extra_turn_owed === seat || (hasTheTurn && view.is_extra_turn);
  /** @type {Mark[]} */
  const marks = [];
  if (it.is_leader) marks.push({ key: "leader", icon: markIcon("leader") });
  if (it.chained) marks.push({ key: "chained", icon: markIcon("chained") });
  if (it.face_down) marks.push({ key: "face_down", icon: markIcon("face_down") });
  if (hasTheTurn && view.slash_bonus)
    marks.push({ key: "slash_bonus", icon: markIcon("wine"), text: `+${view.slash_bonus}` });
  if (pile) {
    const note = pile.cards.map((card) => words.say("card", card)).join(words.say("list.separator"));
    marks.push({ key: pile.name, icon: markIcon(pile.name), text: pile.cards.length, note });
  }
  if (forms) {
    const text = `${words.say(`name.${forms.borrowed ?? "forms"}`)} ${forms.count}`;
    const shown = forms.shown && words.say(`name.${forms.shown}`);
    const note =
      someKnown(forms.known, forms.count, words) + (shown ? t(`. Now: ${shown}.`, `。当前：${shown}。`) : "");
    marks.push({ key: "forms", text, note });
  }
  if (reserve && view.mode === "1v1") {
    const lost = t(`. Generals lost: ${reserve.fallen}.`, `。已阵亡 ${reserve.fallen} 名。`);
    const text = t(`Lost ${reserve.fallen}`, `阵亡 ${reserve.fallen}`);
    marks.push({ key: "reserve", text, note: someKnown(reserve.known, reserve.count, words) + lost });
  }
  if (it.skills.includes("chanyuan")) marks.push(named("chanyuan"));
  if (hasTheTurn) marks.push(...(view.turn_effects ?? []).map(named));
  if (hasExtraTurn) marks.push(named("extra_turn"));
  return marks;
}

/** A seat's role, or its team as the viewer thinks of it. @param {Seat} it @param {import("./context.js").Context} context */
export function sideOf({ seat, role, team }, { view, words, me }) {
  if (role) return { key: role, name: words.say(`name.${role}`) };
  if (team === undefined) return undefined;
  const key = `team-${team}`;
  if (view.mode === "3v3" || me === undefined) return { key, name: words.say(`team.${team}`) };
  if (seat === me) return { key, name: t("You", "我") };
  return { key, name: team === view.seats[me].team ? t("Ally", "队友") : t("Foe", "敌方") };
}

/** Why a skill does nothing, if it does not. @param {string} skill @param {Seat} seat */
export function idleness(skill, { spent, suspended }) {
  if (spent?.includes(skill)) return t("It has been used, and works only once a game.", "已发动过，每局限一次。");
  if (suspended?.includes(skill)) return t("It does nothing for the time being.", "目前处于失效状态。");
  return undefined;
}
