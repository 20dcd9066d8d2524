// A move being put together. It knows the shape of an offer, and nothing of the rules: whatever is
// chosen, some offer still admits.

/**
 * @typedef {import("api").Offer} Offer
 * @typedef {import("api").OfferedMove} Move
 * @typedef {import("api").PickValue} Value
 * @typedef {"items" | "targets" | "victim"} Part Items are cards, generals or a suit.
 * @typedef {Record<Part, Value[]>} Choice
 */

/** @type {Part[]} In the usual order of choosing. */
const PARTS = ["items", "targets", "victim"];
/** @type {Record<Part, string[]>} */
const FIELDS = { items: ["cards", "card", "general", "generals", "suit"], targets: ["targets"], victim: ["victim"] };

/** @param {string} field */
const partOf = (field) => PARTS.find((part) => FIELDS[part].includes(field));

/** A pick that is no part, such as a direction, becomes one offer for each value. @param {Offer} offer @returns {Offer[]} */
function spelledOut({ move, picks }) {
  const other = picks.find(({ field }) => !partOf(field));
  if (!other) return [{ move, picks }];
  const rest = picks.filter((pick) => pick !== other);
  return other.from.flatMap((value) => spelledOut({ move: { ...move, [other.field]: value }, picks: rest }));
}

/** What an offer allows for one part. A value fixed in its move is a pick with one answer. @param {Offer} offer @param {Part} part */
function slot({ move, picks }, part) {
  const pick = picks.find(({ field }) => partOf(field) === part);
  if (pick) return { from: pick.from, min: pick.min ?? 1, max: pick.max ?? 1 };
  const from = FIELDS[part].flatMap((field) => move[field] ?? []);
  return { from, min: from.length, max: from.length };
}

/** @param {Offer} offer @param {Choice} choice @param {Part} part */
const isShort = (offer, choice, part) => choice[part].length < slot(offer, part).min;

/** Whether `choice` is on the way to a move of `offer`. A victim comes after the targets. @param {Offer} offer @param {Choice} choice */
function admits(offer, choice) {
  if (choice.victim.length && isShort(offer, choice, "targets")) return false;
  return PARTS.every((part) => {
    const { from, max } = slot(offer, part);
    return choice[part].length <= max && choice[part].every((value) => from.includes(value));
  });
}

/** @param {Offer} offer @param {Choice} choice */
const isComplete = (offer, choice) => PARTS.every((part) => !isShort(offer, choice, part));

/** @param {Offer} offer @param {Choice} choice @returns {Move} */
function filledIn({ move, picks }, choice) {
  const filled = { ...move };
  for (const { field, max } of picks) {
    const values = choice[partOf(field) ?? "items"];
    filled[field] = max === undefined ? values[0] : values;
  }
  return filled;
}

/** The skill that an offer works through. A skill that is merely named, as in `borrow`, is not that. @param {Offer} offer */
const skillOf = ({ move }) => (move.type === "borrow" ? undefined : /** @type {string | undefined} */ (move.skill));

/** @param {Offer} offer */
const isOutright = (offer) => !skillOf(offer) && !offer.move.as && PARTS.every((part) => !slot(offer, part).max);

/** @template T @param {T[]} values */
const distinct = (values) => [...new Set(values)];

/** @returns {Choice} */
const nothing = () => ({ items: [], targets: [], victim: [] });

/** A recast is never what "Confirm" means, since the same card can also be used. @param {Move} move */
const isAside = (move) => move.type === "recast";

export class Draft {
  /** The skill in use. @type {string | undefined} */
  skill;
  /** Which card the skill makes, if it can make several. @type {string | undefined} */
  name;
  chosen = nothing();
  /** Whether the player has chosen anything, and so has something to cancel. */
  touched = false;
  /** @type {Offer[] | undefined} */
  #pinned;
  #onlySkill;

  /** @param {Offer[]} offers @param {boolean} isAnswer An answer starts from the only way to give it, if there is just one. */
  constructor(offers, isAnswer) {
    const spelled = offers.flatMap(spelledOut);
    /** The moves that need no choosing, such as a pass. */
    this.outright = spelled.filter(isOutright).map((offer) => offer.move);
    this.offers = spelled.filter((offer) => !isOutright(offer));
    const ways = distinct(this.offers.map(skillOf));
    this.#onlySkill = isAnswer && ways.length === 1 ? ways[0] : undefined;
    /** The skills to choose between. */
    this.skills = ways.flatMap((skill) => (skill && !this.#onlySkill ? [skill] : []));
    this.clear();
  }

  clear() {
    this.skill = this.#onlySkill;
    this.name = undefined;
    this.#pinned = undefined;
    this.touched = false;
    this.#settle(nothing());
  }

  /** Every move that what is chosen already makes. They differ in something else, such as a direction. */
  get finished() {
    if (this.needsName) return [];
    const complete = this.#open().filter((offer) => isComplete(offer, this.chosen));
    const moves = complete.map((offer) => filledIn(offer, this.chosen));
    return [...new Map(moves.map((move) => [JSON.stringify(move), move])).values()];
  }

  /** The move to confirm, if there is just one. */
  get move() {
    const moves = this.finished.filter((move) => !isAside(move));
    return moves.length === 1 ? moves[0] : undefined;
  }

  /** The part to choose next, and how many values it takes. */
  get wanted() {
    const unfinished = this.#open().filter((offer) => !isComplete(offer, this.chosen));
    if (this.needsName || !unfinished.length || !this.finished.every(isAside)) return undefined;
    const needs = PARTS.map((part) => {
      const slots = unfinished.map((offer) => slot(offer, part));
      const mins = distinct(slots.map((it) => it.min));
      const shortOf = unfinished.filter((offer) => isShort(offer, this.chosen, part)).length;
      return { part, min: Math.min(...mins), max: Math.max(...slots.map((it) => it.max)), shortOf, mins };
    });
    const certain = needs.filter(({ shortOf }) => shortOf === unfinished.length);
    // Where the number of cards depends on the targets, those come first.
    return certain.find(({ mins }) => mins.length === 1) ?? certain.at(0) ?? needs.find(({ shortOf }) => shortOf);
  }

  /** The cards that the skill can make, if it can make several. */
  get names() {
    const ofSkill = this.skill ? this.offers.filter((offer) => skillOf(offer) === this.skill) : [];
    const names = distinct(ofSkill.flatMap(({ move }) => move.as ?? []).map(String));
    return names.length > 1 ? names : [];
  }

  get needsName() {
    return !this.name && this.names.length > 0;
  }

  /** Whether the order of the items matters. */
  get ordered() {
    return this.#current.some(({ picks }) => picks.some((pick) => pick.ordered));
  }

  /** The field that the items fill, such as `cards` or `suit`. */
  get itemField() {
    const has = (/** @type {Offer} */ { move, picks }, /** @type {string} */ field) =>
      field in move || picks.some((pick) => pick.field === field);
    return FIELDS.items.find((field) => this.#current.some((offer) => has(offer, field)));
  }

  /** Every item that can be chosen. */
  get items() {
    return distinct(this.#current.flatMap((offer) => slot(offer, "items").from));
  }

  /** Whether another item could join those chosen. */
  get hasRoom() {
    const { items } = this.chosen;
    return this.items.some((it) => !items.includes(it) && this.#fits({ ...nothing(), items: [...items, it] }));
  }

  /** Whether seats may have to be chosen, now or later. */
  get takesSeats() {
    return this.#current.some((offer) => slot(offer, "targets").max > 0);
  }

  /** The skills that could spend `item`. @param {Value} item */
  skillsFor(item) {
    const spending = this.offers.filter((offer) => slot(offer, "items").from.includes(item));
    return distinct(spending.flatMap((offer) => skillOf(offer) ?? []));
  }

  /** @param {number} seat */
  canAimAt(seat) {
    return this.#mayAim(this.chosen) && Boolean(this.#withSeat(seat));
  }

  /** Chosen cards stay chosen if the skill can use them. @param {string} skill */
  toggleSkill(skill) {
    if (skill === this.skill) return this.clear();
    const { items } = this.chosen;
    this.clear();
    this.skill = skill;
    this.#keepIfPossible(items);
  }

  /** @param {string} name */
  toggleName(name) {
    this.name = name === this.name ? undefined : name;
    this.#pinned = undefined;
    this.#keepIfPossible(this.chosen.items);
  }

  /** Leaves only these of `offers` to choose from. They have one skill and one `as`. @param {Offer[]} offers */
  pin(offers) {
    this.skill = skillOf(offers[0]);
    this.name = this.names.find((name) => name === offers[0].move.as);
    this.#pinned = offers;
    this.#keepIfPossible([]);
  }

  /** With no room for it, an item takes the place of the oldest. @param {Value} item */
  toggleItem(item) {
    const { items, targets } = this.chosen;
    const lists = items.includes(item)
      ? [items.filter((it) => it !== item)]
      : [[...items, item], [...items.slice(1), item], [item]];
    const aims = this.skill ? [targets, []] : [[]];
    const tries = lists.flatMap((items) => aims.map((targets) => ({ items, targets, victim: [] })));
    const choice = tries.find((it) => this.#fits(it));
    if (!choice) return;
    const hasNarrowed = this.skill !== this.#onlySkill || Boolean(this.name ?? this.#pinned);
    this.touched = hasNarrowed || choice.items.length + choice.targets.length > 0;
    this.#settle(choice);
  }

  /** @param {number} seat */
  toggleSeat(seat) {
    this.touched = true;
    this.#settle(this.#withSeat(seat) ?? this.chosen);
  }

  get #current() {
    const isNamed = (/** @type {Offer} */ { move }) => !this.name || move.as === this.name;
    return this.#pinned ?? this.offers.filter((offer) => skillOf(offer) === this.skill && isNamed(offer));
  }

  #open(choice = this.chosen) {
    return this.#current.filter((offer) => admits(offer, choice));
  }

  /** @param {Choice} choice */
  #fits(choice) {
    return this.#open(choice).length > 0;
  }

  /** Until it is known what is being used, no seat is a target. @param {Choice} choice */
  #mayAim(choice) {
    if (this.needsName) return false;
    return Boolean(this.skill) || this.#open(choice).some((offer) => !isShort(offer, choice, "items"));
  }

  /** @param {Value[]} items */
  #keepIfPossible(items) {
    const kept = { ...nothing(), items };
    this.touched = true;
    this.#settle(this.#fits(kept) ? kept : nothing());
  }

  /** What pressing `seat` would lead to. @param {number} seat @returns {Choice | undefined} */
  #withSeat(seat) {
    const { items, targets, victim } = this.chosen;
    if (victim.includes(seat)) return { items, targets, victim: [] };
    if (targets.includes(seat)) return { items, targets: targets.filter((it) => it !== seat), victim: [] };
    const asTarget = [[...targets, seat], [...targets.slice(1), seat], [seat]];
    const tries = [{ items, targets, victim: [seat] }, ...asTarget.map((it) => ({ items, targets: it, victim: [] }))];
    return tries.find((it) => this.#fits(it));
  }

  /** Takes `choice`, and adds the seats that it leaves no choice about. @param {Choice} choice */
  #settle(choice) {
    this.chosen = choice;
    if (!this.#mayAim(choice)) return;
    for (const part of PARTS.slice(1)) {
      const slots = this.#open().map((offer) => slot(offer, part));
      const isForced = (/** @type {Value} */ seat) =>
        slots.every(({ from, min }) => from.length === min && from.includes(seat));
      const forced = slots[0]?.from.filter(isForced) ?? [];
      const settled = { ...this.chosen, [part]: distinct([...this.chosen[part], ...forced]) };
      if (this.#fits(settled)) this.chosen = settled;
    }
  }
}
