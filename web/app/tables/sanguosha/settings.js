// How this browser likes the table.

import { recall, remember } from "../../core/storage.js";

/** @param {string} name */
const toggle = (name) => ({
  isOn: () => recall(`sanguosha.${name}`) === true,
  set: (/** @type {boolean} */ on) => remember(`sanguosha.${name}`, on),
});

export const quickPace = toggle("quick");
export const askAboutOwnTricks = toggle("own-tricks");
