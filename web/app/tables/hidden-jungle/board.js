// The board: its pieces, the lit cells, the last action and any suggestion.

import { t } from "../../core/i18n.js";
import { touches, traces } from "./action.js";
import { animalOf } from "./deployment.js";

/** @typedef {import("../animals/grid.js").Grid} Grid @typedef {import("./pieces.js").Pieces} Pieces */

/**
 * @param {Grid} grid @param {import("../table.js").Scene} scene
 * @param {{view: import("api").HiddenJungleView, pieces: Pieces, turn: import("./turn.js").Turn, steerable: boolean}} state
 */
export function drawBoard(grid, { position, words, suggestion, happenings = [] }, { view, pieces, turn, steerable }) {
  const last = /** @type {import("api").HiddenJungleHappening[]} */ (happenings);
  const { lit, movable, lifted } = turn;
  grid.draw(t("Board", "棋盘"), steerable, (cell) => {
    const piece = view.board.find((it) => it.cell === cell);
    const classes = {
      shaded: (cell.charCodeAt(0) + Number(cell[1])) % 2 === 0,
      movable: movable.includes(cell),
      lifted: cell === lifted,
      legal: lit.includes(cell) && cell !== lifted && Boolean(turn.held || !movable.includes(cell)),
      last: touches(last, cell),
    };
    const label = [
      piece && t(`${words.seat(piece.side)}'s `, `${words.seat(piece.side)}的`) + pieces.describe(piece),
      classes.lifted && t("lifted", "已拿起"),
      classes.legal && t("can go here", "可以放在这里"),
    ];
    const content = [piece && pieces.piece(piece.side, piece), traces(last, cell)];
    return { classes, label, content, tabStop: Boolean(piece?.could_be && !piece.animal) };
  });
  const side = typeof position.viewer === "number" ? position.viewer : position.waiting_for[0];
  if (suggestion) pointOut(/** @type {import("api").HiddenJungleMove} */ (suggestion), side, grid, pieces);
}

/** @param {import("api").HiddenJungleMove} move @param {number} side @param {Grid} grid @param {Pieces} pieces */
function pointOut(move, side, grid, pieces) {
  if (move.type === "move") grid.point(move.from, move.to);
  if (move.type === "summon") grid.point(pieces.token(side, move.animal), move.to);
  if (move.type !== "deploy") return;
  move.cells.forEach((cell, place) => {
    const ghost = pieces.token(side, animalOf(move.pieces[place]));
    ghost.classList.add("ghost");
    grid.at(cell).append(ghost);
  });
}
