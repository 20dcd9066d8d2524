// Who takes part.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { namesApart } from "../../../core/namesakes.js";
import { patch } from "../../../core/patch.js";

/** The ticks follow presence until the teacher touches them. Fires "change" whenever they may have changed. */
export class Register extends HTMLElement {
  /** @type {import("api").Pupil[]} */
  #pupils = [];
  /** Undefined while the ticks follow presence. @type {Set<string> | undefined} */
  #picked;
  #list = h("div", { class: "names" });
  #note = h("p", { class: "soft small" });

  /** @param {import("api").Pupil[]} pupils */
  constructor(pupils) {
    super();
    /** @type {(label: string, ids: () => string[] | undefined) => HTMLElement} */
    const shortcut = (label, ids) =>
      h("button", { class: "button small", type: "button", onclick: () => this.#pick(ids()) }, label);
    const shortcuts = [
      shortcut(t("All", "全选"), () => this.#pupils.map(({ id }) => id)),
      shortcut(t("None", "全不选"), () => []),
      shortcut(t("Those present", "已到的学生"), () => undefined),
    ];
    const legend = h("legend", {}, h("h2", {}, t("Who takes part", "参加的学生")));
    this.append(
      h("fieldset", { class: "stack" }, legend, h("div", { class: "row" }, shortcuts), this.#note, this.#list),
    );
    this.update(pupils);
  }

  /** The ids of those who are ticked. */
  get value() {
    const nobody = !this.#pupils.some(({ present }) => present);
    return this.#pupils.filter(({ id, present }) => this.#picked?.has(id) ?? (present || nobody)).map(({ id }) => id);
  }

  /** @param {import("api").Pupil[]} pupils */
  update(pupils) {
    this.#pupils = pupils;
    this.#draw();
  }

  /** @param {string[] | undefined} ids */
  #pick(ids) {
    this.#picked = ids && new Set(ids);
    this.#draw();
  }

  #draw() {
    const ticked = this.value;
    const nameOf = namesApart(this.#pupils);
    /** @param {import("api").Pupil} pupil */
    const line = ({ id, present }) => {
      const checked = ticked.includes(id);
      const onchange = () => this.#pick(checked ? ticked.filter((it) => it !== id) : [...ticked, id]);
      const name = nameOf(id);
      return h(
        "label",
        { class: "check", key: id, title: name },
        h("input", { type: "checkbox", checked, onchange }),
        h("span", { class: "name" }, name),
        present && h("span", { class: "present", role: "img", "aria-label": t("present", "已到") }),
      );
    };
    patch(this.#list, this.#pupils.map(line));
    patch(this.#note, this.#attendance());
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #attendance() {
    const [present, all] = [this.#pupils.filter((pupil) => pupil.present).length, this.#pupils.length];
    if (present)
      return t(`${present} of ${all} are here, shown by a dot.`, `共 ${all} 人，已到 ${present} 人（带圆点）。`);
    return this.#picked
      ? t("Nobody has the app open.", "现在没有学生在线。")
      : t("Nobody has the app open, so everybody is ticked.", "现在没有学生在线，先勾选了全班。");
  }
}

customElements.define("fupan-register", Register);
