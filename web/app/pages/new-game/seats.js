// Who sits where.

import { levelChoice } from "../../components/level-choice.js";
import { h, redraw, seatMark } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/** @typedef {{who: string, name: string, level: import("api").BotLevel}} Place `who` is a key of `occupants()`. */

/** @typedef {import("api").PublicProfile} Invitee */

/** @param {Invitee} [invitee] */
const occupants = (invitee) => ({
  me: t("Me", "我"),
  ...(invitee && { invited: t(`Invite ${invitee.name ?? "this player"}`, `邀请${invitee.name ?? "这位玩家"}`) }),
  beside: t("Sharing this device", "同一设备上的玩家"),
  open: t("A friend, by link", "用链接邀请朋友"),
  bot: t("A bot", "电脑"),
});

/** @param {string} who @returns {Place} */
const placeFor = (who) => ({ who, name: "", level: "normal" });

/** Fires "resize" when the number of seats may have changed. */
export class Seats extends HTMLElement {
  #places;
  #invitee;
  #fewest = 2;
  #most = 2;
  /** @type {(seat: number) => string | undefined} */
  #teamOf = () => undefined;

  /** @param {Invitee} [invitee] Who has the second seat at first, in place of a bot. */
  constructor(invitee) {
    super();
    this.#invitee = invitee;
    this.#places = [placeFor("me"), placeFor(invitee ? "invited" : "bot")];
  }

  /**
   * Keeps as many of the seats as the game allows.
   * @param {import("../../components/seat-counts.js").SeatRange} range @param {(seat: number) => string | undefined} teamOf
   */
  fit({ min_seats, max_seats }, teamOf) {
    this.#teamOf = teamOf;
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
      if (who === "invited" && this.#invitee) return { kind: "invited", player: this.#invitee.id };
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
      Object.entries(occupants(this.#invitee)).map(([value, label]) =>
        h("option", { value, selected: value === place.who }, label),
      ),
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
    const team = this.#teamOf(seat);
    return h(
      "div",
      { class: "seat" },
      seatMark(seat),
      h(
        "div",
        { class: "row" },
        team && h("strong", { class: "small team" }, team),
        who,
        place.who === "beside" && nameBox(place, letter),
        place.who === "bot" && levelBox(place, letter),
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
function levelBox(place, letter) {
  const select = levelChoice(place.level, { "aria-label": t(`Level for seat ${letter}`, `座位 ${letter} 的难度`) });
  select.addEventListener("change", () => (place.level = /** @type {import("api").BotLevel} */ (select.value)));
  return select;
}

customElements.define("fupan-seats", Seats);
