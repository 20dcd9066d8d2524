// While its deal is still being played in another game, a finished game keeps its secrets from all but its referees.

import { get } from "../../core/api.js";
import { t } from "../../core/i18n.js";
import { pollUntil } from "../../core/poll.js";
import { me } from "../../core/session.js";

const POLL_MS = 4000;

/** @param {import("api").Game} game */
export const mustWait = (game) => game.embargoed && !game.referees.includes(me()?.id ?? "");

/** @param {import("api").Game} game @param {import("api").Position} position */
export const isLeftToBots = ({ seats }, { outcome, out_of_play }) =>
  !outcome && seats.every(({ seat, kind }) => kind === "bot" || out_of_play.includes(seat));

/** Whether the bots play on unseen. @param {import("api").Game} game @param {import("api").Position} position */
export const isCutShort = (game, position = game) => mustWait(game) && isLeftToBots(game, position);

/** @param {import("api").Game} game */
export const embargoNote = ({ tournament }) =>
  tournament
    ? t(
        "The same deal is played twice, with the seats exchanged. Its secrets and the review open when both games are over.",
        "同一副牌（或同一组骰子）要交换座位各赛一局。两局都结束后，才会公开隐藏信息并开放复盘。",
      )
    : t(
        "Others in the class are still playing the same deal. The review opens when they finish, or the teacher closes the exercise.",
        "还有同学在下同一道题。等大家都下完，或者老师结束这次作业，就可以复盘了。",
      );

/**
 * Asks at once, since the end of this very game may have lifted it.
 * @param {import("api").Game} game @param {string | null} link @param {AbortSignal} signal
 * @param {object} [more]
 * @param {() => void} [more.onWait] Called whenever it has not.
 * @param {import("../game/tournament/fixture.js").Fixture} [more.fixture] With it, asks again only after a result.
 * @returns {Promise<import("api").Game>}
 */
export function whenLifted({ id }, link, signal, { onWait, fixture } = {}) {
  /** @type {{version: string | undefined} | undefined} */
  let asked;
  /** @param {import("../../core/poll.js").Run} run */
  async function look({ signal }) {
    if (asked) await fixture?.movedOn(asked.version, signal);
    const version = fixture?.version;
    const game = await get(`games/${id}`, { link }, signal);
    asked = { version };
    if (!mustWait(game)) return game;
    onWait?.();
  }
  return pollUntil(look, { signal, intervalMs: POLL_MS });
}
