// The river, the traps and the dens.

import { svg } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/** @typedef {import("api").JungleTerrain} Terrain */

const DRAWINGS = {
  water: () => [svg("path", { d: "M-38-20q8-8 16 0t16 0t16 0M-10 6q8-8 16 0t16 0t16 0M-34 30q8-8 16 0t16 0" })],
  // Open jaws, seen from above.
  trap: () => [
    svg("circle", { r: 38 }),
    Array.from({ length: 10 }, (_, tooth) =>
      svg("path", { class: "solid", d: "M-7-37L0-20l7-17z", transform: `rotate(${tooth * 36})` }),
    ),
    svg("circle", { class: "solid", r: 5 }),
  ],
  den: () => [
    svg("path", { class: "solid", d: "M-44 38C-44-10-26-36 0-36S44-10 44 38z" }),
    svg("path", { class: "mouth", d: "M-24 38C-24 4-14-12 0-12S24 4 24 38z" }),
    svg("path", { class: "eyes", d: "M-8 14v3M8 14v3" }),
  ],
};

/** @param {Terrain} terrain */
export function terrainArt(terrain) {
  const style = "side" in terrain && { "--side": `var(--seat-line-${terrain.side})` };
  const attributes = { class: `terrain ${terrain.kind}`, viewBox: "-50 -50 100 100", "aria-hidden": "true", style };
  return svg("svg", attributes, ...DRAWINGS[terrain.kind]());
}

/** @param {Terrain} terrain @param {import("../../core/words.js").Words} words */
export function terrainName(terrain, words) {
  if (terrain.kind === "water") return t("river", "河流");
  const owner = words.seat(terrain.side);
  return terrain.kind === "trap" ? t(`${owner}'s trap`, `${owner}的陷阱`) : t(`${owner}'s den`, `${owner}的兽穴`);
}
