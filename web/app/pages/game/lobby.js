// Before play: inviting, joining, leaving and waiting.

import { action, ensurePlayer } from "../../components/dialogs.js";
import { addressOf, linkBox, qrCode } from "../../components/share.js";
import { get, post } from "../../core/api.js";
import { h, seatMark } from "../../core/dom.js";
import { isRefusal } from "../../core/errors.js";
import { localName, t } from "../../core/i18n.js";
import { patch } from "../../core/patch.js";
import { pollUntil } from "../../core/poll.js";
import { join } from "../../core/proof.js";
import { me } from "../../core/session.js";
import { waitForEntry } from "../../core/stream.js";
import { wordsFor } from "../../core/words.js";
import { awaited, backToTournament, forfeited } from "./tournament.js";

/** @typedef {import("api").Game} Game */

const POLL_MS = 10_000;
/** A game that has not started hears nothing when its tournament resumes. */
const PAUSED_RETRY_MS = 2000;

/**
 * Resolves once play has begun, or the game has been called off.
 * @param {import("../../routes.js").Page} page @param {Game} game @returns {Promise<Game>}
 */
export async function lobby({ root, query, signal }, game) {
  const invite = query.get("invite");
  const link = query.get("link");
  const path = `games/${game.id}`;
  const words = await wordsFor(game.ruleset);
  let paused = false;
  let drawn = false;
  let leaving = false;

  /** An invite shows the game, but not its events. */
  const hearsEvents = () => !paused && (isMember(game) || isKeptForMe(game) || link || game.visibility === "public");

  function intervalMs() {
    if (hearsEvents()) return 0;
    return paused ? PAUSED_RETRY_MS : POLL_MS;
  }

  async function confirmMySeat() {
    paused = false;
    if (game.status !== "waiting" || !game.seats.some((seat) => seat.mine && !seat.ready)) return;
    try {
      game = await join(game);
    } catch (error) {
      paused = isRefusal(error, "game_paused");
      // The game may have been forfeited or called off just now, which the next reading shows.
      if (!paused && !isRefusal(error, "game_over")) throw error;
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
      if (drawn && hearsEvents()) await waitForEntry(path, { after: game.seq, link }, signal);
      if (drawn) game = await get(path, { invite, link }, signal);
    } catch (error) {
      // A private game vanishes for one who leaves it, perhaps before the page has.
      if (leaving && isRefusal(error, "not_found")) return undefined;
      throw error;
    }
    await confirmMySeat();
    if (game.view) return game;
    const sit = action(async () => {
      if (!(await ensurePlayer())) return;
      await join(game, invite);
      void refresh();
    });
    patch(root, await lobbyPanel(game, words, { paused, leave, sit: maySit(game, invite) ? sit : undefined }));
    drawn = true;
    return game.status === "waiting" ? undefined : game;
  }

  // A player who waits in another tab must still be seated, or they would forfeit.
  await pollUntil(look, { signal, intervalMs, whileHidden: true });
  if (invite && isSeated(game)) history.replaceState(null, "", `#/game/${game.id}`);
  return game;
}

/** @param {Game} game */
const isSeated = ({ seats }) => seats.some((seat) => seat.mine);

/** @param {Game} game */
const isMember = (game) => isSeated(game) || [game.creator, ...game.referees].includes(me()?.id ?? "");

/** @param {Game} game */
const isKeptForMe = ({ seats }) => seats.some((seat) => seat.kind === "invited" && seat.player === me()?.id);

/** @param {Game} game @param {string | null} invite */
function maySit(game, invite) {
  if (game.status !== "waiting" || isSeated(game)) return false;
  const isWelcome = Boolean(invite) || game.visibility === "public";
  return isKeptForMe(game) || (isWelcome && game.seats.some((seat) => seat.kind === "open"));
}

/**
 * @param {Game} game @param {import("../../core/words.js").Words} words
 * @param {{paused: boolean, leave: EventListener, sit: EventListener | undefined}} state
 */
async function lobbyPanel(game, words, { paused, leave, sit }) {
  const isOwnAffair = game.status === "waiting" && !game.tournament;
  const isGuest = ![game.creator, ...game.referees].includes(me()?.id ?? "");
  const mayCallOff = isOwnAffair && isMember(game) && !(isGuest && game.visibility === "public");
  const mayLeave = isOwnAffair && !game.class && game.creator !== me()?.id && (isSeated(game) || isKeptForMe(game));
  const callOff = action(() => post(`games/${game.id}/abort`));
  const leaveLabel = isSeated(game) ? t("Leave", "离座") : t("Refuse", "拒绝邀请");
  return h(
    "section",
    { class: "panel stack narrow lobby" },
    h("h1", {}, words.say("name")),
    h("p", { class: "soft" }, words.say("summary")),
    h("ul", { class: "stack" }, await Promise.all(game.seats.map((seat) => seatLine(game, seat)))),
    sit && h("button", { class: "button primary", key: "sit", onclick: sit }, t("Take a seat", "入座")),
    h("p", { role: "status", class: paused && "notice" }, situation(game, paused)),
    backToTournament(game, "button"),
    mayLeave && h("button", { class: "button", key: "leave", onclick: leave }, leaveLabel),
    mayCallOff && h("button", { class: "button", key: "off", onclick: callOff }, t("Call it off", "取消对局")),
  );
}

/** @param {Game} game @param {boolean} paused */
function situation(game, paused) {
  if (paused)
    return t(
      "The tournament is paused. Stay here: you will be seated when it resumes.",
      "比赛已暂停。请留在本页，恢复后会自动入座。",
    );
  if (game.status === "waiting") {
    return game.tournament ? awaited(game) : t("Play starts when everybody is seated.", "所有人入座后，对局就会开始。");
  }
  return game.tournament && game.outcome?.winners.length
    ? forfeited(game, game.outcome)
    : t("This game was called off.", "这局已经取消。");
}

/** @param {Game} game @param {import("api").GameSeat} seat */
async function seatLine(game, { seat, name, kind, ready, invite }) {
  const vacant = kind === "invited" ? t("Kept for an invited player", "已为受邀者保留") : t("Open seat", "空位");
  const unready = game.status === "waiting" ? t("Waiting", "等待中") : t("Absent", "未到场");
  const address = invite && addressOf(`/game/${game.id}?invite=${invite}`);
  return h(
    "li",
    { class: "stack" },
    h(
      "div",
      { class: "row" },
      seatMark(seat),
      h("strong", {}, name ? localName(name) : vacant),
      h("span", { class: "badge" }, ready ? t("✓ Ready", "✓ 已就绪") : unready),
    ),
    address &&
      h(
        "div",
        { class: "invite", key: invite, permanent: true },
        await qrCode(address),
        h(
          "div",
          { class: "stack" },
          h("p", {}, t("Send this link to a friend, or let them scan the code.", "把链接发给朋友，或请对方扫码。")),
          linkBox(address, t("Invitation link", "邀请链接")),
        ),
      ),
  );
}
