// Every protest, each with a way to the step that it is about.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { protestCard, stepAddress } from "../protest-card.js";
import { placeOf } from "../wording.js";
import { scroller, section, timeOf } from "./case.js";

/** Nothing, where there were none. @param {import("./case.js").Case} event */
export function protestsSection({ tournament, games, nameOf }) {
  const lines = [...tournament.protests].reverse().flatMap((protest) => {
    const game = games.get(protest.game);
    if (!game) return [];
    const link = h("a", { href: stepAddress(game, protest.step) }, placeOf(game));
    return [h("li", {}, h("p", { class: "row spread" }, link, timeOf(protest.at)), protestCard(protest, game, nameOf))];
  });
  const title = t("Protests", "申诉");
  return lines.length > 0 && section("protests", title, scroller(title, h("ul", { class: "lines" }, lines)));
}
