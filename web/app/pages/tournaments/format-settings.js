// The part of the form that says how the tournament is run. It shows only what applies.

import { field, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { drawPolicies, formats, hasSetRounds } from "./formats.js";

const MOST_ROUNDS = 50;
const SMALLEST_TABLE = 3;

/** @param {HTMLInputElement} input @param {string} label @param {string} hint */
const explained = (input, label, hint) =>
  h(
    "label",
    { class: "check" },
    input,
    h("span", {}, h("strong", {}, label), h("span", { class: "soft small" }, hint)),
  );

/** What is hidden is disabled too, so that it cannot hold up the form. @param {HTMLElement} label @param {boolean} applies */
function offer(label, applies) {
  label.hidden = !applies;
  label.querySelector("input, select")?.toggleAttribute("disabled", !applies);
}

/** @param {import("../../components/game-settings.js").GameSettings} game */
export function formatSettings(game) {
  const choices = Object.entries(formats()).map(([id, { name, line }], place) => {
    const radio = h("input", { type: "radio", name: "format", checked: place === 0 });
    return { id: /** @type {import("./formats.js").Format} */ (id), radio, label: explained(radio, name, line) };
  });
  const format = () => (choices.find(({ radio }) => radio.checked) ?? choices[0]).id;
  const rounds = h("input", { type: "number", required: true, min: 1, max: MOST_ROUNDS, value: 5 });
  const size = h("input", { type: "number", required: true, min: SMALLEST_TABLE, value: 4 });
  const [twice, checkIn] = [h("input", { type: "checkbox" }), h("input", { type: "checkbox" })];
  const drawn = h(
    "select",
    {},
    Object.entries(drawPolicies()).map(([value, who]) => h("option", { value }, who)),
  );
  const labels = {
    rounds: field(t("Rounds", "轮数"), rounds),
    size: field(t("Players at a table", "每桌人数"), size),
    drawn: field(t("A drawn pairing goes to", "打平时的晋级者"), drawn),
    twice: explained(
      twice,
      t("Two games a pairing", "每场两局"),
      t("The second has the seats exchanged.", "第二局交换先后手。"),
    ),
    checkIn: explained(
      checkIn,
      t("Check-in", "需要签到"),
      t("Only those who have checked in are paired.", "只为已签到的选手编排对阵。"),
    ),
  };

  function suit() {
    const most = game.ruleset.max_seats;
    if (most < SMALLEST_TABLE && format() === "tables") choices[0].radio.checked = true;
    for (const { id, label } of choices) offer(label, id !== "tables" || most >= SMALLEST_TABLE);
    const tables = format() === "tables";
    size.max = String(most);
    offer(labels.rounds, hasSetRounds(format()));
    offer(labels.size, tables);
    offer(labels.drawn, format() === "knockout");
    offer(labels.twice, !tables);
    game.suit({ practice: false, seats: tables ? size.valueAsNumber : 2 });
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
      labels.twice,
      labels.checkIn,
    ),
    /** Fields for `POST /v1/tournaments`. */
    read: () => ({
      format: format(),
      check_in: checkIn.checked,
      ...(!rounds.disabled && { rounds: rounds.valueAsNumber }),
      ...(!size.disabled && { table_size: size.valueAsNumber }),
      ...(!drawn.disabled && { drawn_knockout: drawn.value }),
      ...(!twice.disabled && twice.checked && { games_per_pairing: 2 }),
    }),
  };
}
