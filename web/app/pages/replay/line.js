// The few moves that might have followed a better one.

import { h, useStyles } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

useStyles(import.meta.url, "./line.css");

/** @param {import("api").LineStep[] | null | undefined} line @param {(text: import("api").Sentence) => string} say */
export function lineOfPlay(line, say) {
  if (!line?.length) return undefined;
  return h(
    "div",
    { class: "line-of-play" },
    h("p", { class: "soft" }, t("With the better move, it might have gone:", "换成更好的走法，可能会是这样：")),
    h(
      "ol",
      {},
      line.map(({ text }) => h("li", {}, say(text))),
    ),
  );
}
