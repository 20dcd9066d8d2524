// Keeping a tournament up to date from its stream. The stream is the same for everybody, so what only this person may
// see (the invitation, ids, names that are still hidden) comes from a request of their own, and is laid over it.

import { get } from "../../core/api.js";
import { coalesce } from "../../core/coalesce.js";
import { sleep } from "../../core/dom.js";
import { isRefusal } from "../../core/errors.js";
import { reportStaleness } from "../../core/poll.js";
import { me } from "../../core/session.js";
import { followEvent } from "../../core/stream.js";
import { applyChanges, withPrivate } from "./changes.js";

/** @typedef {import("api").Tournament} Tournament @typedef {import("api").TournamentGame} Game */

/** While a hall checks in, an organiser's page reads the tournament no more often than this. */
const BETWEEN_READS_MS = 1000;
const AFTER_FAILURE_MS = 5000;

/** Has the router draw it afresh. */
export const reloadPage = () => void dispatchEvent(new Event("hashchange"));

/** The chief or a co-organiser. @param {Tournament} tournament */
export function isOrganising({ organiser, co_organisers }) {
  const player = me()?.id;
  return organiser === player || co_organisers.some((it) => it.player === player);
}

/**
 * Calls `show` at once and after each change, until `signal` aborts. A round, table or game that has not changed is
 * usually the same object as before. If the tournament is deleted, the page is loaded again, and says so.
 * @param {Tournament} first As the frame read it.
 * @param {{signal: AbortSignal, games?: boolean}} options `games` also follows the current round's games, move by move.
 * @param {(tournament: Tournament, games: Game[]) => void} show There are no games until the stream has connected.
 * @returns {() => Promise<void>} Reads the tournament now, as after an act of one's own. It never rejects.
 */
export function followTournament(first, { signal, games: wantsGames = false }, show) {
  const path = `tournaments/${first.id}`;
  let own = first;
  /** @type {import("./changes.js").Streamed | undefined} */
  let streamed;

  function draw() {
    if (signal.aborted) return;
    const isCurrent = streamed && streamed.tournament.seq >= own.seq;
    const tournament = streamed && isCurrent ? withPrivate(streamed.tournament, own) : own;
    const games = streamed?.games.filter(({ round }) => round === tournament.rounds.length);
    show(tournament, games ?? []);
  }

  /** @param {unknown} source @param {unknown} error */
  function fail(source, error) {
    if (signal.aborted) return;
    if (isRefusal(error, "not_found")) reloadPage();
    else reportStaleness(source, error);
  }

  /** @type {() => Promise<void>} */
  const refresh = coalesce(async () => {
    try {
      own = await get(path, {}, signal);
      reportStaleness(refresh, undefined);
      draw();
    } catch (error) {
      fail(refresh, error);
      void retry();
    }
  });

  const retry = coalesce(async () => {
    await sleep(AFTER_FAILURE_MS, signal);
    if (!signal.aborted) void refresh();
  });

  const catchUp = coalesce(async () => {
    if (!streamed || streamed.tournament.seq <= own.seq) return;
    await refresh();
    await sleep(BETWEEN_READS_MS, signal);
  });

  /** @param {import("api").TournamentMessage} message */
  function receive(message) {
    if (message.type === "deleted") return void refresh();
    streamed = applyChanges(streamed, message);
    reportStaleness(follow, undefined);
    draw();
    const { tournament } = streamed;
    const isEntered = (/** @type {Tournament} */ { entrants }) => entrants.some(({ player }) => player === me()?.id);
    const hasJustBeenEntered = isEntered(tournament) && !isEntered(own);
    if (isOrganising(tournament) || isOrganising(own) || hasJustBeenEntered) void catchUp();
  }

  async function follow() {
    while (!signal.aborted) {
      await followEvent(first.id, { games: wantsGames || undefined }, receive, signal).catch((error) =>
        fail(follow, error),
      );
      await sleep(AFTER_FAILURE_MS, signal);
    }
  }

  signal.addEventListener("abort", () => [refresh, follow].forEach((source) => reportStaleness(source, undefined)));
  draw();
  void follow();
  return refresh;
}
