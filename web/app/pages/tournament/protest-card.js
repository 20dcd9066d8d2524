// A protest, with its answer.

import { h, useStyles } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

useStyles(import.meta.url, "./protest-card.css");

/** A game can be stepped through only if it was played, and is over. @param {import("api").TournamentGame} game @param {number} step */
export const stepAddress = ({ id, outcome, played }, step) =>
  outcome && played ? `#/replay/${id}?at=${step}` : `#/game/${id}?look`;

/**
 * @param {import("api").Protest} protest @param {import("api").TournamentGame} game
 * @param {import("./board/names.js").NameOf} nameOf
 */
export function protestCard({ seq, entrant, step, text, answer }, game, nameOf) {
  const where = t(`step ${step}`, `第 ${step} 步`);
  const link = game.outcome && game.played ? h("a", { href: stepAddress(game, step) }, where) : where;
  const verdict = answer?.upheld ? t("Upheld", "申诉成立") : t("Not upheld", "申诉不成立");
  return h(
    "div",
    { class: "protest-card small", key: `protest ${seq}` },
    h("strong", {}, t(`Protest by ${nameOf(entrant)} at `, `${nameOf(entrant)}的申诉：`), link),
    h("p", {}, text),
    answer
      ? h("p", {}, h("strong", { class: "badge lit" }, verdict), " ", answer.text)
      : h("p", { class: "soft" }, t("No answer yet.", "尚未答复。")),
  );
}
