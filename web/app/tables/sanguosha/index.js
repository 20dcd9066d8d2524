// How the app presents Sanguosha.

import { emblem } from "./emblem.js";
import { modes, optionLabels } from "./options.js";

/** @type {import("../presentation.js").Presentation} */
export default {
  emblem,
  hasSecrets: true,
  loadTable: () => import("./table.js"),
  loadRules: () => import("./rules.js"),
  modes,
  optionLabels,
};
