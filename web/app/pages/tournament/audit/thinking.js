// How long each player took over their moves.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { scroller, section } from "./case.js";

/** @param {number | null} milliseconds */
const seconds = (milliseconds) =>
  milliseconds === null ? "–" : `${(milliseconds / 1000).toFixed(1)}${t(" s", " 秒")}`;

/** @param {import("./case.js").Case} event @param {import("api").Audit} audit */
export function thinkingSection({ nameOf }, { entrants }) {
  const headings = [t("Player", "选手"), t("Moves", "步数"), t("Median", "中位数"), t("Longest", "最长")];
  const rows = entrants.map(({ entrant, moves, median_think_ms, longest_think_ms }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, nameOf(entrant)),
      [moves, seconds(median_think_ms), seconds(longest_think_ms)].map((figure) => h("td", {}, figure)),
    ),
  );
  const head = h(
    "tr",
    {},
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  const title = t("Think times", "思考用时");
  const about = t(
    "From being asked to answering, in finished games.",
    "从轮到该选手至其行动的时间，只统计已结束的对局。",
  );
  return section(
    "thinking",
    title,
    h("p", { class: "soft" }, about),
    scroller(title, h("table", {}, h("thead", {}, head), h("tbody", {}, rows))),
  );
}
