// What the audit's sections share: the event as it was read, and ways to speak of it.

import { queryString } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";

/**
 * @typedef {object} Case
 * @property {import("api").Tournament} tournament
 * @property {string} path The tournament's, in the API.
 * @property {Map<string, import("api").TournamentGame>} games By id, in the order of play.
 * @property {import("../board/names.js").NameOf} nameOf
 * @property {import("../../../core/words.js").Words} words
 * @property {AbortSignal} signal
 */

/** @param {string} name Its class. @param {string} title @param {import("../../../core/dom.js").Child[]} content */
export function section(name, title, ...content) {
  return h("section", { class: `panel stack ${name}`, "aria-label": title }, h("h2", {}, title), ...content);
}

/** A long list, which scrolls by keyboard too. @param {string} label @param {HTMLElement} content */
export const scroller = (label, content) =>
  h("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": label }, content);

/** @param {string} game @param {{as?: number | "all", at?: number}} where */
export const replayAddress = (game, where) => `#/replay/${game}${queryString(where)}`;

/** @param {string} at */
export function timeOf(at) {
  const text = new Date(at).toLocaleString(t("en-GB", "zh-CN"), { dateStyle: "medium", timeStyle: "medium" });
  return h("time", { class: "soft small", datetime: at }, text);
}
