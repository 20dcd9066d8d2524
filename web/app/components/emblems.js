// A small picture for each game. They are decoration: the game's name always stands beside one.

import { svg, useStyles } from "../core/dom.js";
import { presentationOf } from "../tables/presentation.js";

useStyles(import.meta.url, "./emblems.css");

/** @param {string} ruleset */
export function emblem(ruleset) {
  const { background, shapes } = presentationOf(ruleset).emblem(ruleset);
  const frame = { viewBox: "0 0 160 100", preserveAspectRatio: "xMidYMid slice" };
  return svg("svg", { class: "emblem", ...frame, style: { background }, "aria-hidden": "true" }, shapes);
}
