// The middle of the felt: the cards in play, and a few words about them.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { cardFace, faceDown, faceOf } from "./card.js";
import { adviceFor } from "./coach.js";
import { listSeats, visibleCards } from "./context.js";
import { entry } from "./explanations.js";

import { explaining, fan } from "./pieces.js";
import { tell, thisTurn } from "./trail.js";

/**
 * @typedef {import("./context.js").Context} Context
 * @typedef {object} Lying A card in the middle.
 * @property {import("./card.js").Face} face
 * @property {string} identity The same for as long as it lies there.
 * @property {string} [label]
 * @property {boolean} [isHidden] It is face down, and `face` is what it is said to be.
 */

const MOST_LYING = 4;
const SENTENCES_TOLD = 3;

/** @param {import("api").SanguoshaPlayed} played @param {Context} context @returns {Lying} */
function inAction(played, { words }) {
  const identity = played.cards.map(({ id }) => id).join() || `${played.key} ${played.user}`;
  return { face: faceOf(played), identity, label: played.user === null ? undefined : words.seat(played.user) };
}

/** @param {import("./context.js").Card} card @param {string} [label] @returns {Lying} */
const asPrinted = (card, label) => ({ face: card, identity: String(card.id), label });

/** @param {import("api").SanguoshaJudging} judging @param {Context} context */
const judged = ({ card, counts_as }, { words }) =>
  asPrinted(card, t("Judged", "判定") + (counts_as ? ` ${words.say(`suit.${counts_as}`)}` : ""));

/** @param {import("api").Happening} it @param {Context} context @returns {Lying[]} */
function leftBy(it, context) {
  const { words } = context;
  switch (it.type) {
    case "used":
    case "played":
      return [inAction(it.card, context)];
    case "recast":
      return [{ ...inAction(it.card, context), label: words.say("name.recast") }];
    case "judgement_turned":
    case "judged":
      return [judged(it, context)];
    case "shown":
      return it.cards.map((card) => asPrinted(card, t("Shown", "展示")));
    case "contested":
      return [asPrinted(it.card, words.seat(it.seat)), asPrinted(it.opponent_card, words.seat(it.opponent))];
    case "claim_shown":
      return [asPrinted(it.card, it.is_true ? t("True", "真") : t("False", "假"))];
    default:
      return [];
  }
}

/** The cards that are still resolving. @param {Context} context @returns {Lying[]} */
function live(context) {
  const { view, words } = context;
  const { resolving, judgement, claim, contest } = view;
  const spokenFor = [...resolving.flatMap(({ card }) => card.cards), judgement?.card, claim?.card];
  const loose = view.table.filter(({ id }) => !spokenFor.some((card) => card?.id === id));
  const hidden = (/** @type {string} */ key, /** @type {number} */ seat, /** @type {string} */ label) => ({
    face: { key },
    identity: `hidden ${seat}`,
    label,
    isHidden: true,
  });
  return [
    ...resolving.map(({ card }) => inAction(card, context)),
    ...loose.map((card) => asPrinted(card)),
    ...(judgement ? [judged(judgement, context)] : []),
    ...(claim ? [hidden(claim.key, claim.seat, `${words.say(`name.${claim.key}`)}?`)] : []),
    ...(contest?.have_picked ?? []).map((seat) => hidden("contest", seat, words.seat(seat))),
  ];
}

/** What is resolving, among the last few cards of this turn. @param {Context} context */
function inPlay(context) {
  const resolving = live(context);
  const past = thisTurn(context.trail).flatMap((it) => leftBy(it, context));
  const isLive = (/** @type {Lying} */ { identity }) => resolving.some((it) => it.identity === identity);
  // The view does not say who played a loose card, or as what.
  const isBetterKnown = (/** @type {Lying} */ it) => !it.label && past.some(({ identity }) => identity === it.identity);
  const newest = [...past, ...resolving.filter((it) => !isBetterKnown(it))];
  const all = [...new Map(newest.map((it) => [it.identity, it])).values()];
  const finished = all.filter((it) => !isLive(it));
  const cleared = finished.slice(0, Math.max(0, all.length - MOST_LYING));
  const piece = (/** @type {Lying} */ it) =>
    h(
      "button",
      { class: "piece card", key: it.identity, "data-spent": !isLive(it), ...explaining(it.face, context) },
      it.isHidden ? faceDown() : cardFace(it.face, context.words),
      it.label && h("span", { class: it.isHidden ? "label whole" : "label" }, it.label),
    );
  return fan("in-play", t("On the table", "桌面"), all.filter((it) => !cleared.includes(it)).map(piece));
}

/** What the player has chosen, or else the skills behind the question. A finger cannot hover. @param {Context} context */
function topics(context) {
  const { draft, question } = context;
  if (!draft || !question) return [];
  const card = question.kind === "play" && visibleCards(context).get(draft.chosen.items.at(-1));
  const chosen = draft.touched ? (draft.name ?? draft.skill) : undefined;
  if (chosen) return [chosen];
  if (card) return [card.key];
  const skills = ["skill" in question && question.skill, "because" in question && question.because, draft.skill];
  const trick = question.kind === "negate" && question.card.key;
  return [...new Set([...skills, trick].flatMap((key) => key || []))];
}

/** @param {Context} context */
function aims(context) {
  const { view, words } = context;
  const line = (/** @type {string} */ what, /** @type {number[]} */ targets) => {
    const whom =
      targets.length > 2 ? t(`${targets.length} players`, `${targets.length} 名角色`) : listSeats(targets, words);
    return whom ? `${what} → ${whom}` : what;
  };
  return view.resolving.slice(-1).map(({ card, targets }) => line(words.say("owned", card), targets));
}

/** @param {Context} context */
function caption(context) {
  const { words, trail } = context;
  const advice = adviceFor(context);
  if (advice) return h("div", { class: "told advice", key: "advice" }, h("p", {}, advice.text));
  const keys = topics(context);
  if (keys.length) {
    const entries = keys.map((key) => entry(key, words));
    return h("button", { class: "told topics", key: "topics", "data-help": keys.join(" ") }, entries);
  }
  const sentences = trail.length ? trail.slice(-SENTENCES_TOLD).map((it) => tell(it, context)) : aims(context);
  const newestFirst = sentences.reverse().map((sentence) => h("p", {}, sentence));
  return h("div", { class: "told latest", key: "latest" }, newestFirst);
}

/** @param {Context} context */
export function centre(context) {
  const cards = inPlay(context);
  return [h("div", { class: "lying", key: "lying", "data-empty": !cards.childElementCount }, cards), caption(context)];
}
