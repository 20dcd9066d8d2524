// The server opens a Negate window for each target of a trick. Here the player decides once, and the
// later windows are answered as they decided. A Negate from anybody is always asked about.

/**
 * @typedef {import("api").OfferedMove} Move
 * @typedef {import("api").Offer} Offer
 * @typedef {import("./context.js").Question} Question
 * @typedef {import("api").SanguoshaPlayed} Played
 * @typedef {{trick: string, target: number, move: Move}} Plan A Negate that waits for its target's window.
 */

/** @type {Move} */
const PASS = { type: "pass" };

/** @param {unknown} key @param {unknown} user @param {unknown[]} ids */
const identity = (key, user, ids) => [key, user, [...ids].sort()].join(" ");

/** @param {Played} trick */
const identityOf = ({ key, user, cards }) =>
  identity(
    key,
    user,
    cards.map(({ id }) => id),
  );

/** Whom the trick has yet to affect, if there are several and nobody has Negated it here. @param {Question | undefined} question */
export function targetsAhead(question) {
  if (question?.kind !== "negate" || question.chain > 0 || !question.later_targets?.length) return [];
  return [question.target, ...question.later_targets];
}

/** As one decision: each Negate names its target, and a pass is for them all. @param {Question} question @returns {Offer[]} */
export function offersFor(question) {
  const from = targetsAhead(question);
  if (!from.length) return question.offers;
  const target = { field: "targets", from, min: 1, max: 1 };
  const negates = question.offers.filter(({ move }) => move.type !== "pass");
  const passes = question.offers.filter(({ move }) => move.type === "pass");
  return [...negates.map(({ move, picks }) => ({ move, picks: [...picks, target] })), ...passes];
}

/** @param {Offer} offer @param {Move} move A Negate. */
function stillOffers({ move: offered, picks }, move) {
  const from = picks.find(({ field }) => field === "cards")?.from ?? [offered.cards ?? []].flat();
  const hasCards = [move.cards ?? []].flat().every((id) => from.includes(id));
  return offered.type === move.type && offered.skill === move.skill && hasCards;
}

/** What one seat has decided. */
export class Negates {
  /** @type {Plan | undefined} */
  plan;
  /** The card that this seat has just used. @type {string | undefined} */
  #justUsed;

  /**
   * Notes a move that was built from `offersFor`, and gives the one to send now.
   * @param {Question} question @param {Move} move @param {number} seat @returns {Move}
   */
  decide(question, move, seat) {
    const isOwnCard = question.kind === "play" && move.type === "use";
    this.#justUsed = isOwnCard ? identity(move.as, seat, [move.cards ?? []].flat()) : undefined;
    if (question.kind !== "negate" || move.type === "pass") return move;
    this.plan = undefined;
    if (!targetsAhead(question).length) return move;
    const [target] = /** @type {number[]} */ (move.targets);
    const negate = { ...move, targets: [] };
    if (target === question.target) return negate;
    this.plan = { trick: identityOf(question.card), target, move: negate };
    return PASS;
  }

  /**
   * The answer that has been given already, if any. Call it once for each question.
   * @param {Question} question @param {boolean} asksAboutOwn Whether to ask about one's own trick on one target.
   * @returns {Move | undefined}
   */
  answer(question, asksAboutOwn) {
    if (question.kind !== "negate" || question.chain > 0) return undefined;
    const trick = identityOf(question.card);
    const isOwn = this.#justUsed === trick;
    const later = question.later_targets ?? [];
    this.#justUsed = undefined;
    if (isOwn && !later.length && !asksAboutOwn) return PASS;
    const { plan } = this;
    if (plan?.trick !== trick) return undefined;
    const isPossible = question.offers.some((offer) => stillOffers(offer, plan.move));
    if (isPossible && later.includes(plan.target)) return PASS;
    this.plan = undefined;
    return isPossible && plan.target === question.target ? plan.move : undefined;
  }

  /** A plan ends with its trick. @param {import("api").SanguoshaView} view */
  review({ resolving }) {
    if (!resolving.some(({ card }) => identityOf(card) === this.plan?.trick)) this.plan = undefined;
  }
}

const [LEAST_PAUSE_MS, MOST_PAUSE_MS] = [500, 2000];

/**
 * Among people, an instant answer would give the hand away. So it waits as long as the server's own passes do.
 * @param {import("../table.js").Scene} scene @param {number} seat
 */
export function pauseBeforeAnswering({ game, position: { clocks } }, seat) {
  if (game.seats.every(({ mine, kind }) => mine || kind === "bot")) return 0;
  const deadline = clocks?.seats[seat].deadline;
  const timeLeft = clocks && deadline ? Date.parse(deadline) - Date.parse(clocks.now) : Infinity;
  return Math.min(LEAST_PAUSE_MS + Math.random() * (MOST_PAUSE_MS - LEAST_PAUSE_MS), timeLeft / 2);
}
