// The near edge of the table: the question, the hand, and the buttons that answer.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { suitArt } from "./art.js";
import { cardBack, suitName } from "./card.js";
import { cardsOnOffer, describeMove, visibleCards } from "./context.js";
import { cardButton, choosable } from "./controls.js";
import { candidate } from "./generals.js";

/** @typedef {import("./context.js").Context} Context */

/** @param {Context} context */
function headline(context) {
  const { view, words, position, question, suggestion, suggestionText } = context;
  if (question?.kind === "play") return t("Your Play phase: use a card or skill.", "你的出牌阶段：请使用牌或技能。");
  if (question) return words.prompt(question).replace(/^./, (first) => first.toUpperCase());
  if (suggestion) return t("Better: ", "更好的选择：") + (suggestionText ?? describeMove(suggestion, context));
  if (position.outcome) return t("The game is over.", "对局结束。");
  return view.phase ? words.say("draw.turn", view) : t("Generals are being chosen.", "正在选择武将。");
}

/** What to do next, or what confirming would do. @param {Context} context */
function nextStep(context) {
  const { draft, question, position, words } = context;
  if (!draft) {
    const names = position.waiting_for.map((seat) => words.seat(seat)).join(words.say("list.separator"));
    const count = position.waiting_for.length;
    return count > 2
      ? t(`Waiting for ${count} players`, `等待 ${count} 名角色`)
      : names && t(`Waiting for ${names}`, `等待${names}`);
  }
  if (draft.ordered && !draft.touched) return t("Choose the cards in order", "请依次点选");
  if (draft.move) return draft.touched && describeMove(draft.move, context);
  if (!draft.wanted)
    return !draft.skills.length && draft.outright.every(isPass) && t("You have nothing to use", "没有可用的牌");
  const { part, min, max } = draft.wanted;
  if (part === "victim") return t("Now choose whom they are set against", "再选择其要对付的角色");
  if (part === "targets")
    return max > 1 ? t(`Choose up to ${max} targets`, `请选择至多 ${max} 个目标`) : t("Choose a target", "请选择目标");
  if (draft.itemField !== "cards" || (question?.kind === "play" && !draft.skill)) return undefined;
  if (min < max) return t("Choose one or more cards", "请选择一张或多张牌");
  return min > 1
    ? t(`${draft.chosen.items.length} of ${min} cards chosen`, `已选 ${draft.chosen.items.length}/${min} 张`)
    : t("Choose a card", "请选择一张牌");
}

/** Choosing a thing explains it too, since a finger cannot hover. @param {Context} context */
function helpForChoice(context) {
  const { draft, question, words } = context;
  const key =
    draft?.skill ??
    (question?.kind === "skill" ? question.skill : undefined) ??
    visibleCards(context).get(draft?.chosen.items.at(-1))?.key;
  return key && words.say(`help.${key}`);
}

/** @param {Context} context */
export function questionLines(context) {
  const [step, help] = [nextStep(context), helpForChoice(context)];
  return [
    h("p", { class: "headline" }, headline(context)),
    h("p", { class: "step" }, step && h("b", {}, step), step && help && " · ", help),
  ];
}

/** @param {import("api").OfferedMove} move */
const isPass = (move) => move.type === "pass";

/** @param {import("api").SanguoshaSuit} suit @param {Context} context */
function suitButton(suit, context) {
  return h(
    "button",
    { class: "piece card", key: suit, ...choosable(suit, context) },
    h("span", { class: `sgs-card suit ${suit}` }, suitArt(suit), h("span", { class: "title" }, suitName(suit))),
  );
}

/** Whatever is on offer from outside the hand. @param {Context} context */
function tray(context) {
  const { draft, send } = context;
  const suits = /** @type {import("api").SanguoshaSuit[]} */ (draft?.itemField === "suit" ? draft.items : []);
  const blind = draft?.outright.find((move) => move.type === "pick_from_hand");
  return [
    ...(blind
      ? [
          h(
            "button",
            {
              class: "piece card blind",
              key: "blind",
              "data-lit": true,

              onclick: () => send(blind),
            },
            cardBack(),
            h("span", {}, t("From the hand", "盲选手牌")),
          ),
        ]
      : []),
    ...suits.map((suit) => suitButton(suit, context)),
    ...cardsOnOffer(context).map((card) => cardButton(card, "tray", context)),
  ];
}

/** @param {Context} context */
export function handAndTray(context) {
  const { view, near } = context;
  const { hand, hand_size, candidates } = view.seats[near];
  if (candidates.length && !view.seats[near].general) {
    return [
      h(
        "div",
        { class: "candidates" },
        candidates.map((general) => candidate(general, context)),
      ),
    ];
  }
  const offered = tray(context);
  const held = [
    ...hand.map((card) => cardButton(card, "hand", context)),
    ...Array.from({ length: hand_size - hand.length }, cardBack),
  ];
  const style = { "--count": Math.max(1, offered.length + held.length) };
  return [
    offered.length > 0 &&
      h("div", { class: "tray", role: "group", "aria-label": t("On offer", "可选的牌"), style }, offered),
    h(
      "div",
      { class: "hand", role: "group", "aria-label": t("Hand", "手牌"), style },
      held.length ? held : h("p", { class: "soft small" }, t("No cards in hand", "没有手牌")),
    ),
  ];
}

/** @param {Context} context */
export function answerButtons({ draft, question, words, edit, send }) {
  if (!draft) return [];
  const skills = draft.skills.map((skill) =>
    h(
      "button",
      {
        class: "button skill-choice",
        key: `use-${skill}`,
        "data-lit": true,
        "data-help": skill,
        "aria-pressed": String(draft.skill === skill),
        onclick: edit((it) => it.toggleSkill(skill)),
      },
      words.say(`name.${skill}`),
    ),
  );
  const { move } = draft;
  const confirm = move?.skill && !draft.touched ? words.move(move) : t("Confirm", "确定");
  const passName = (/** @type {import("api").OfferedMove} */ pass) => {
    if (pass.scope) return t("Pass for all targets", "全部放弃");
    return question?.kind === "play" ? t("End turn", "结束回合") : words.move(pass);
  };
  // The plain pass comes last, so that it is always in the same place.
  const passes = draft.outright.filter(isPass).reverse();
  return [
    skills.length > 0 && h("div", { class: "skill-choices" }, skills),
    (move || draft.wanted || draft.touched) &&
      h("button", { class: "button primary", key: "confirm", disabled: !move, onclick: () => send() }, confirm),
    draft.touched &&
      h("button", { class: "button", key: "cancel", onclick: edit((it) => it.clear()) }, t("Cancel", "取消")),
    ...passes.map((pass) =>
      h("button", { class: "button", key: `pass-${pass.scope ?? "once"}`, onclick: () => send(pass) }, passName(pass)),
    ),
  ];
}
