// The choice of a bot's level.

import { h } from "../core/dom.js";
import { levelName } from "../core/i18n.js";

/** @type {import("api").BotLevel[]} */
const LEVELS = ["easy", "normal", "hard", "random"];

/** @param {import("api").BotLevel} [chosen] @param {import("../core/dom.js").Attributes} [attributes] */
export const levelChoice = (chosen = "normal", attributes = {}) =>
  h(
    "select",
    attributes,
    LEVELS.map((value) => h("option", { value, selected: value === chosen }, levelName(value))),
  );
