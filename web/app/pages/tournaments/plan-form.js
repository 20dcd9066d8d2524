// The form for a tournament's settings, whether it is new or being edited.

import { action } from "../../components/dialogs.js";
import { GameSettings } from "../../components/game-settings.js";
import { signedBox } from "../../components/signed-box.js";
import { field, h, useStyles } from "../../core/dom.js";
import { explain } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { formatSettings } from "./format-settings.js";
import { matchSettings } from "./match-settings.js";
import { rankingSettings } from "./ranking-settings.js";
import { timetableSettings } from "./timetable-settings.js";

useStyles(import.meta.url, "./plan-form.css");

/** @typedef {Record<string, unknown>} Fields Those of a new tournament. What is unset is undefined. */

/** Every format may seat just two at a table. @param {import("api").Ruleset} ruleset */
const allowsTwo = ({ min_seats, max_seats }) => min_seats <= 2 && max_seats >= 2;

/**
 * @param {import("./controls.js").Given} given @param {{title: string, verb: string}} wording
 * @param {(fields: Fields, atFirst: Fields) => Promise<unknown>} save
 */
export async function planForm(given, { title, verb }, save) {
  const game = await GameSettings.create(given.ruleset, allowsTwo, { ...given, seats: given.table_size });
  const name = h("input", {
    required: true,
    maxlength: 100,
    autocomplete: "off",
    placeholder: t("Spring Open", "春季公开赛"),
    value: given.name,
  });
  const timetable = timetableSettings(given);
  const ranking = rankingSettings(given);
  const match = matchSettings(given);
  const format = formatSettings(game, given, (chosen) => {
    ranking.suit(chosen);
    match.suit(chosen === "tables" || Boolean(game.mode?.teams.length));
  });
  const signed = signedBox(given.signed);
  const sharedDeals = t(
    "Not with duplicate deals: in a signed game the players make the deal, so two games cannot share one.",
    "不能与复式赛同时使用：签名对局的牌序由选手共同决定，两局无法共用一副牌。",
  );
  const suitSigning = () => signed.ruleOut(match.read().duplicate ? sharedDeals : undefined);
  suitSigning();
  game.addEventListener("change", suitSigning);
  game.chooser.after(format.element);
  game.append(signed, h("div", {}, timetable.element, ranking.element, match.element));

  const read = () => ({
    name: name.value,
    ...game.value,
    ...format.read(),
    ...timetable.read(),
    ...ranking.read(),
    ...match.read(),
    signed: signed.input.checked || undefined,
  });
  const atFirst = read();
  const refusal = h("p", { class: "bad", role: "alert" });
  const onsubmit = action(async () => {
    refusal.textContent = "";
    try {
      await save(read(), atFirst);
    } catch (error) {
      refusal.textContent = explain(error);
    }
  });
  return h(
    "form",
    { class: "plan-form panel stack", "aria-label": title, onsubmit },
    h("h2", {}, title),
    field(t("Name of the tournament", "比赛名称"), name),
    game,
    h(
      "p",
      { class: "soft small" },
      t("You can change all this until round 1 starts.", "第 1 轮开始之前，以上设置都可以修改。"),
    ),
    h("div", {}, refusal, h("button", { class: "button primary" }, verb)),
  );
}
