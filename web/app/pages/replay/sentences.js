// Steps and judgements, in words.

import { t } from "../../core/i18n.js";

/** @param {import("api").Event} event @param {import("../../core/words.js").Words} words */
export function tell({ happenings, reason }, words) {
  const sentences = happenings.map((it) => words.happening(it));
  if (reason) sentences.push(words.reason(reason));
  return sentences.join(words.say("sentence.separator")) || t("Nothing to see from here.", "此视角看不到变化。");
}

/**
 * The server's sentence, with the names that the rest of the page uses.
 * @param {import("api").Sentence} text @param {import("./viewer.js").ReplayViewer} replay
 */
export function retell(text, { recording, words }) {
  return words.rename(t(text.en, text.zh), recording.game.seats);
}
