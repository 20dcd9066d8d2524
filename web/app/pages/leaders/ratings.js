// Ratings, wherever they are shown.

import { isSheltered } from "../../components/safety.js";
import { get } from "../../core/api.js";
import { h, sleep } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

const ATTEMPTS = 10;
const BETWEEN_ATTEMPTS_MS = 500;

/** @param {{rating: number, provisional: boolean}} rated */
export const ratingFigure = ({ rating, provisional }) => (provisional ? `${rating}?` : String(rating));

export const provisionalNote = () =>
  t(
    "Everybody starts at 1500. A “?” marks a rating from fewer than 10 games.",
    "每人从 1500 分起步。“?”表示还不满 10 局。",
  );

/** @param {import("api").PublicProfile} profile @param {(ruleset: string) => string} titleOf @param {boolean} linksToBoards */
export function ratingsPanel({ ratings }, titleOf, linksToBoards) {
  const lines = ratings.map((rated) =>
    h(
      "li",
      { class: "row spread" },
      linksToBoards
        ? h("a", { href: `#/leaders/${rated.ruleset}` }, titleOf(rated.ruleset))
        : h("span", {}, titleOf(rated.ruleset)),
      h(
        "span",
        {},
        h("strong", {}, ratingFigure(rated)),
        t(rated.games === 1 ? " after 1 game" : ` after ${rated.games} games`, `（${rated.games} 局）`),
      ),
    ),
  );
  return (
    lines.length > 0 &&
    h(
      "section",
      { class: "panel stack" },
      h("h2", {}, t("Ratings", "积分")),
      h("ul", { class: "stack" }, lines),
      h("p", { class: "soft small" }, provisionalNote()),
    )
  );
}

/**
 * What a rated game that has just finished did to a seat's rating. It is counted a moment after its end.
 * @param {import("api").Game} game @param {number} seat @param {AbortSignal} signal
 */
export async function ratingChange({ id, ruleset }, seat, signal) {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    /** @type {import("api").RatingChanges} */
    const { seats } = await get(`games/${id}/ratings`, {}, signal);
    if (seats.length) {
      const { before, after } = seats[seat];
      const board =
        !(await isSheltered(signal)) && h("a", { href: `#/leaders/${ruleset}` }, t("Leader board", "排行榜"));
      return h("p", {}, t(`Your rating: ${before} → ${after}. `, `你的积分：${before} → ${after}。`), board);
    }
    await sleep(BETWEEN_ATTEMPTS_MS, signal);
  }
  return undefined;
}
