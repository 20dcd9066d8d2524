import { createHash } from "node:crypto";

/** Chance that a seed repeats. */
export class Random {
  private draws = 0;

  constructor(private readonly seed: string) {}

  /** 32 bytes, in hex. */
  hex(): string {
    return createHash("sha256").update(`${this.seed}/${this.draws++}`).digest("hex");
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + (parseInt(this.hex().slice(0, 12), 16) % (max - min + 1));
  }

  one<T>(items: readonly T[]): T {
    const [item] = this.some(items, 1);
    if (item === undefined) throw new Error("nothing to choose from");
    return item;
  }

  /** `count` different items, in any order. */
  some<T>(items: readonly T[], count: number): T[] {
    const left = [...items];
    return Array.from({ length: count }).flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }
}
