// Whose eyes the game is seen through.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { hasSecrets } from "../../tables/presentation.js";

/** @param {import("api").Game} game @returns {import("api").Viewer} */
export function usualViewer({ seats }) {
  const mine = seats.filter((seat) => seat.mine);
  return mine.length === 1 ? mine[0].seat : "all";
}

/** @param {string | null} text @param {import("api").Game} game @returns {import("api").Viewer | undefined} */
export function parseViewer(text, { seats }) {
  return text === "all" || text === "public" ? text : seats.find(({ seat }) => String(seat) === text)?.seat;
}

export class Viewpoint {
  #note = h("p", { class: "soft small" });
  #select;
  #replay;

  /** @param {import("./stepper.js").Stepper} replay */
  constructor(replay) {
    const { recording, words } = replay;
    const choose = () => replay.goTo(replay.place.seq, parseViewer(this.#select.value, recording.game));
    this.#replay = replay;
    this.#select = h(
      "select",
      { onchange: choose },
      recording.game.seats.map(({ seat }) => h("option", { value: seat }, words.seat(seat))),
      h("option", { value: "public" }, t("The public", "观众")),
      h("option", { value: "all" }, t("Everything", "全知")),
    );
    this.element = h(
      "div",
      { class: "viewpoint" },
      h("h2", {}, words.say("name")),
      h("label", {}, h("span", { class: "soft small" }, t("View", "视角")), this.#select),
      hasSecrets(recording.game) && this.#note,
    );
  }

  /** @param {import("./recording.js").Place} place */
  show({ seq, viewer }) {
    this.#select.value = String(viewer);
    if (viewer === "all") this.#note.textContent = t("Nothing is hidden, at any step.", "每一步都没有任何隐藏。");
    else if (seq === this.#replay.recording.last)
      this.#note.textContent = t("The game is over, so any secrets are unveiled.", "对局已结束，隐藏信息已揭晓。");
    else
      this.#note.textContent = t(
        "As known then. Any secrets show at the last step.",
        "只显示当时所知，最后一步才揭晓全部。",
      );
  }
}
