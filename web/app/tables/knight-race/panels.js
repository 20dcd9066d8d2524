// What stands beside the track: how each knight is doing, and what the tiles do.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { dieFace, knight, sign } from "./art.js";

/** @type {import("api").KnightRaceTile[]} */
const TILES = ["wheel", "tunnel", "mine", "pause"];

/**
 * @param {import("../table.js").Scene} scene @param {number} length
 * @param {Map<number, number>} rolls Each seat's latest, where it is known.
 */
export function standings({ position, words }, length, rolls) {
  const { positions, owing_a_roll } = /** @type {import("api").KnightRaceView} */ (position.view);
  /** @param {number | null} cell @param {number} seat */
  const line = (cell, seat) => {
    const value = rolls.get(seat);
    const style = { "--seat": `var(--seat-${seat})`, "--done": `${(100 * (cell ?? 0)) / (length - 1)}%` };
    const rolled = { class: "rolled", role: "img", "aria-label": t(`rolled ${value}`, `掷出 ${value} 点`) };
    return h(
      "li",
      { style },
      knight(seat),
      h("span", { class: "name" }, words.seat(seat)),
      owing_a_roll.includes(seat)
        ? h("span", { class: "badge" }, sign("pause"), t("Misses a roll", "暂停一次"))
        : value && h("span", rolled, dieFace(value)),
      h("strong", {}, cell === null ? t("Out", "已退出") : t(`Cell ${cell}`, `第 ${cell} 格`)),
    );
  };
  return h("ul", { class: "standings", "aria-label": t("The knights", "各位骑士") }, positions.map(line));
}

/** @param {import("../../core/words.js").Words} words @param {Set<import("api").KnightRaceTile>} present */
export function legend(words, present) {
  /** @param {import("api").KnightRaceTile} tile */
  const line = (tile) =>
    h(
      "li",
      {},
      h("span", { class: "cell", "data-sign": tile }, sign(tile)),
      h("p", {}, h("strong", {}, words.say(`tile.${tile}`)), t(": ", "："), words.say(`help.${tile}`)),
    );
  const lines = TILES.filter((tile) => present.has(tile)).map(line);
  return h("ul", { class: "legend", "aria-label": t("The tiles", "图例") }, lines);
}
