// The server's analysis: the graph, and the story of whichever seat is chosen under it.

import { h, redraw, seatMark, useStyles } from "../../core/dom.js";
import { explain } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { hasSecrets } from "../../tables/presentation.js";
import { accuracyMeaning, percent } from "./figures.js";
import { Graph, knownSample, lineSample } from "./graph.js";
import { chancesAt, knownChances, knownLineName, trueLineName } from "./knowledge.js";
import { seatStory } from "./seat-story.js";

useStyles(import.meta.url, "./analysis.css");

export class AnalysisPanel {
  label = t("Analysis", "胜率分析");
  element = h("div", { class: "analysis stack" });
  /** By `seq`. Replaced when the analysis arrives. @type {Map<number, import("api").Decision>} */
  mistakes = new Map();
  /** @type {{analysis: import("api").Analysis, graph: Graph} | undefined} */
  #ready;
  #legend = h("div", { class: "legend", role: "group", "aria-label": t("Whose analysis", "查看谁的分析") });
  /** Names the chosen seat's two lines, if it has two. */
  #lines = h("ul", { class: "two-lines" });
  /** @type {import("./knowledge.js").Point[]} */
  #known = [];
  #story = h("div", { class: "stack" });
  #replay;
  #onReady;
  #seat;

  /** @param {import("./viewer.js").ReplayViewer} replay @param {() => unknown} onReady */
  constructor(replay, onReady) {
    const { viewer } = replay.place;
    this.#replay = replay;
    this.#onReady = onReady;
    this.#seat = typeof viewer === "number" ? viewer : 0;
  }

  get result() {
    return this.#ready?.analysis;
  }

  async load() {
    const { recording } = this.#replay;
    const bar = h("progress", { value: 0, "aria-label": t("Analysis", "分析进度") });
    const patience = t(
      "Working out the winning chances. You can step through the game meanwhile.",
      "正在计算胜率，可以先逐步回看对局。",
    );
    redraw(this.element, h("p", { class: "soft" }, patience), bar);
    try {
      this.#present(await recording.analysis((share) => (bar.value = share)));
    } catch (error) {
      if (recording.signal.aborted) return;
      const retry = h("button", { class: "button small", onclick: () => this.load() }, t("Analyse again", "重新分析"));
      redraw(this.element, h("p", { role: "alert" }, explain(error)), retry);
    }
  }

  /** @param {number} seq */
  show(seq) {
    if (!this.#ready) return;
    const chances = chancesAt(this.#ready.analysis, seq);
    this.#ready.graph.pointAt(seq);
    this.#legend.querySelectorAll(".chance").forEach((it, seat) => (it.textContent = percent(chances[seat])));
    // Between two decisions in a row, it is the chance before the second.
    const known = this.#known.findLast((it) => it.seq === seq);
    const figures = [percent(chances[this.#seat]), known ? percent(known.chance) : ""];
    this.#lines.querySelectorAll("strong").forEach((it, place) => (it.textContent = figures[place]));
  }

  /** @param {import("api").Analysis} analysis */
  #present(analysis) {
    const graph = new Graph(this.#replay, analysis);
    this.#ready = { analysis, graph };
    this.mistakes = new Map(analysis.decisions.filter((it) => it.mistake).map((it) => [it.seq, it]));
    const heading = h(
      "div",
      { class: "row" },
      h("h3", {}, t("Chance of winning", "胜率")),
      h("span", { class: "badge" }, analysis.exact ? t("Exact", "精确值") : t("Estimate", "估计值")),
      h("span", { class: "key soft" }, h("span", { class: "mistake-mark" }), t("mistake", "失误")),
    );
    const method = h(
      "p",
      { class: "soft" },
      this.#replay.words.say(analysis.exact ? "analysis.exact" : "analysis.estimate"),
      hasSecrets(this.#replay.recording.game) &&
        t(
          " The solid line sees every secret, but a move is judged only on what its player knew.",
          "实线按全知视角计算，评判每一步则只看当事人当时所知。",
        ),
      t(" ", ""),
      accuracyMeaning(),
    );
    redraw(this.element, heading, graph.element, this.#lines, this.#legend, this.#story, method);
    this.#choose(this.#seat);
    this.#onReady();
  }

  /** @param {number} chosen */
  #choose(chosen) {
    if (!this.#ready) return;
    const [{ analysis, graph }, replay] = [this.#ready, this.#replay];
    /** @param {import("api").KeyMoment} moment */
    const showMoment = ({ seq, kind }) => {
      const mistake = ["mistake", "others_mistake"].includes(kind) && this.mistakes.get(seq);
      // Another's mistake may have left the view in their seat.
      const viewer = typeof replay.place.viewer === "number" ? chosen : undefined;
      return mistake ? replay.showMistake(mistake) : replay.bringUp(seq, viewer);
    };
    /** @param {import("api").SeatAnalysis} account */
    const entry = ({ seat }) =>
      h(
        "button",
        {
          key: seat,
          "aria-pressed": String(seat === chosen),
          title: replay.words.seat(seat),
          onclick: () => this.#choose(seat),
        },
        seatMark(seat),
        h("span", { class: analysis.seats.length > 4 ? "unseen" : "name" }, replay.words.seat(seat)),
        h("span", { class: "reading" }, h("span", { class: "chance" }), lineSample(seat)),
      );
    this.#seat = chosen;
    this.#legend.classList.toggle("crowded", analysis.seats.length > 4);
    this.#known = knownChances(replay.recording.game, analysis, chosen);
    graph.draw(chosen, this.#known, showMoment);
    this.#lines.hidden = !this.#known.length;
    redraw(
      this.#lines,
      h("li", {}, lineSample(chosen), h("span", {}, trueLineName()), h("strong")),
      h("li", {}, knownSample(), h("span", {}, knownLineName(replay.words.seat(chosen))), h("strong")),
    );
    redraw(this.#legend, analysis.seats.map(entry));
    redraw(this.#story, seatStory(replay, analysis, chosen, showMoment));
    this.show(replay.place.seq);
  }
}
