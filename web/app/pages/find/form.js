// What to search for. It has few choices, since only those who choose alike can meet.

import { allowance } from "../../components/clock.js";
import { action } from "../../components/dialogs.js";
import { usualSeats } from "../../components/seat-counts.js";
import { field, h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/** @type {(import("api").ClockRule | undefined)[]} */
const CLOCKS = [undefined, { per_prompt_seconds: 30 }, { bank_seconds: 600, increment_seconds: 5 }];

/**
 * @param {import("api").Ruleset[]} games @param {string | null} chosen A ruleset's id.
 * @param {(wanted: import("api").NewSearch) => Promise<void>} start @param {boolean} linksToBoard
 */
export function searchForm(games, chosen, start, linksToBoard) {
  const game = h(
    "select",
    { onchange: fitToGame },
    games.map(({ id, name }) => h("option", { value: id, selected: id === chosen }, name)),
  );
  const seats = h("select");
  const seatsField = h("div", {}, field(t("Players", "人数"), seats));
  const clock = h(
    "select",
    {},
    CLOCKS.map((rule) => h("option", {}, rule ? allowance(rule) : t("No clock", "不计时"))),
  );
  const rated = h("input", { type: "checkbox" });
  const board = h("a", {}, t("Leader board", "排行榜"));

  function fitToGame() {
    const ruleset = games[game.selectedIndex];
    const fewest = usualSeats(ruleset);
    const counts = Array.from({ length: ruleset.max_seats - fewest + 1 }, (_, more) => fewest + more);
    redraw(
      seats,
      counts.map((count) => h("option", {}, count)),
    );
    seatsField.hidden = counts.length === 1;
    board.href = `#/leaders/${ruleset.id}`;
  }

  const onsubmit = action(() =>
    start({
      ruleset: game.value,
      seats: Number(seats.value),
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
    h(
      "div",
      { class: "row spread" },
      h("button", { class: "button primary" }, t("Search", "开始匹配")),
      linksToBoard && board,
    ),
  );
}
