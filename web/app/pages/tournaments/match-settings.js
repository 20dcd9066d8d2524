// The part of the form that says how many games two entrants play when they meet.

import { field, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { explained, folded } from "./controls.js";

const MOST_GAMES = 200;

/** @param {import("./controls.js").Given} given */
export function matchSettings(given) {
  const games = h("input", {
    type: "number",
    required: true,
    min: 1,
    max: MOST_GAMES,
    value: given.games_per_pairing ?? 1,
  });
  const duplicate = h("input", { type: "checkbox", checked: given.duplicate });
  const isUneven = () => duplicate.checked && games.valueAsNumber % 2 === 1;
  function check() {
    const fault = t("Duplicate deals need an even number of games.", "复式赛的局数须为偶数。");
    games.setCustomValidity(isUneven() ? fault : "");
  }
  games.addEventListener("input", check);
  duplicate.addEventListener("change", () => {
    if (isUneven()) games.stepUp();
    check();
  });
  const element = folded(
    t("Several games a pairing", "每场多局"),
    games.valueAsNumber > 1,
    h(
      "div",
      { class: "fields" },
      field(
        t("Games a pairing", "每场局数"),
        games,
        t(`Up to ${MOST_GAMES}. The seats alternate.`, `最多 ${MOST_GAMES} 局，轮流先后手。`),
      ),
    ),
    explained(
      duplicate,
      t("Duplicate deals", "复式赛"),
      t(
        "Each deal is played twice, with the seats exchanged, to even out luck. It suits programs that forget between games: nothing stops a player from using in the second game what they saw in the first. The server alone chooses the deals, with no randomness from the players.",
        "同一副牌（或同一串骰子）交换座位各下一局，以抵消运气。适合不保留记忆的程序：选手若记住第一局所见并用于第二局，系统无法阻止。牌序完全由服务器决定，不掺入选手提供的随机数。",
      ),
    ),
  );
  return {
    element,
    /** @param {boolean} isOneGameARound */
    suit(isOneGameARound) {
      element.hidden = games.disabled = isOneGameARound;
    },
    read: () => ({
      games_per_pairing: games.disabled || games.valueAsNumber === 1 ? undefined : games.valueAsNumber,
      duplicate: (!games.disabled && duplicate.checked) || undefined,
    }),
  };
}
