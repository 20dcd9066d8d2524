// Seeded choices.

import { createHash } from "node:crypto";

export class Dice {
  #throws = 0;

  constructor(seed) {
    this.seed = seed;
  }

  below(bound) {
    return createHash("sha256").update(`${this.seed} ${this.#throws++}`).digest().readUInt32BE() % bound;
  }

  pick(items) {
    return items[this.below(items.length)];
  }
}
