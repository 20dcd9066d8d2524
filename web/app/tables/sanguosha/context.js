// What every part of the table is drawn from.

/**
 * @typedef {import("api").SanguoshaCard} Card
 * @typedef {import("api").SanguoshaQuestion & {id: number}} Question
 * @typedef {import("./draft.js").Draft} Draft
 *
 * @typedef {object} Context
 * @property {import("api").SanguoshaView} view
 * @property {import("../../core/words.js").Words} words
 * @property {import("api").Position} position
 * @property {number} near The seat at the near edge: the viewer's, if they have one.
 * @property {import("api").Happening} [latest] The last thing to happen, unless it was a pass.
 * @property {Question} [question]
 * @property {Draft} [draft] Present with `question`.
 * @property {import("api").OfferedMove} [suggestion]
 * @property {string} [suggestionText]
 * @property {(change: (draft: Draft) => void) => (event: MouseEvent) => void} edit Makes a listener that changes the draft.
 * @property {(move?: import("api").OfferedMove) => void} send Plays a move; by default, the draft.
 */

/** Every card whose face the viewer can see, by id. @param {Context} context @returns {Map<unknown, Card>} */
export function visibleCards({ view, question }) {
  const cards = [
    ...view.seats.flatMap((it) => [...it.hand, ...it.equipment, ...it.judgement.flatMap((trick) => trick.cards)]),
    ...view.table,
    ...view.known_in_draw_pile.map((known) => known.card),
    ...(question?.kind === "pick" ? question.face_up : []),
  ];
  return new Map(cards.map((card) => [card.id, card]));
}

/** The values of some of a move's fields, as one list. @param {import("api").OfferedMove | undefined} move @param {string[]} fields */
export const valuesOf = (move, ...fields) => fields.flatMap((field) => move?.[field] ?? []);

/** @param {import("api").OfferedMove} move @param {Context} context */
export function describeMove(move, context) {
  const cards = visibleCards(context);
  const faces = valuesOf(move, "cards", "card").flatMap((id) => cards.get(id) ?? []);
  return context.words.move({ ...move, .../** @type {object} */ ({ faces }) });
}

/** The cards on offer that are not in the hand, and so must be laid out beside it. @param {Context} context */
export function cardsOnOffer(context) {
  const { view, near, draft, suggestion } = context;
  const cards = visibleCards(context);
  const [hand, offered] = [view.seats[near].hand, draft?.items ?? valuesOf(suggestion, "cards", "card")];
  return [...cards.values()].filter(({ id }) => offered.includes(id) && !hand.some((card) => card.id === id));
}
