// Every pupil's figures, sorted by any column.

import { h } from "../../../core/dom.js";
import { language, t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { accuracyFigure } from "../../replay/figures.js";

/** @typedef {import("api").PupilProgress} PupilProgress */

/** @typedef {Exclude<keyof PupilProgress, "pupil" | "history" | "analysed" | "mistake_cost" | "luck">} Column */

/** @returns {[Column, string][]} */
const columns = () => [
  ["number", t("No.", "学号")],
  ["name", t("Name", "姓名")],
  ["games", t("Games", "对局")],
  ["wins", t("Wins", "胜")],
  ["draws", t("Draws", "和")],
  ["losses", t("Losses", "负")],
  ["mistakes", t("Mistakes", "失误")],
  ["accuracy", t("Accuracy", "准确度")],
];

export class ProgressTable {
  /** @type {PupilProgress[]} */
  #pupils = [];
  /** At first, the order is the class list's. @type {Column | undefined} */
  #column;
  #descending = false;
  #choose;
  #table = h("table", { "aria-label": t("Each pupil's progress", "每名学生的学情") });
  element = h("div", { class: "panel figures" }, this.#table);

  /** @param {(pupil: string) => void} choose */
  constructor(choose) {
    this.#choose = choose;
  }

  /** @param {PupilProgress[]} pupils */
  show(pupils) {
    this.#pupils = pupils;
    const shown = columns().filter(([column]) => column !== "number" || pupils.some(({ number }) => number));
    const headings = shown.map(([column, label]) => this.#heading(column, label));
    /** @param {PupilProgress} pupil */
    const row = (pupil) =>
      h("tr", { key: `row ${pupil.pupil}` }, ...shown.map(([column]) => this.#cell(pupil, column)));
    patch(this.#table, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, this.#sorted().map(row)));
  }

  /** Those with no figure come last either way. */
  #sorted() {
    const column = this.#column;
    if (!column) return this.#pupils;
    const collator = new Intl.Collator([language()], { numeric: true });
    return [...this.#pupils].sort(({ [column]: a }, { [column]: b }) => {
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      const order = typeof a === "number" ? a - Number(b) : collator.compare(a, String(b));
      return this.#descending ? -order : order;
    });
  }

  /** @param {Column} column @param {string} label */
  #heading(column, label) {
    const onclick = () => {
      this.#descending = column === this.#column ? !this.#descending : !["number", "name"].includes(column);
      this.#column = column;
      this.show(this.#pupils);
    };
    const sort = column === this.#column && (this.#descending ? "descending" : "ascending");
    return h("th", { scope: "col", class: column, "aria-sort": sort }, h("button", { key: column, onclick }, label));
  }

  /** @param {PupilProgress} pupil @param {Column} column */
  #cell(pupil, column) {
    if (column === "name") {
      const button = h("button", { key: pupil.pupil, onclick: () => this.#choose(pupil.pupil) }, pupil.name);
      return h("th", { scope: "row", class: column }, button);
    }
    return h("td", { class: column }, column === "accuracy" ? accuracyFigure(pupil.accuracy) : pupil[column]);
  }
}
