// The small button that goes beside a game.

import { action } from "../../components/dialogs.js";
import { h } from "../../core/dom.js";

/** @type {(label: string, key: string, work: () => unknown) => HTMLElement} */
export const button = (label, key, work) => h("button", { class: "button small", key, onclick: action(work) }, label);
