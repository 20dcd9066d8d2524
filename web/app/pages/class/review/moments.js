// A pupil's key moments, as they saw them.

import { h, redraw } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { fromTo } from "../../replay/figures.js";
import { momentTitle } from "../../replay/seat-story.js";
import { retell } from "../../replay/sentences.js";

/** Their own mistake is shown just before it was made. @param {import("api").KeyMoment} moment */
const stepOf = ({ kind, seq }) => (kind === "mistake" ? seq - 1 : seq);

export class Moments {
  element = h("div", { class: "key-moments", role: "group", "aria-label": t("Key moments", "关键时刻") });
  #replay;
  #seat;

  /** @param {import("../../replay/viewer.js").ReplayViewer} replay @param {number} seat */
  constructor(replay, seat) {
    this.#replay = replay;
    this.#seat = seat;
    for (const type of ["step", "analysis"]) replay.addEventListener(type, () => this.#draw());
  }

  /** Where to begin, once that is known: at a mistake if there is one, even if it hardly moved the chances. */
  get opening() {
    const [first] = this.#all ?? [];
    const mistakes = this.#replay.analysis?.decisions.filter((it) => it.mistake && it.seat === this.#seat) ?? [];
    const worst = mistakes.sort((one, other) => (other.weight ?? 0) - (one.weight ?? 0)).at(0);
    const step = first?.kind === "mistake" || !worst ? first && stepOf(first) : worst.seq - 1;
    return step === undefined ? undefined : this.#replay.recording.clamp(step);
  }

  get #all() {
    return this.#replay.analysis?.seats[this.#seat].key_moments;
  }

  #draw() {
    const replay = this.#replay;
    const buttons = this.#all?.map((moment, place) =>
      h(
        "button",
        {
          class: "button small",
          key: place,
          title: retell(moment.text, replay),
          "aria-current": stepOf(moment) === replay.place.seq && "step",
          onclick: () => replay.bringUp(stepOf(moment), this.#seat),
        },
        momentTitle(moment),
        h("span", { class: moment.change < 0 ? "bad" : "good" }, fromTo(moment)),
      ),
    );
    redraw(this.element, buttons ?? h("p", { class: "soft small" }, t("Being analysed…", "正在分析……")));
  }
}
