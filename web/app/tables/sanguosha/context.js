// What every part of the table is drawn from.

import { Words } from "../../core/words.js";

/**
 * @typedef {import("api").SanguoshaCard} Card
 * @typedef {import("api").SanguoshaView} View
 * @typedef {import("api").OfferedMove} Move
 * @typedef {import("api").SanguoshaQuestion & {id: number, offers: import("api").Offer[]}} Question
 * @typedef {import("./draft.js").Draft} Draft
 *
 * @typedef {object} Context
 * @property {View} view
 * @property {Words} words They call other seats by their generals, as a player would.
 * @property {Words} players They call seats by their players.
 * @property {import("api").Position} position
 * @property {number} [me] The viewer's seat.
 * @property {number} near The seat at the near edge: the viewer's, if they have one.
 * @property {import("api").Happening[]} trail What has happened lately, oldest first, without the passes.
 * @property {boolean} isLesson Whether this is the campaign's first level.
 * @property {Question} [question]
 * @property {Draft} [draft] Present with `question`.
 * @property {import("./negates.js").Plan} [plan]
 * @property {Move} [suggestion]
 * @property {string} [suggestionText]
 * @property {(change: (draft: Draft) => void) => (event: MouseEvent) => void} edit Makes a listener that changes the draft.
 * @property {(move?: Move) => void} send Plays a move; by default, the draft.
 * @property {() => void} dropPlan
 * @property {() => void} redraw
 */

/** @param {Words} players @param {View} view @param {number | undefined} me */
export function byGenerals(players, view, me) {
  const name = (/** @type {import("api").SanguoshaSeat} */ { seat, general }) =>
    general && seat !== me ? players.say(`name.${general}`) : players.seat(seat);
  return new Words(players.texts, view.seats.map(name));
}

/** @param {unknown[]} seats @param {Words} words */
export const listSeats = (seats, words) =>
  seats.map((seat) => words.seat(Number(seat))).join(words.say("list.separator"));

/** The cards that lie openly before a seat. @param {import("api").SanguoshaSeat} seat */
export const cardsBefore = ({ equipment, judgement, pile }) => [
  ...equipment,
  ...judgement.flatMap((trick) => trick.cards),
  ...(pile?.cards ?? []),
];

/** Every card whose face the viewer can see, by id. @param {Context} context @returns {Map<unknown, Card>} */
export function visibleCards({ view, question }) {
  const cards = [
    ...view.seats.flatMap((seat) => [...seat.hand, ...cardsBefore(seat)]),
    ...view.table,
    ...view.known_in_draw_pile.map((known) => known.card),
    ...view.discard_pile,
    ...(question?.kind === "pick" ? question.face_up : []),
  ];
  return new Map(cards.map((card) => [card.id, card]));
}

/** The values of some of a move's fields, as one list. @param {Move | undefined} move @param {string[]} fields */
export const valuesOf = (move, ...fields) => fields.flatMap((field) => move?.[field] ?? []);

/** @param {Move} move @param {Context} context */
export function describeMove(move, context) {
  const cards = visibleCards(context);
  const faces = valuesOf(move, "cards", "card").flatMap((id) => cards.get(id) ?? []);
  return context.words.move({ ...move, .../** @type {object} */ ({ faces }) });
}

/** The cards on offer that are not in the hand, and so must be laid out. @param {Context} context */
export function cardsOnOffer(context) {
  const { view, near, draft, suggestion } = context;
  const offered = draft?.items ?? valuesOf(suggestion, "cards", "card");
  const outside = offered.filter((id) => !view.seats[near].hand.some((card) => card.id === id));
  if (!outside.length) return [];
  return [...visibleCards(context).values()].filter(({ id }) => outside.includes(id));
}

/** Whether the viewer has no cause to wish `seat` well, for all that the table knows. @param {number} seat @param {Context} context */
export function isOpponent(seat, { view, me }) {
  if (me === undefined || seat === me) return false;
  return view.seats.length === 2 || view.seats[seat].team !== view.seats[me].team;
}

/** Whether `seat` is a team-mate whose hand is open to the viewer. @param {import("api").SanguoshaSeat} seat @param {Context} context */
export const sharesHand = ({ seat, team }, { view, me }) =>
  view.mode === "2v2" && me !== undefined && seat !== me && team === view.seats[me].team;
