// What covers the table while a shared device changes hands.

import { action } from "../../components/dialogs.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { patch } from "../../core/patch.js";

export class Curtain {
  element = h("div", { class: "curtain panel stack", hidden: true });
  #lift;

  /** @param {(seat: number) => Promise<void>} lift */
  constructor(lift) {
    this.#lift = lift;
  }

  raise() {
    this.element.hidden = true;
  }

  /** @param {import("./live-game.js").LiveGame} live @param {number} seat Who is to have the device. */
  drop({ words, position }, seat) {
    const name = words.seat(seat);
    const clock = position.clocks?.seats[seat];
    const note = clock?.deadline
      ? h("p", { class: "notice" }, t("Your clock is running.", "你的计时正在进行。"))
      : clock && h("p", {}, t("Your clock starts when you press the button.", "点下按钮后才开始计时。"));
    const onclick = action(() => this.#lift(seat));
    this.element.hidden = false;
    patch(
      this.element,
      h("h1", {}, t(`Pass the device to ${name}`, `请把设备交给${name}`)),
      h("p", { class: "soft" }, t("Everybody else, look away.", "其他人请回避。")),
      note,
      h("button", { class: "button primary", key: seat, onclick }, t(`I am ${name}`, `我是${name}`)),
    );
    this.element.querySelector("button")?.focus();
  }
}
