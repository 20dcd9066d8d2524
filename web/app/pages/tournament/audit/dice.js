// How often each face came up, beside what fair dice would give. It draws no conclusion.

import { h, svg } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { scroller, section } from "./case.js";

/** @typedef {import("api").Audit["dice"]} DiceCount */

/** With fair dice, about one count in this many lies outside the spread. */
const ONE_IN = 20;
const COLUMN = 10;
const HEIGHT = 30;

const rollsIn = (/** @type {DiceCount} */ { counts }) => counts.reduce((sum, count) => sum + count, 0);

/** @param {number} count @param {DiceCount} dice */
const isOutside = (count, { expected, spread }) => Math.abs(count - expected) > spread;

/** Nothing, where nothing was rolled. @param {import("./case.js").Case} event @param {import("api").Audit} audit */
export function diceSection({ nameOf }, { dice, entrants }) {
  if (!rollsIn(dice)) return undefined;
  const rollers = entrants.filter((it) => rollsIn(it.dice));
  const outside = rollers.flatMap((it) => it.dice.counts.map((count) => isOutside(count, it.dice)));
  const [all, seen, usual] = [outside.length, outside.filter(Boolean).length, Math.round(outside.length / ONE_IN)];
  const notes = [
    t(
      "Each bar is how often a face came up in the finished games. The band behind is the expected spread: two standard deviations either side of the average. A count outside it is marked *.",
      "每根柱子是该点数在已结束对局中出现的次数，背后的色带是正常波动范围（平均值上下各两个标准差）。标有 * 的次数超出了这一范围。",
    ),
    t(
      `With fair dice about one count in ${ONE_IN} falls outside the spread, so with many players some are to be expected. Of the players' ${all} counts, chance alone would put about ${usual} outside; the number here is ${seen}.`,
      `即使骰子完全公平，大约每 ${ONE_IN} 个计数也会有一个超出范围，选手一多，出现几个是正常的。各选手共有 ${all} 个计数，单凭偶然约有 ${usual} 个超出，实际为 ${seen} 个。`,
    ),
    t(
      "These figures accuse nobody. To check that each roll came from the seed fixed before play, verify the archive.",
      "这些数字不针对任何人。要确认每次掷骰都出自赛前锁定的种子，请校验赛事存档。",
    ),
  ];
  const players = rollers.map((it) => figure(nameOf(it.entrant), it.dice));
  return section(
    "dice",
    t("The dice", "骰子统计"),
    h(
      "div",
      { class: "overall" },
      figure(t("The whole event", "全部对局"), dice),
      h(
        "div",
        { class: "stack" },
        notes.map((note) => h("p", {}, note)),
      ),
    ),
    scroller(t("Each player's dice", "各选手的骰子"), h("div", { class: "figures" }, players)),
  );
}

/** @param {string} name @param {DiceCount} dice */
function figure(name, dice) {
  const { counts, expected, spread } = dice;
  const [rolls, range] = [rollsIn(dice), `${expected.toFixed(1)} ± ${spread.toFixed(1)}`];
  const faces = counts.map((_, face) => h("th", { scope: "col" }, face + 1));
  const cells = counts.map((count) => h("td", {}, count, isOutside(count, dice) && "*"));
  return h(
    "figure",
    {},
    h(
      "figcaption",
      {},
      h("strong", {}, name),
      h("span", { class: "soft small" }, t(`Rolls: ${rolls} · each face ${range}`, `共 ${rolls} 次 · 每面 ${range}`)),
    ),
    chart(dice),
    h("table", {}, h("thead", {}, h("tr", {}, faces)), h("tbody", {}, h("tr", {}, cells))),
  );
}

/** The table under it has the same numbers. @param {DiceCount} dice */
function chart({ counts, expected, spread }) {
  const [width, top] = [COLUMN * counts.length, Math.max(...counts, expected + spread)];
  const y = (/** @type {number} */ count) => HEIGHT * (1 - Math.max(0, count) / top);
  const bars = counts.map((count, face) =>
    svg("rect", { class: "bar", x: COLUMN * (face + 0.25), width: COLUMN / 2, y: y(count), height: HEIGHT - y(count) }),
  );
  const [high, low] = [y(expected + spread), y(expected - spread)];
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${HEIGHT}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("rect", { class: "band", width, y: high, height: low - high }),
    bars,
    svg("path", { class: "average", d: `M0 ${y(expected)}H${width}` }),
  );
}
