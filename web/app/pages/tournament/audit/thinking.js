// How long each player took over their moves.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { scroller, section } from "./case.js";

/** @param {number | null} milliseconds */
const seconds = (milliseconds) =>
  milliseconds === null ? "–" : `${(milliseconds / 1000).toFixed(1)}${t(" s", " 秒")}`;

/** @param {import("./case.js").Case} event @param {import("api").Audit} audit */
export function thinkingSection({ nameOf }, { entrants }) {
  const hasPasses = entrants.some((it) => it.automatic_passes > 0);
  const headings = [t("Player", "选手"), t("Moves", "步数"), t("Median", "中位数"), t("Longest", "最长")];
  if (hasPasses) headings.push(t("Auto", "自动"));
  const rows = entrants.map(({ entrant, moves, median_think_ms, longest_think_ms, automatic_passes }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, nameOf(entrant)),
      [moves, seconds(median_think_ms), seconds(longest_think_ms)].map((figure) => h("td", {}, figure)),
      hasPasses && h("td", {}, automatic_passes),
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
  const ofPasses = t(
    " “Auto” counts the passes that the server made for a player who had no answer and had asked for that. They are not among the moves or the times, and a game's replay marks each one.",
    "“自动”是选手开启自动跳过后，服务器在其无牌可出时代为跳过的次数，不计入步数和用时。复盘时每一次都有标注。",
  );
  return section(
    "thinking",
    title,
    h("p", { class: "soft" }, about, hasPasses && ofPasses),
    scroller(title, h("table", {}, h("thead", {}, head), h("tbody", {}, rows))),
  );
}
