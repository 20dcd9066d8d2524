// What is being asked, and what to do next.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { describeMove, isOpponent, listSeats } from "./context.js";
import { targetsAhead } from "./negates.js";

/** @typedef {import("./context.js").Context} Context */

/** @param {import("./context.js").Question} question @param {Context} context */
function asked(question, context) {
  const { words } = context;
  const ahead = targetsAhead(question);
  if (question.kind === "play") return t("Your Play phase: use a card or skill.", "你的出牌阶段：请使用牌或技能。");
  if (question.kind === "negate" && ahead.length) {
    const trick = words.say("owned", question.card);
    const whom = ahead.length > 2 ? t(`${ahead.length} players`, ` ${ahead.length} 名角色`) : listSeats(ahead, words);
    return t(
      `${trick} is coming to ${whom}. Negate it for one of them, or pass and let it reach them all.`,
      `${trick}将依次对${whom}生效。可为其中一人使用【无懈可击】；放弃则全部生效。`,
    );
  }
  return words.prompt(question).replace(/^./, (first) => first.toUpperCase());
}

/** @param {Context} context */
function headline(context) {
  const { view, words, position, question, suggestion, suggestionText } = context;
  if (question) return asked(question, context);
  if (suggestion) return t("Better: ", "更好的选择：") + (suggestionText ?? describeMove(suggestion, context));
  if (position.outcome) return t("The game is over.", "对局结束。");
  if (view.phase) return words.say("draw.turn", view);
  const isUnderWay = view.seats.every(({ hp }) => hp !== null);
  return isUnderWay ? t("Between turns.", "回合之间。") : t("Generals are being chosen.", "正在选择武将。");
}

/** @param {Context} context */
function waiting({ position: { waiting_for }, words, plan }) {
  const whom = plan && words.seat(plan.target);
  if (whom) return t(`You will Negate it for ${whom}`, `你将为${whom}使用【无懈可击】`);
  const names = listSeats(waiting_for, words);
  const count = waiting_for.length;
  return count > 2
    ? t(`Waiting for ${count} players`, `等待 ${count} 名角色`)
    : names && t(`Waiting for ${names}`, `等待${names}`);
}

/** @param {{min: number, max: number}} wanted @param {Context} context */
function seatsWanted({ min, max }, { question }) {
  if (question?.kind === "negate") return t("Now tap whom to Negate it for", "再点选要为谁抵消");
  if (min > 1) return t(`Tap ${min} players`, `请点选 ${min} 名角色`);
  return max > 1 ? t(`Tap up to ${max} players`, `请点选至多 ${max} 名角色`) : t("Tap a player", "请点选一名角色");
}

/** @param {{min: number, max: number}} wanted @param {import("./draft.js").Draft} draft @param {Context} context */
function itemsWanted({ min, max }, draft, { question, words }) {
  const count = draft.chosen.items.length;
  if (question?.kind === "assign") {
    const whom = words.seat(question.seats[count]);
    return t(`Tap a general for ${whom}`, `请为${whom}点选武将`);
  }
  if (draft.itemField !== "cards" || (question?.kind === "play" && !draft.touched)) return undefined;
  if (draft.ordered) return t("Tap the cards in order", "请依次点选");
  if (min < max) return t("Tap one or more cards", "请点选一张或多张牌");
  if (!draft.touched && draft.skills.length) return t("Tap a card or a skill", "请点选一张牌或技能");
  return min > 1 ? t(`${count} of ${min} cards chosen`, `已选 ${count}/${min} 张`) : t("Tap a card", "请点选一张牌");
}

/** What to do next, or what confirming would do. @param {Context} context */
function nextStep(context) {
  const { draft, question } = context;
  if (!draft) return waiting(context);
  const { move, wanted, finished } = draft;
  if (question?.kind === "rescue" && isOpponent(question.dying, context))
    return t("They are your opponent", "这是你的对手");
  if (draft.needsName) return t("Which card do you say it is?", "要声明为哪种牌？");
  if (move && draft.ordered && !draft.touched) return t("Tap the cards in order", "请依次点选");
  if (move) return draft.touched && describeMove(move, context);
  if (wanted?.part === "victim") return t("Now tap whom they are set against", "再点选其要对付的角色");
  if (wanted?.part === "targets") return seatsWanted(wanted, context);
  if (wanted) return itemsWanted(wanted, draft, context);
  if (finished.length) return t("Choose below", "请在下方选择");
  if (draft.skills.length && question?.kind !== "play") return t("Tap a skill", "请点选一个技能");
  const canOnlyPass = !draft.offers.length && draft.outright.every(({ type }) => type === "pass");
  return canOnlyPass && t("You have nothing to use", "没有可用的牌");
}

/** @param {Context} context */
export const questionLines = (context) => [
  h("p", { class: "headline" }, headline(context)),
  h("p", { class: "step" }, nextStep(context)),
];
