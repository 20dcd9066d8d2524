// The generals' emblems.

import { render } from "./draw.js";
import { bodies, hats, qun } from "./generals/clothes.js";
import { eyes, heads, mouths } from "./generals/faces.js";

const SOLDIER = [qun(), bodies.armour(), heads.plain(), eyes.calm(), mouths.firm, hats.helmet()];

/** A plain soldier stands for no general. @param {string | null} key */
export function generalEmblem(key) {
  const frame = { viewBox: "-50 0 100 100", preserveAspectRatio: "xMidYMid slice", "stroke-width": 1.2 };
  return render(`general-${key}`, SOLDIER, frame);
}
