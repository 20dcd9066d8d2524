// Whatever happened in a finished game that was not a player's doing.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { Words } from "../../../core/words.js";
import { placeOf } from "../wording.js";
import { stepAddress } from "../protest-card.js";
import { scroller, section, timeOf } from "./case.js";

/** @typedef {import("api").Audit["interventions"][number]} Intervention */

/** @param {import("./case.js").Case} event @param {import("api").Audit} audit */
export function interventionsSection({ games, words, nameOf }, { interventions }) {
  const newestFirst = [...interventions].sort((one, other) => Date.parse(other.at) - Date.parse(one.at));
  const lines = newestFirst.map((it) => {
    const game = games.get(it.game);
    if (!game) return undefined;
    const link = h("a", { href: stepAddress(game, it.seq) }, placeOf(game));
    const said = sentence(it, new Words(words.texts, game.entrants.map(nameOf)));
    return h("li", {}, h("p", { class: "row spread" }, link, timeOf(it.at)), h("p", {}, said));
  });
  const title = t("Rulings, timeouts and outages", "裁定、超时与中断");
  return section(
    "interventions",
    title,
    lines.length
      ? scroller(title, h("ul", { class: "lines" }, lines))
      : h("p", { class: "soft" }, t("There were none in the finished games.", "已结束的对局中没有这类记录。")),
  );
}

/** In the catalogue's words, as the game's own log has it. @param {Intervention} intervention @param {Words} words */
function sentence({ action, at }, words) {
  switch (action.type) {
    case "timeout":
      return words.say("happening.timed_out", { seat: action.seat, forfeit: !action.move });
    case "remove":
      return words.say("happening.removed", { seat: action.seat });
    case "outage":
      return words.say("happening.outage", { seconds: Math.round((Date.parse(at) - Date.parse(action.since)) / 1000) });
    case "abort":
      return words.say("happening.ended", { reason: action.reason });
    case "ruling": {
      const { ruling } = action;
      if (ruling.type === "result") {
        return words.say("happening.ended", { ...ruling, reason: "ruling", draw: !ruling.winners.length });
      }
      const happenings = {
        pause: "game_paused",
        resume: "game_resumed",
        add_time: "time_added",
        take_back: "took_back",
      };
      return words.happening({ ...ruling, type: happenings[ruling.type] });
    }
    default:
      return action.type;
  }
}
