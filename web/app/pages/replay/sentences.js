// Steps and judgements, in words.

import { t } from "../../core/i18n.js";

/** @param {import("api").Event} event @param {import("../../core/words.js").Words} words */
export function tell({ happenings, reason }, words) {
  const sentences = happenings.map((it) => words.happening(it));
  if (reason) sentences.push(words.say("page.reason", { text: reason }));
  return sentences.join(words.say("sentence.separator")) || t("Nothing to see from here.", "此视角看不到变化。");
}

/**
 * The server's sentence, with the names that the rest of the page uses.
 * @param {import("api").Sentence} text @param {import("./viewer.js").ReplayViewer} replay
 */
export function retell(text, { recording, words }) {
  const shown = new Map(recording.game.seats.flatMap(({ seat, name }) => (name ? [[name, words.seat(seat)]] : [])));
  const longestFirst = [...shown.keys()].sort((one, other) => other.length - one.length);
  const escaped = longestFirst.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const anyName = new RegExp(`(?<![A-Za-z])(?:${escaped.join("|")})(?![A-Za-z])`, "g");
  return t(text.en, text.zh).replace(anyName, (name) => shown.get(name) ?? name);
}
