// Hidden Jungle: the solo game's deal, and deployments at random.

import { demand, demandWellFormed } from "../findings.js";
import { isBelow, isSame } from "../hashes.js";
import { Luck, range } from "../luck.js";

const ARMY = ["elephant", "tiger", "lion", "wolf", "dog", "cat", "mouse"].flatMap((animal) => [animal, animal]);
const FILES = "abcdefghi";
const DEPLOYED = 8;

/** @param {number} size */
const cellsOf = (size) => range(size).flatMap((row) => range(size).map((file) => `${FILES[file]}${row + 1}`));

/** @param {import("../record.js").Tagged[]} happenings @param {string[]} animals @param {string[]} cells One for each. */
function demandPlaced(happenings, animals, cells) {
  const shown = happenings.flatMap(({ pieces }) => pieces).map(({ cell, animal }) => `${cell} ${animal}`);
  const due = animals.map((animal, place) => `${cells[place]} ${animal}`);
  demand(
    isSame(shown.sort(), due.sort()),
    "The animals are not placed as the shuffle gave.",
    "动物的摆放与应有的随机结果不符。",
  );
}

export class HiddenJungleLuck extends Luck {
  /** @param {import("../luck.js").Step} step @param {import("../luck.js").Tally} tally */
  follow({ move, seat, happenings, isStart }, tally) {
    const { size, setup } = this.options;
    demandWellFormed(isBelow(size - 1, FILES.length));
    if (isStart && this.seats === 1 && !setup) {
      const hidden = happenings.filter(({ type, side }) => type === "lined_up" && side === 1);
      demandPlaced(hidden, ARMY, this.draw("deal").shuffle(cellsOf(size)));
      tally.count();
    } else if (move.type === "deploy_at_random") {
      const half = Math.floor(size / 2) * size;
      const ownCells = seat ? cellsOf(size).slice(-half) : cellsOf(size).slice(0, half);
      const draw = this.draw(`deploy-${seat}`);
      const animals = draw.shuffle(ARMY).slice(0, DEPLOYED);
      demandPlaced(
        happenings.filter(({ type }) => type === "deployed"),
        animals,
        draw.shuffle(ownCells),
      );
      tally.count();
    }
  }
}
