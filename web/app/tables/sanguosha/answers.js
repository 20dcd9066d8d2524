// The near seat's skills, and the buttons that answer.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { describeMove } from "./context.js";
import { idleness } from "./marks.js";
import { targetsAhead } from "./negates.js";

/**
 * @typedef {import("./context.js").Context} Context
 * @typedef {import("./context.js").Move} Move
 */

/** The general's own, and then any other that can be used now, such as a weapon's. @param {Context} context */
export function skillButtons({ view, near, words, draft, suggestion, edit }) {
  const seat = view.seats[near];
  return [...new Set([...seat.skills, ...(draft?.skills ?? [])])].map((skill) => {
    const lit = draft?.skills.includes(skill);
    const note = idleness(skill, seat);
    return h(
      "button",
      {
        class: "piece skill",
        key: `skill-${skill}`,
        "data-help": skill,
        "data-note": note,
        "data-idle": Boolean(note),
        "data-lit": lit,
        "data-in-use": draft?.skill === skill,
        "data-suggested": suggestion?.skill === skill,
        "aria-pressed": lit && String(draft?.skill === skill),
        onclick: lit && edit((it) => it.toggleSkill(skill)),
      },
      words.say(`name.${skill}`),
    );
  });
}

/** What tells a move from the others that are made of the same cards and seats. @param {Move} move @param {Context} context */
function labelOf(move, context) {
  const { words } = context;
  if (move.type === "recast") return words.say("name.recast");
  if (move.type === "borrow") return words.say(`name.${move.skill}`);
  if (move.option) return words.say(`option.${move.option}`);
  // Play runs anticlockwise on the screen.
  if (move.direction) return `${move.direction === "rising" ? "↺" : "↻"} ${words.say(`direction.${move.direction}`)}`;
  return describeMove(move, context);
}

/** @param {import("./draft.js").Draft} draft @param {Context} context */
function confirmLabel({ move, touched, offers }, { words }) {
  if (move?.type === "borrow") return words.say(`name.${move.skill}`);
  if (move?.type === "invoke" && !touched) return t("Use ", "发动") + words.say(`name.${move.skill}`);
  return offers.every((offer) => offer.move.type === "discard") ? t("Discard", "弃牌") : t("Confirm", "确定");
}

/** @param {Context} context */
export function answerButtons(context) {
  const { draft, question, suggestion, plan, edit, send, dropPlan } = context;
  const isCrowded = Boolean(draft && draft.finished.length > 1);
  /** @param {string} key @param {string} label @param {import("../../core/dom.js").Attributes} attributes */
  const button = (key, label, attributes) =>
    h("button", { class: "button", key, "data-crowded": isCrowded, ...attributes }, label);
  if (!draft) return [plan && button("drop-plan", t("Ask me again", "重新询问"), { onclick: dropPlan })];
  const { move, wanted, finished, outright, touched, needsName } = draft;
  const [confirmed, primary] = [JSON.stringify(move), { class: "button primary" }];
  const others = [...finished.filter((it) => JSON.stringify(it) !== confirmed), ...outright];
  const passes = outright.filter(({ type }) => type === "pass");
  const isForAll = targetsAhead(question).length > 0;
  const pass = passes.find(({ scope }) => Boolean(scope) === isForAll) ?? passes.at(0);
  const passLabel = question?.kind === "play" ? t("End turn", "结束回合") : t("Pass", "放弃");
  return [
    (move || wanted || needsName) &&
      button("confirm", confirmLabel(draft, context), { ...primary, disabled: !move, onclick: () => send() }),
    // The hand that a blind pick is from lies among the cards on offer.
    ...others
      .filter(({ type }) => type !== "pass" && type !== "pick_from_hand")
      .map((it, place) =>
        button(`other-${place}`, labelOf(it, context), {
          ...(it.type !== "recast" && primary),
          onclick: () => send(it),
        }),
      ),
    touched && button("cancel", t("Cancel", "取消"), { onclick: edit((it) => it.clear()) }),
    pass && button("pass", passLabel, { "data-suggested": suggestion?.type === "pass", onclick: () => send(pass) }),
  ];
}
