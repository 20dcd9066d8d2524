// The next round before it is published. The organiser changes it by choosing two entrants to swap.

import { action } from "../../../components/dialogs.js";
import { get, post } from "../../../core/api.js";
import { h, redraw, seatMark } from "../../../core/dom.js";
import { explain } from "../../../core/errors.js";
import { t } from "../../../core/i18n.js";
import { reasonField } from "./acts.js";
import { roundName, tableName } from "./view.js";

/** @typedef {import("./view.js").View} View */

/** @param {View} view */
export const canPair = ({ organising, tournament: { status, paused } }) =>
  organising && !paused && (status === "entering" || status === "between_rounds");

export class Pairing {
  #view;
  #signal;
  #number = 0;
  /** The format's own tables. @type {string[][]} */
  #proposed = [];
  /** @type {string[][]} */
  #tables = [];
  /** The first of two entrants to swap. @type {string | undefined} */
  #chosen;
  #reason = reasonField(true);
  #heading = h("h2", { tabindex: -1 });
  #list = h("ul", { class: "tables" });
  #news = h("p", { class: "small", role: "status" });
  #refusal = h("p", { class: "bad", role: "alert" });
  #because = h("div");
  #buttons = h("div", { class: "row" });

  /** @param {View} view @param {AbortSignal} signal */
  constructor(view, signal) {
    this.#view = view;
    this.#signal = signal;
    this.element = h(
      "form",
      { class: "panel stack pairing", hidden: true, onsubmit: action(() => this.#publish()) },
      this.#heading,
      h(
        "p",
        { class: "soft small" },
        t(
          "Only you can see this. To change it, choose two entrants, and they swap places.",
          "目前只有你能看到。依次点选两名选手，即可互换位置。",
        ),
      ),
      this.#list,
      this.#because,
      h("div", {}, this.#news, this.#refusal),
      this.#buttons,
    );
  }

  async open() {
    this.#news.textContent = this.#refusal.textContent = "";
    await this.#propose(this.#signal);
    this.element.hidden = false;
    this.#heading.focus();
  }

  /** An entry, a withdrawal or a correction can change the proposal. @param {View} view @param {AbortSignal} signal */
  async show(view, signal) {
    const moved = view.tournament.seq !== this.#view.tournament.seq;
    this.#view = view;
    if (!canPair(view)) this.element.hidden = true;
    if (this.element.hidden || !moved) return;
    try {
      if (await this.#propose(signal))
        this.#news.textContent = t(
          "The field or the results changed, so the round has been paired afresh.",
          "选手或成绩有变，已重新编排。",
        );
    } catch (error) {
      if (!this.#signal.aborted) this.#refusal.textContent = explain(error);
    }
  }

  /** Whether the proposal is new. Changes by hand last for as long as it is not. @param {AbortSignal} signal */
  async #propose(signal) {
    /** @type {import("api").Round} */
    const round = await get(`${this.#view.path}/pairing`, {}, signal);
    const tables = round.tables.map(({ entrants }) => entrants);
    if (round.number === this.#number && same(tables, this.#proposed)) return false;
    if (round.number !== this.#number) this.#reason = reasonField(true);
    [this.#number, this.#proposed] = [round.number, tables];
    this.#refusal.textContent = "";
    this.#arrange(tables);
    return true;
  }

  /** @param {string[][]} tables @param {string} [chosen] */
  #arrange(tables, chosen) {
    [this.#tables, this.#chosen] = [tables, chosen];
    const [round, byHand] = [roundName(this.#number), !same(tables, this.#proposed)];
    const undo = () => {
      this.#news.textContent = "";
      this.#arrange(this.#proposed);
      this.#heading.focus();
    };
    this.#heading.textContent = t(`${round}: preview`, `${round}对阵预览`);
    redraw(
      this.#list,
      tables.map((_, place) => this.#table(place)),
    );
    redraw(this.#because, byHand && this.#reason.element);
    this.#because.hidden = !byHand;
    redraw(
      this.#buttons,
      h("button", { class: "button primary", key: "publish" }, t("Publish and start", "公布并开赛")),
      byHand &&
        h("button", { class: "button", type: "button", key: "undo", onclick: undo }, t("Undo my changes", "撤销调整")),
    );
  }

  /** @param {number} place */
  #table(place) {
    const entrants = this.#tables[place];
    /** @param {string} entrant @param {number} seat */
    const choice = (entrant, seat) =>
      h(
        "button",
        {
          class: "button",
          type: "button",
          key: entrant,
          "aria-pressed": String(entrant === this.#chosen),
          onclick: () => this.#choose(entrant),
        },
        entrants.length > 1 && seatMark(seat),
        h("bdi", {}, this.#view.name(entrant)),
      );
    return h(
      "li",
      {},
      h(
        "div",
        { class: "row spread" },
        h("h3", {}, entrants.length > 1 ? tableName(place + 1) : t("Bye", "轮空")),
        !same(entrants, this.#proposed[place]) && h("span", { class: "badge lit" }, t("Changed", "已调整")),
      ),
      entrants.map(choice),
    );
  }

  /** @param {string} entrant */
  #choose(entrant) {
    const first = this.#chosen;
    if (!first || first === entrant) return this.#arrange(this.#tables, first ? undefined : entrant);
    const swapped = { [first]: entrant, [entrant]: first };
    const [one, other] = [this.#view.name(first), this.#view.name(entrant)];
    this.#arrange(this.#tables.map((table) => table.map((it) => swapped[it] ?? it)));
    this.#news.textContent = t(`${one} and ${other} have swapped places.`, `${one}和${other}已互换位置。`);
  }

  /** The tables are always sent, so that what starts is what was seen. */
  async #publish() {
    const reason = same(this.#tables, this.#proposed) ? undefined : this.#reason.read();
    try {
      await post(`${this.#view.path}/rounds`, { number: this.#number, tables: this.#tables, reason });
    } catch (error) {
      this.#refusal.textContent = explain(error);
    }
    await this.#view.refresh();
  }
}

/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
