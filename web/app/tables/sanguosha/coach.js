// The campaign's first level: what to tap next, and why. It only points, so any other move can still be made.

import { groupBy } from "../../core/group-by.js";
import { t } from "../../core/i18n.js";

/**
 * @typedef {import("./context.js").Context} Context
 * @typedef {{text: string, at: string}} Advice `at` selects what to point at.
 */

const [CONFIRM, PASS] = ['[data-key="confirm"]', '[data-key="pass"]'];

/** @param {{id: number}} card */
const inHand = ({ id }) => `.hand [data-item="${id}"]`;

/** @param {string} key @param {Context} context */
const usable = (key, { view, near, draft }) =>
  view.seats[near].hand.find((card) => card.key === key && draft?.items.includes(card.id));

/** @param {Context} context @returns {Advice} */
function inPlayPhase(context) {
  const [peach, slash] = [usable("peach", context), usable("slash", context)];
  if (peach)
    return {
      at: inHand(peach),
      text: t("You are wounded. Tap the Peach to heal 1 HP.", "你受伤了。点【桃】回复 1 点体力。"),
    };
  if (!slash) return { at: PASS, text: t("Nothing more to use. Tap “End turn”.", "没有可用的牌了，点“结束回合”。") };
  const text = t(
    "The green drops are HP. Tap the Slash: unless they Dodge, it costs them one.",
    "绿色水滴是体力。点【杀】：对方不出【闪】就会失去一点。",
  );
  return { at: inHand(slash), text };
}

/** @param {Context} context @returns {Advice} */
function underAttack(context) {
  const dodge = usable("dodge", context);
  return dodge
    ? {
        at: inHand(dodge),
        text: t("A Slash is coming at you. Tap the Dodge to stop it.", "对方对你出杀了。点【闪】躲开。"),
      }
    : {
        at: PASS,
        text: t("You have no Dodge, so tap “Pass” and lose 1 HP.", "你没有【闪】，只能点“放弃”，受到 1 点伤害。"),
      };
}

/** @param {number} dying @param {Context} context @returns {Advice} */
function inRescue(dying, context) {
  const peach = usable("peach", context);
  if (dying !== context.me)
    return { at: PASS, text: t("Do not save your opponent. Tap “Pass”.", "别救对手。点“放弃”。") };
  return peach
    ? { at: inHand(peach), text: t("You are out of HP. Tap the Peach to live.", "你没有体力了。点【桃】自救。") }
    : { at: PASS, text: t("Only a Peach could save you, and you have none.", "只有【桃】能救你，可惜你没有。") };
}

/** It suggests whatever there is most of. @param {Context} context @returns {Advice} */
function inDiscardPhase({ view, near, draft }) {
  const kept = view.seats[near].hand.filter(({ id }) => !draft?.chosen.items.includes(id));
  const [[spare]] = [...groupBy(kept, (card) => card.key).values()].sort((one, other) => other.length - one.length);
  const text = t(
    "Your turn is ending, and you may keep only as many cards as you have HP. Tap one to throw away.",
    "回合即将结束，手牌不能多于体力值。点一张要弃掉的牌。",
  );
  return { at: inHand(spare), text };
}

/** @param {Context} context @returns {Advice | undefined} */
export function adviceFor(context) {
  const { isLesson, question, draft } = context;
  if (!isLesson || !question || !draft) return undefined;
  const isSavingTheFoe = question.kind === "rescue" && question.dying !== context.me;
  const button = question.kind === "discard" ? t("Discard", "弃牌") : t("Confirm", "确定");
  if (draft.move && !isSavingTheFoe) return { at: CONFIRM, text: t(`Now tap “${button}”.`, `再点“${button}”。`) };
  if (question.kind === "play") return inPlayPhase(context);
  if (question.kind === "respond") return underAttack(context);
  if (question.kind === "rescue") return inRescue(question.dying, context);
  return question.kind === "discard" ? inDiscardPhase(context) : undefined;
}
