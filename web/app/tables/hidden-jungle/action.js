// One action: what it leaves marked on the board, and how it is acted out.

import { h, sleep, svg } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { clash, fall, land, prevail, travel } from "../animals/motion.js";

/** @typedef {import("api").HiddenJungleHappening} Happening */

const READING_MS = 500;

/** How the scout would fare. @param {import("api").HiddenJungleResult} result */
function verdict(result) {
  const word = { win: t("Win", "能胜"), tie: t("Tie", "相当"), lose: t("Lose", "不敌") }[result];
  return h("span", { class: `verdict ${result}` }, word);
}

function crossedSwords() {
  return svg(
    "svg",
    { class: "swords", viewBox: "-12 -12 24 24", "aria-hidden": "true" },
    svg("circle", { r: 11 }),
    svg("path", { d: "M-6 6L5.5-5.5M6 6L-5.5-5.5M-6 2l4 4M6 2L2 6" }),
  );
}

/** @param {Happening[]} happenings @param {string} cell */
export const touches = (happenings, cell) =>
  happenings.some((it) => (it.type === "moved" && it.from === cell) || ("to" in it && it.to === cell));

/** What a fight or a scout has left on a cell. @param {Happening[]} happenings @param {string} cell */
export function traces(happenings, cell) {
  return happenings.map((it) => {
    if (it.type === "fought") return it.cell === cell && crossedSwords();
    const sighting = it.type === "scouted" && it.sightings?.find((seen) => seen.cell === cell);
    return sighting && verdict(sighting.result);
  });
}

/** @param {Happening[]} happenings @param {import("../animals/grid.js").Grid} grid @param {import("./pieces.js").Pieces} pieces */
export async function actOut(happenings, grid, pieces) {
  /** @type {(cell: string, side: number) => Element | null} */
  const pieceOn = (cell, side) => grid.at(cell).querySelector(`.token[data-side="${side}"]`);
  const lineUp = happenings.flatMap((it) =>
    it.type === "lined_up" ? it.pieces.map((one) => ({ ...one, side: it.side })) : [],
  );
  const unseen = lineUp.filter(({ cell, side }) => !pieceOn(cell, side));
  await Promise.all(unseen.map((it) => land(pieces.piece(it.side, it), grid.at(it.cell))));
  for (const it of happenings) {
    if (it.type === "summoned") await land(pieces.piece(it.seat, it), grid.at(it.to));
    if (it.type === "moved") await travel(pieceOn(it.from, it.seat), grid.at(it.to));
    if (it.type === "fought") {
      const [attacker, defender] = [pieceOn(it.cell, it.seat), pieceOn(it.cell, 1 - it.seat)];
      await clash(attacker, defender);
      await Promise.all([
        (it.result === "win" ? prevail : fall)(attacker),
        (it.result === "lose" ? prevail : fall)(defender),
      ]);
    }
    if (it.type === "scouted" && it.sightings?.length) {
      await Promise.all(it.sightings.map(({ cell, result }) => land(verdict(result), grid.at(cell))));
      await sleep(READING_MS);
    }
  }
}
