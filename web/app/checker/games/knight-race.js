// The Knight's Race: one die for each roll.

import { demand } from "../findings.js";
import { isSame } from "../hashes.js";
import { Luck } from "../luck.js";

export class KnightRaceLuck extends Luck {
  /** @param {import("../luck.js").Step} step @param {import("../luck.js").Tally} tally */
  follow({ move, happenings }, tally) {
    const due = move.type === "roll" ? [this.draw("dice").below(6) + 1] : [];
    const rolled = happenings.filter(({ type }) => type === "rolled").map(({ value }) => value);
    demand(isSame(rolled, due), "The roll is not the one that was due.", "骰子的点数与应有的不符。");
    if (due.length) tally.count();
  }

  /** @param {{move?: {type: string}}[]} plies */
  countDrawsIn(plies) {
    this.draws.set("dice", plies.filter(({ move }) => move?.type === "roll").length);
  }
}
