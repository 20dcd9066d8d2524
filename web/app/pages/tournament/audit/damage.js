// The games whose records cannot be read.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { listOf, placeOf } from "../wording.js";
import { section } from "./case.js";

/** Nothing, where there are none. @param {import("./case.js").Case} event @param {import("api").Audit} audit */
export function damageSection({ games, nameOf }, { damaged }) {
  const lines = damaged.flatMap((id) => {
    const game = games.get(id);
    if (!game) return [];
    const state = game.corrected
      ? t("Written off, with points from the organiser.", "已作废，得分由组织者判定。")
      : t(
          "It waits for the organiser to give it points, with Amend on the Event tab.",
          "等待组织者在“赛程”页更正并判定得分。",
        );
    return [
      h("li", {}, h("strong", {}, `${placeOf(game)}${t(": ", "：")}${listOf(game.entrants.map(nameOf))}`), state),
    ];
  });
  const about = t(
    "The server cannot read its record of these games, so they have no replay and are left out of the figures below. The other games are not affected.",
    "服务器无法读取这些对局的记录，因此它们没有棋谱，也不计入下面的统计。其他对局不受影响。",
  );
  const list = h("ul", { class: "lines" }, lines);
  return lines.length > 0 && section("damage", t("Damaged games", "损坏的对局"), h("p", {}, about), list);
}
