// The generals' emblems: a bust on the kingdom's colour, with what history or the novel remembers them by.

import { render, wash } from "./draw.js";
import { bodies, hats, qun } from "./generals/clothes.js";
import { eyes, heads, mouths } from "./generals/faces.js";
import { FIRE } from "./generals/fire.js";
import { FOREST } from "./generals/forest.js";
import { MOUNTAIN } from "./generals/mountain.js";
import { QUN } from "./generals/standard-qun.js";
import { SHU } from "./generals/standard-shu.js";
import { WEI } from "./generals/standard-wei.js";
import { WU } from "./generals/standard-wu.js";
import { WIND } from "./generals/wind.js";
import { INK, IRON, WOOD } from "./palette.js";

/** @type {Record<string, import("./draw.js").Layer>} */
const GENERALS = { ...WEI, ...SHU, ...WU, ...QUN, ...WIND, ...FIRE, ...FOREST, ...MOUNTAIN };

const SOLDIER = [qun(), bodies.armour(IRON, WOOD), heads.plain(), eyes.calm(), mouths.firm, hats.helmet(IRON, IRON)];

const PLINTH = wash(INK, "M-150 100.5H150V200H-150z");

const FRAME = { viewBox: "-50 0 100 100", "stroke-width": 1.2 };

/**
 * A plain soldier stands for no general. A box that is not square shows the whole bust, with more sky and a dark base.
 * @param {string | null} key
 */
export const generalEmblem = (key) => render(`general-${key}`, [GENERALS[key ?? ""] ?? SOLDIER, PLINTH], FRAME);
