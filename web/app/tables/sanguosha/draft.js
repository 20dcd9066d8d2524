// A move being put together. It knows the shape of an offer, and nothing of the rules: whatever is
// chosen, some offer still admits.

/**
 * @typedef {import("api").Offer} Offer
 * @typedef {import("api").PickValue} Value
 * @typedef {"items" | "targets" | "victim"} Part Items are cards, or else a general.
 * @typedef {Record<Part, Value[]>} Choice
 */

/** @type {Part[]} In the order of choosing. */
const PARTS = ["items", "targets", "victim"];
/** @type {Record<Part, string[]>} */
const FIELDS = { items: ["cards", "card", "general", "suit"], targets: ["targets"], victim: ["victim"] };

/** What an offer allows for one part. A value fixed in its move is a pick with one answer. @param {Offer} offer @param {Part} part */
function slot({ move, picks }, part) {
  const pick = picks.find(({ field }) => FIELDS[part].includes(field));
  if (pick) return { from: pick.from, min: pick.min ?? 1, max: pick.max ?? 1 };
  const from = FIELDS[part].flatMap((field) => move[field] ?? []);
  return { from, min: from.length, max: from.length };
}

/** Whether `choice` has every part before `open` complete, and the rest on the way. @param {Offer} offer @param {Choice} choice @param {Part} [open] */
function admits(offer, choice, open) {
  const complete = PARTS.slice(0, open && PARTS.indexOf(open));
  return PARTS.every((part) => {
    const [{ from, min, max }, values] = [slot(offer, part), choice[part]];
    const enough = values.length >= min || !complete.includes(part);
    return enough && values.length <= max && values.every((value) => from.includes(value));
  });
}

/** @returns {Choice} */
const nothing = () => ({ items: [], targets: [], victim: [] });

export class Draft {
  /** The skill in use. @type {Value | undefined} */
  skill;
  chosen = nothing();
  /** Whether the player has chosen anything, and so has something to cancel. */
  touched = false;
  #offers;
  #onlySkill;

  /** @param {Offer[]} offers @param {boolean} isAnswer An answer starts from the only way to give it, if there is just one. */
  constructor(offers, isAnswer) {
    const isOutright = (/** @type {Offer} */ { move, picks }) => !picks.length && !move.skill && !move.cards;
    /** The moves that need no choosing, such as a pass. */
    this.outright = offers.filter(isOutright).map((offer) => offer.move);
    this.#offers = offers.filter((offer) => !isOutright(offer));
    const ways = [...new Set(this.#offers.map(({ move }) => /** @type {Value | undefined} */ (move.skill)))];
    this.#onlySkill = isAnswer && ways.length === 1 ? ways[0] : undefined;
    /** The skills to choose between. */
    this.skills = ways.flatMap((skill) => (skill && !this.#onlySkill ? [skill] : []));
    this.clear();
  }

  clear() {
    this.skill = this.#onlySkill;
    this.touched = false;
    this.#settle(nothing());
  }

  /** The finished move, if it is finished. */
  get move() {
    const offer = this.#current.find((it) => admits(it, this.chosen));
    if (!offer) return undefined;
    const move = { ...offer.move };
    for (const { field, max } of offer.picks) {
      const values = this.chosen[PARTS.find((part) => FIELDS[part].includes(field)) ?? "items"];
      move[field] = max === undefined ? values[0] : values;
    }
    return move;
  }

  /** The first part that is short of values, and how many it takes. */
  get wanted() {
    const part = PARTS.findLast((it) => this.#open(it).length);
    if (!part || this.move) return undefined;
    const slots = this.#open(part).map((offer) => slot(offer, part));
    return { part, min: Math.min(...slots.map((it) => it.min)), max: Math.max(...slots.map((it) => it.max)) };
  }

  /** Whether the order of the items matters. */
  get ordered() {
    return this.#current.some(({ picks }) => picks.some((pick) => pick.ordered));
  }

  /** The field that the items fill: `cards`, `card`, `general` or `suit`. */
  get itemField() {
    return this.#current.flatMap(({ picks }) => picks).find(({ field }) => FIELDS.items.includes(field))?.field;
  }

  /** Every item that can be chosen. */
  get items() {
    return [...new Set(this.#current.flatMap((offer) => slot(offer, "items").from))];
  }

  /** Whether another item could join those chosen. */
  get hasRoom() {
    const { items } = this.chosen;
    return this.items.some((it) => !items.includes(it) && this.#fits({ ...nothing(), items: [...items, it] }, "items"));
  }

  /** @param {number} seat */
  canAimAt(seat) {
    return Boolean(this.#withSeat(seat));
  }

  /** Chosen cards stay chosen if the skill can use them. @param {Value} skill */
  toggleSkill(skill) {
    if (skill === this.skill) return this.clear();
    this.skill = skill;
    this.touched = true;
    const kept = { ...nothing(), items: this.chosen.items };
    this.#settle(this.#fits(kept, "items") ? kept : nothing());
  }

  /** With no room for it, an item takes the place of the oldest. @param {Value} item */
  toggleItem(item) {
    const { items, targets } = this.chosen;
    const tries = items.includes(item)
      ? [items.filter((it) => it !== item)]
      : [[...items, item], [...items.slice(1), item], [item]];
    const choice = tries.map((it) => ({ ...nothing(), items: it })).find((it) => this.#fits(it, "items"));
    if (!choice) return;
    this.touched = choice.items.length > 0 || this.skill !== this.#onlySkill;
    const sameAim = { ...choice, targets };
    this.#settle(this.skill && this.#fits(sameAim, "targets") ? sameAim : choice);
  }

  /** @param {number} seat */
  toggleSeat(seat) {
    this.touched = true;
    this.#settle(this.#withSeat(seat) ?? this.chosen);
  }

  get #current() {
    return this.#offers.filter(({ move }) => move.skill === this.skill);
  }

  /** The offers under which `part` may be chosen now. @param {Part} part */
  #open(part, choice = this.chosen) {
    return this.#current.filter((offer) => admits(offer, choice, part));
  }

  /** @param {Choice} choice @param {Part} part */
  #fits(choice, part) {
    return this.#open(part, choice).length > 0;
  }

  /** What pressing `seat` would lead to. @param {number} seat @returns {Choice | undefined} */
  #withSeat(seat) {
    const { items, targets, victim } = this.chosen;
    if (victim.includes(seat)) return { items, targets, victim: [] };
    if (targets.includes(seat)) return { items, targets: targets.filter((it) => it !== seat), victim: [] };
    const asVictim = { items, targets, victim: [seat] };
    if (this.#fits(asVictim, "victim")) return asVictim;
    const tries = [
      [...targets, seat],
      [...targets.slice(1), seat],
    ];
    return tries.map((it) => ({ items, targets: it, victim: [] })).find((it) => this.#fits(it, "targets"));
  }

  /** Takes `choice`, and adds the seats that it leaves no choice about. @param {Choice} choice */
  #settle(choice) {
    for (const part of PARTS.slice(1)) {
      const slots = this.#open(part, choice).map((offer) => slot(offer, part));
      const forced = slots[0]?.from.filter((seat) =>
        slots.every(({ from, min }) => from.length === min && from.includes(seat)),
      );
      choice[part] = [...new Set([...choice[part], ...(forced ?? [])])];
    }
    this.chosen = choice;
  }
}
