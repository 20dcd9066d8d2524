// Who sits where.

import { h, redraw, seatMark } from "../../core/dom.js";
import { levelName, t } from "../../core/i18n.js";

/** @typedef {{who: string, name: string, level: import("api").BotLevel}} Place `who` is a key of `occupants()`. */

/** @type {import("api").BotLevel[]} */
const LEVELS = ["easy", "normal", "hard", "random"];

const occupants = () => ({
  me: t("Me", "我"),
  beside: t("Sharing this device", "同一设备上的玩家"),
  open: t("A friend, by link", "用链接邀请朋友"),
  bot: t("A bot", "电脑"),
});

/** @param {string} who @returns {Place} */
const placeFor = (who) => ({ who, name: "", level: "normal" });

/** Fires "resize" when the number of seats may have changed. */
export class Seats extends HTMLElement {
  #places = [placeFor("me"), placeFor("bot")];
  #fewest = 2;
  #most = 2;

  /** Keeps as many of the seats as the game allows. @param {{min_seats: number, max_seats: number}} ruleset */
  fit({ min_seats, max_seats }) {
    [this.#fewest, this.#most] = [min_seats, max_seats];
    this.#places = this.#places.slice(0, max_seats);
    while (this.#places.length < min_seats) this.#places.push(placeFor("bot"));
    this.#draw();
  }

  /** @returns {import("api").NewSeat[]} */
  get value() {
    return this.#places.map(({ who, name, level }) => {
      if (who === "bot") return { kind: "bot", level };
      if (who === "open") return { kind: "open" };
      return who === "beside" ? { kind: "me", name } : { kind: "me" };
    });
  }

  #draw() {
    const add = () => {
      this.#places.push(placeFor("bot"));
      this.#drawAndFocus(this.#places.length - 1);
    };
    const solo =
      this.#fewest === 1 && t("With one seat, it is a puzzle to solve alone.", "只留一个座位，就是单人解谜。");
    redraw(
      this,
      h(
        "fieldset",
        { class: "stack" },
        h("legend", {}, h("h2", {}, t("Players", "玩家"))),
        this.#places.map((place, seat) => this.#row(place, seat)),
        solo && h("p", { class: "soft small" }, solo),
        this.#places.length < this.#most &&
          h("button", { class: "button add", type: "button", onclick: add }, t("Add a seat", "增加座位")),
      ),
    );
    this.dispatchEvent(new Event("resize"));
  }

  /** The button that was pressed may be gone. @param {number} seat */
  #drawAndFocus(seat) {
    this.#draw();
    this.querySelectorAll(".seat")[seat].querySelector("select")?.focus();
  }

  /** @param {Place} place @param {number} seat */
  #row(place, seat) {
    const letter = String.fromCharCode(65 + seat);
    const who = h(
      "select",
      { key: `who-${seat}`, "aria-label": t(`Seat ${letter}`, `座位 ${letter}`) },
      Object.entries(occupants()).map(([value, label]) => h("option", { value, selected: value === place.who }, label)),
    );
    who.addEventListener("change", () => {
      place.who = who.value;
      this.#draw();
    });
    const remove = () => {
      this.#places.splice(seat, 1);
      this.#drawAndFocus(Math.max(0, seat - 1));
    };
    const removal = t(`Remove seat ${letter}`, `移除座位 ${letter}`);
    return h(
      "div",
      { class: "seat" },
      seatMark(seat),
      h(
        "div",
        { class: "row" },
        who,
        place.who === "beside" && nameBox(place, letter),
        place.who === "bot" && levelChoice(place, letter),
      ),
      this.#places.length > this.#fewest &&
        h("button", { class: "button quiet", type: "button", "aria-label": removal, onclick: remove }, "✕"),
    );
  }
}

/** @param {Place} place @param {string} letter */
function nameBox(place, letter) {
  const box = h("input", {
    required: true,
    maxlength: 100,
    autocomplete: "off",
    value: place.name,
    placeholder: t("Their name", "对方的名字"),
    "aria-label": t(`Name for seat ${letter}`, `座位 ${letter} 的名字`),
  });
  box.addEventListener("input", () => (place.name = box.value));
  return box;
}

/** @param {Place} place @param {string} letter */
function levelChoice(place, letter) {
  const select = h(
    "select",
    { "aria-label": t(`Level for seat ${letter}`, `座位 ${letter} 的难度`) },
    LEVELS.map((value) => h("option", { value, selected: value === place.level }, levelName(value))),
  );
  select.addEventListener("change", () => (place.level = LEVELS[select.selectedIndex]));
  return select;
}

customElements.define("fupan-seats", Seats);
