// Why one seat's game went as it did.

import { meter } from "../../components/meter.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { accuracyFigure, fromTo, luckInWords } from "./figures.js";
import { knownChances, knownLineName, trueLineName } from "./knowledge.js";
import { mistakeList } from "./mistake-list.js";
import { retell } from "./sentences.js";

/**
 * @param {import("./viewer.js").ReplayViewer} replay @param {import("api").Analysis} analysis @param {number} seat
 * @param {(moment: import("api").KeyMoment) => unknown} showMoment
 */
export function seatStory(replay, analysis, seat, showMoment) {
  const [account, name] = [analysis.seats[seat], replay.words.seat(seat)];
  const hasTwoLines = knownChances(replay.recording.game, analysis, seat).length > 0;
  /** Which of the graph's lines its figures are on. @param {import("api").KeyMoment} moment */
  const lineOf = ({ kind }) => hasTwoLines && (kind === "mistake" ? knownLineName(name) : trueLineName());
  const moments = account.key_moments.map((it, place) =>
    h(
      "li",
      {},
      h(
        "button",
        { "data-kind": it.kind, onclick: () => showMoment(it) },
        momentHeading(it, place),
        hasTwoLines && h("span", { class: "soft which-line" }, lineOf(it)),
        h("span", {}, retell(it.text, replay)),
      ),
    ),
  );
  const own = analysis.decisions.filter((it) => it.seat === seat);
  return [
    h("h3", {}, t(`How ${name} played`, `${name}的表现`)),
    summary(account),
    moments.length > 0 && h("h3", {}, t(`Key moments, as told to ${name}`, `${name}的关键时刻`)),
    moments.length > 0 && h("ol", { class: "moments" }, moments),
    mistakeList(replay, own),
  ];
}

/** @param {import("api").SeatAnalysis} account */
function summary({ accuracy, luck }) {
  const fortune = luckInWords(luck);
  const score =
    typeof accuracy === "number"
      ? [t("Accuracy", "准确度"), meter(accuracy / 100), h("strong", {}, `${accuracyFigure(accuracy)} / 100`)]
      : t("There was no choice to make.", "这局没有需要选择的地方。");
  return h("p", { class: "row accuracy" }, score, fortune && h("span", { class: "badge" }, fortune));
}

/** @param {Pick<import("api").KeyMoment, "kind" | "change">} moment */
export function momentTitle({ kind, change }) {
  return {
    mistake: t("A mistake", "失误"),
    others_mistake: t("Another's mistake", "别人的失误"),
    luck: change < 0 ? t("Bad luck", "运气不佳") : t("Good luck", "好运"),
    resignation: t("A resignation", "认输"),
    turning_point: t("A turning point", "转折点"),
  }[kind];
}

/** @param {import("api").KeyMoment} moment @param {number} place */
function momentHeading(moment, place) {
  return h(
    "span",
    { class: "row" },
    h("span", { class: "moment-mark" }, place + 1),
    h("strong", {}, momentTitle(moment)),
    h("span", { class: "soft" }, t(`step ${moment.seq}`, `第 ${moment.seq} 步`)),
    h("strong", { class: moment.change < 0 ? "bad" : "good" }, fromTo(moment)),
  );
}
