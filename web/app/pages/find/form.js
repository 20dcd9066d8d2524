// What to search for. It has few choices, since only those who choose alike can meet.

import { allowance } from "../../components/clock.js";
import { action } from "../../components/dialogs.js";
import { ModeChoice } from "../../components/mode-choice.js";
import { usualSeats } from "../../components/seat-counts.js";
import { field, h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/** @type {(import("api").ClockRule | undefined)[]} */
const CLOCKS = [undefined, { per_prompt_seconds: 30 }, { bank_seconds: 600, increment_seconds: 5 }];

/**
 * @param {import("api").Ruleset[]} games @param {import("../../core/words.js").Words[]} words One for each game.
 * @param {string | null} chosen A ruleset's id.
 * @param {(wanted: import("api").NewSearch) => Promise<void>} start @param {boolean} linksToBoard
 */
export function searchForm(games, words, chosen, start, linksToBoard) {
  const game = h(
    "select",
    { onchange: fitToGame },
    games.map(({ id, name }) => h("option", { value: id, selected: id === chosen }, name)),
  );
  const modeHolder = h("div");
  /** @type {ModeChoice} */
  let modes;
  const seats = h("select", { onchange: fitToSeats });
  const seatsField = h("div", {}, field(t("Players", "人数"), seats));
  const clock = h(
    "select",
    {},
    CLOCKS.map((rule) => h("option", {}, rule ? allowance(rule) : t("No clock", "不计时"))),
  );
  const rated = h("input", { type: "checkbox" });
  const whyUnrated = h(
    "p",
    { class: "soft small" },
    t("Only the usual mode, with no packs, is rated.", "只有默认模式且不带扩展包的对局才计积分。"),
  );
  const board = h("a", {}, t("Leader board", "排行榜"));

  function fitToGame() {
    const ruleset = games[game.selectedIndex];
    modes = new ModeChoice(ruleset, words[game.selectedIndex], {}, fitToMode);
    redraw(modeHolder, modes.element);
    modeHolder.hidden = modes.element.hidden;
    board.href = `#/leaders/${ruleset.id}`;
    seats.replaceChildren();
    fitToMode();
  }

  function fitToMode() {
    const fewest = usualSeats(modes.seatRange);
    const counts = Array.from({ length: modes.seatRange.max_seats - fewest + 1 }, (_, more) => fewest + more);
    const kept = Number(seats.value);
    redraw(
      seats,
      counts.map((count) => h("option", { selected: count === kept }, count)),
    );
    seatsField.hidden = counts.length === 1;
    fitToSeats();
  }

  function fitToSeats() {
    modes.follow(Number(seats.value));
    rated.disabled = Object.keys(modes.read()).length > 0;
    rated.checked &&= !rated.disabled;
    whyUnrated.hidden = !rated.disabled;
  }

  const onsubmit = action(() =>
    start({
      ruleset: game.value,
      seats: Number(seats.value),
      ...(rated.disabled && { options: modes.read() }),
      clock: CLOCKS[clock.selectedIndex],
      rated: rated.checked,
    }),
  );
  fitToGame();
  return h(
    "form",
    { class: "panel stack", onsubmit },
    h(
      "p",
      { class: "soft" },
      t("You are seated with others who choose the same.", "系统会把选择相同的玩家安排到一起。"),
    ),
    field(t("Game", "游戏"), game),
    modeHolder,
    seatsField,
    field(
      t("Time limit", "计时方式"),
      clock,
      t("With a clock, you lose if your time runs out.", "计时的对局超时判负。"),
    ),
    h(
      "label",
      { class: "check" },
      rated,
      t("Rated: meet players of about my rating, and let the result count", "积分局：匹配积分相近的玩家，胜负计入积分"),
    ),
    whyUnrated,
    h(
      "div",
      { class: "row spread" },
      h("button", { class: "button primary" }, t("Search", "开始匹配")),
      linksToBoard && board,
    ),
  );
}
