// How the app presents a game of which it knows only what the API tells.

import { emblem } from "./emblem.js";

/** @type {import("../presentation.js").Presentation} */
export default {
  emblem,
  hasSecrets: true,
  loadTable: () => import("./table.js"),
  loadRules: () => import("./rules.js"),
  modes: () => [],
  optionLabels: () => ({}),
};
