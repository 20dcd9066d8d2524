// The part of the form that says who meets whom. It shows only what applies.

import { field, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { explained, menu, offer, reword } from "./controls.js";
import { drawPolicies, formats, hasSetRounds } from "./formats.js";

const MOST_ROUNDS = 50;
const SMALLEST_TABLE = 3;

/**
 * @param {import("../../components/game-settings.js").GameSettings} game @param {import("./controls.js").Given} given
 * @param {(format: import("./formats.js").Format) => void} chosen Called at once, and at each change.
 */
export function formatSettings(game, given, chosen) {
  const choices = Object.entries(formats()).map(([id, { name, line }]) => {
    const radio = h("input", { type: "radio", name: "format", checked: id === (given.format ?? "swiss") });
    return { id: /** @type {import("./formats.js").Format} */ (id), radio, label: explained(radio, name, line) };
  });
  const format = () => (choices.find(({ radio }) => radio.checked) ?? choices[0]).id;
  const rounds = h("input", { type: "number", required: true, min: 1, max: MOST_ROUNDS, value: given.rounds ?? 5 });
  const seats = given.format === "tables" ? given.table_size : 4;
  const size = h("input", { type: "number", required: true, min: SMALLEST_TABLE, value: seats });
  const checkIn = h("input", { type: "checkbox", checked: given.check_in });
  const drawn = menu(drawPolicies(), given.drawn_knockout);
  const playOff = drawn.options[Object.keys(drawPolicies()).indexOf("play_off")];
  const labels = {
    rounds: field(t("Rounds", "轮数"), rounds),
    size: field(t("Players at a table", "每桌人数"), size),
    drawn: field(t("A drawn pairing goes to", "打平时的晋级者"), drawn),
    checkIn: explained(
      checkIn,
      t("Check-in", "需要签到"),
      t("Only those who have checked in are paired.", "只为已签到的选手编排对阵。"),
    ),
  };

  function suit() {
    const most = game.seatRange.max_seats;
    const hasTeams = Boolean(game.mode?.teams.length);
    for (const { id, label } of choices) reword(label, formats(hasTeams)[id]);
    if (most < SMALLEST_TABLE && format() === "tables") choices[0].radio.checked = true;
    for (const { id, label } of choices) offer(label, id !== "tables" || most >= SMALLEST_TABLE);
    const tables = format() === "tables";
    size.max = String(most);
    offer(labels.rounds, hasSetRounds(format()));
    offer(labels.size, tables && !hasTeams);
    offer(labels.drawn, format() === "knockout");
    playOff.hidden = playOff.disabled = hasTeams;
    if (hasTeams && playOff.selected) drawn.selectedIndex = 0;
    game.suit({ practice: false, seats: hasTeams ? most : tables ? size.valueAsNumber : 2 });
    chosen(format());
  }
  game.addEventListener("ruleset", suit);
  suit();

  return {
    element: h(
      "fieldset",
      { class: "stack", onchange: suit },
      h("legend", {}, h("h2", {}, t("Format", "赛制"))),
      h(
        "div",
        { class: "formats" },
        choices.map(({ label }) => label),
      ),
      h("div", { class: "fields" }, labels.rounds, labels.size, labels.drawn),
      labels.checkIn,
    ),
    read: () => ({
      format: format(),
      check_in: checkIn.checked,
      rounds: rounds.disabled ? undefined : rounds.valueAsNumber,
      table_size: size.disabled ? undefined : size.valueAsNumber,
      drawn_knockout: drawn.disabled ? undefined : drawn.value,
    }),
  };
}
