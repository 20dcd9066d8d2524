// An entry may hold many happenings, and the server sends only the view after them all. While they are acted
// out, each is applied to a copy of the view before, near enough for the eye.

/**
 * @typedef {import("api").SanguoshaView} View
 * @typedef {import("api").SanguoshaCard} Card
 */

/** Takes `count` cards from a seat, of which `cards` are seen. @param {import("api").SanguoshaSeat} seat @param {Card[] | null} cards */
function lose(seat, cards, count = cards?.length ?? 0) {
  const stays = (/** @type {Card} */ { id }) => !cards?.some((card) => card.id === id);
  const laidOut = () => seat.equipment.length + seat.judgement.length + (seat.pile?.cards.length ?? 0);
  const before = laidOut();
  seat.equipment = seat.equipment.filter(stays);
  seat.judgement = seat.judgement.filter((trick) => trick.cards.every(stays));
  if (seat.pile) seat.pile.cards = seat.pile.cards.filter(stays);
  seat.hand_size = Math.max(0, seat.hand_size - count + before - laidOut());
  seat.hand = seat.hand.filter(stays).slice(0, seat.hand_size);
}

/** @param {import("api").SanguoshaSeat} seat @param {{cards: Card[] | null, count: number}} gained */
function gain(seat, { cards, count }) {
  const isNew = (/** @type {Card} */ { id }) => !seat.hand.some((card) => card.id === id);
  seat.hand = [...seat.hand, ...(cards ?? []).filter(isNew)].sort((one, other) => one.id - other.id);
  seat.hand_size += count;
}

/** What shows as a happening starts: cards leave, and HP changes. @param {View} view @param {import("api").Happening} it */
export function begin(view, it) {
  const { seats } = view;
  if ("hp" in it) seats[it.seat].hp = it.hp;
  if ("max_hp" in it) seats[it.seat].max_hp = it.max_hp;
  switch (it.type) {
    case "turn_began":
      Object.assign(view, { turn: it.seat, phase: "start", resolving: [], table: [], judgement: null });
      return void Object.assign(view, { slash_bonus: 0, turn_effects: [], is_extra_turn: it.extra });
    case "general_revealed":
      return void Object.assign(seats[it.seat], { general: it.general, alive: true, candidates: [] });
    case "used":
    case "played":
    case "recast":
      // A claimed card has left the hand already.
      return it.skill === "guhuo" ? undefined : lose(seats[it.seat], it.card.cards);
    case "claim_shown":
      return void (view.claim = undefined);
    case "discarded":
    case "gave":
      return lose(seats[it.seat], it.cards, "count" in it ? it.count : undefined);
    case "took":
      return it.from === null ? undefined : lose(seats[it.from], it.cards, it.count);
    case "placed":
      return lose(seats[it.from], it.card.cards);
    case "chained":
      return void (seats[it.seat].chained = it.chained);
    case "turned_over":
      return void (seats[it.seat].face_down = it.face_down);
    case "died":
      return void Object.assign(seats[it.seat], { alive: false, role: it.role });
  }
}

/** What shows once it is over: cards arrive. @param {View} view @param {import("api").Happening} it */
export function finish({ seats }, it) {
  if (it.type === "drew" || it.type === "took") gain(seats[it.seat], it);
  if (it.type === "gave") gain(seats[it.to], it);
}
