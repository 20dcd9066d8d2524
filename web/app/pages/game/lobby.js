// Before play: inviting, joining, leaving and waiting.

import { action, ensurePlayer } from "../../components/dialogs.js";
import { getInHaste, post, postInHaste } from "../../core/api.js";
import { Mistake, isRefusal } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { patch } from "../../core/patch.js";
import { pollUntil } from "../../core/poll.js";
import { join, sit } from "../../core/proof.js";
import { prepareChain } from "../../core/signing/chain.js";
import { whyCannotSign } from "../../core/signing/keys.js";
import { waitForEntry } from "../../core/stream.js";
import { wordsFor } from "../../core/words.js";
import { isMyKeyElsewhere, takeOver } from "../tournament/entrant-key.js";
import { reloadPage } from "../tournament/follow.js";
import { result } from "./ending.js";
import { lobbyPanel } from "./lobby-panel.js";
import { isAway, isKeptForMe, isMember, isSeated, maySit } from "./seating.js";

/** @typedef {import("api").Game} Game */

const POLL_MS = 10_000;
/** A game that has not started hears nothing when its tournament resumes, so a hidden tab has to ask. */
const PAUSED_RETRY_MS = 2000;
const PRESENCE_MS = 1500;

/** A private game is hidden from whoever holds an invitation that no longer works. @param {string | null} invite */
export const explainInvitation = (invite) => (/** @type {unknown} */ error) => {
  if (!invite || !isRefusal(error, "not_found")) throw error;
  throw new Mistake(
    t(
      "This invitation no longer works: its seat has been taken, or the game was called off. Ask for a new one.",
      "这个邀请已经失效：座位已被别人坐下，或者对局已取消。请让对方重新邀请。",
    ),
  );
};

/** In a tournament, joining is how a player shows that they have come, so it cannot wait. @param {Game} game */
const waitsForAll = (game) =>
  Boolean(game.clock) && !game.tournament && game.status === "waiting" && !game.revealing && isSeated(game);

/**
 * Resolves once play has begun, or the game has been called off.
 * @param {import("../../routes.js").Page} page @param {Game} game
 * @param {import("./tournament/fixture.js").Fixture | undefined} fixture
 * @param {import("./signed/seat.js").SignedSeat | undefined} signed @returns {Promise<Game>}
 */
export async function lobby({ root, query, signal }, game, fixture, signed) {
  const invite = query.get("invite");
  const link = query.get("link");
  const path = `games/${game.id}`;
  const words = await wordsFor(game.ruleset);
  const invited = await namesBefore(game, signal);
  const cannotSign = signed ? await whyCannotSign() : null;
  const isYetToJoin = maySit(game, invite) || game.seats.some((seat) => seat.mine && !seat.ready);
  if (signed && !cannotSign && isYetToJoin) prepareChain();
  /** The seats whose players have this page open, if that matters. @type {number[] | undefined} */
  let present;
  let paused = false;
  /** The tournament lets me join only with a key that this browser lacks. */
  let lacksKey = false;
  /** The tournament's, before the last attempt to join. @type {string | undefined} */
  let version;
  let drawn = false;
  let leaving = false;
  /** A link that is meant for spectators must not start the clock of a player who follows it. */
  const isOnlyLooking = () =>
    query.has("look") && game.status === "waiting" && game.seats.some((seat) => seat.mine && !seat.ready);

  /** An invite shows the game, but not its events. */
  const hearsEvents = () =>
    !paused && !waitsForAll(game) && (isMember(game) || isKeptForMe(game) || link || game.visibility === "public");

  function intervalMs() {
    if (hearsEvents()) return 0;
    if (waitsForAll(game)) return PRESENCE_MS;
    return paused ? PAUSED_RETRY_MS : POLL_MS;
  }

  /** The last seat to be confirmed starts the clocks, so none is confirmed while anybody is away. */
  async function confirmMySeat() {
    paused = false;
    lacksKey = false;
    present = undefined;
    if (isOnlyLooking() || cannotSign) return;
    if (waitsForAll(game)) present = document.hidden ? [] : (await postInHaste(`${path}/presence`)).present;
    const isAnybodyAway = game.seats.some((seat) => isAway(seat, present));
    if (game.status !== "waiting" || isAnybodyAway || !game.seats.some((seat) => seat.mine && !seat.ready)) return;
    try {
      game = await join(game);
    } catch (error) {
      paused = isRefusal(error, "game_paused");
      if (isRefusal(error, "bad_proof")) game = await getInHaste(path, {}, signal);
      // Another device of mine may have got in first.
      if (game.seats.some((seat) => seat.mine && seat.ready && game.signed)) return;
      if (game.tournament && isRefusal(error, "bad_proof")) lacksKey = await isMyKeyElsewhere(game.tournament);
      if (lacksKey) return;
      // The game may have been forfeited or called off just now, which the next reading shows.
      if (!paused && !isRefusal(error, "game_over", "game_running", "seat_taken")) throw error;
    }
  }

  const leave = action(async () => {
    leaving = true;
    await post(`${path}/leave`);
    location.replace("#/");
  });

  /** @param {import("../../core/poll.js").Run} run */
  async function look({ signal, refresh }) {
    try {
      if (drawn && hearsEvents()) await waitForEntry(game.id, { after: game.seq, link }, signal);
      if (paused) await fixture?.movedOn(version, signal);
      version = fixture?.version;
      if (drawn) game = await getInHaste(path, { invite, link }, signal);
    } catch (error) {
      // A private game vanishes for one who leaves it, perhaps before the page has.
      if (leaving && isRefusal(error, "not_found")) return undefined;
      explainInvitation(invite)(error);
    }
    await confirmMySeat();
    if (signed) {
      signed.onAfresh = refresh;
      game = await signed.attend(game);
    }
    if (game.view) return game;
    const takeSeat = action(async () => {
      if (!(await ensurePlayer())) return;
      await sit(game, invite).catch(explainInvitation(invite));
      void refresh();
    });
    const replaceKey = action(async () => {
      if (game.tournament && (await takeOver(game.tournament))) reloadPage();
    });
    const stopLooking = () => location.replace(`#/game/${game.id}`);
    const sitDown = maySit(game, invite) && !cannotSign ? takeSeat : undefined;
    const looking = isOnlyLooking();
    const state = {
      paused,
      present,
      invited,
      cannotSign,
      takeOver: lacksKey ? replaceKey : undefined,
      leave,
      isOnlyLooking: looking,
      sit: looking ? stopLooking : sitDown,
    };
    patch(root, await lobbyPanel(game, words, state));
    drawn = true;
    return game.status === "waiting" ? undefined : game;
  }

  // A player who waits in another tab must still be seated, or they would forfeit.
  await pollUntil(look, { signal, intervalMs, whileHidden: true });
  if (!game.view) {
    const named = await wordsFor(
      game.ruleset,
      game.seats.map(({ name }) => name),
    );
    root.querySelector(".situation")?.replaceChildren(result(game, game, named, fixture));
  }
  if (invite && isSeated(game)) history.replaceState(null, "", `#/game/${game.id}`);
  return game;
}

/** A seat that is only kept for somebody has no name, but a rematch's players had names in the last game.
 * @param {Game} game @param {AbortSignal} signal @returns {Promise<Map<string | null, string | null>>} */
async function namesBefore({ rematch_of }, signal) {
  /** @type {import("api").GameSeat[]} */
  const seats = rematch_of ? (await getInHaste(`games/${rematch_of}`, {}, signal)).seats : [];
  return new Map(seats.map(({ player, name }) => [player, name]));
}
