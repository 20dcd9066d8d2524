// Before play: inviting, joining and waiting.

import { action, ensurePlayer } from "../../components/dialogs.js";
import { addressOf, linkBox, qrCode } from "../../components/share.js";
import { get, post } from "../../core/api.js";
import { h, redraw, seatMark, sleep } from "../../core/dom.js";
import { isRefusal } from "../../core/errors.js";
import { localName, t } from "../../core/i18n.js";
import { join } from "../../core/proof.js";
import { me } from "../../core/session.js";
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
  const [invite, link, path] = [query.get("invite"), query.get("link"), `games/${game.id}`];
  const words = await wordsFor(game.ruleset);
  const seated = () => game.seats.some((seat) => seat.mine);
  let wake = () => {};
  const sit = action(async () => {
    if (await ensurePlayer()) await join(game, invite);
    wake();
  });
  while (!game.view) {
    let paused = false;
    if (game.status === "waiting" && game.seats.some((seat) => seat.mine && !seat.ready)) {
      try {
        game = await join(game);
        continue;
      } catch (error) {
        paused = isRefusal(error, "game_paused");
        // The game may have been forfeited or called off just now, which the next reading shows.
        if (!paused && !isRefusal(error, "game_over")) throw error;
      }
    }
    const member = seated() || [game.creator, ...game.referees].includes(me()?.id ?? "");
    const keptForMe = game.seats.some((seat) => seat.kind === "invited" && seat.player === me()?.id);
    const open = game.seats.some((seat) => seat.kind === "open") && (invite || game.visibility === "public");
    const joined = new Promise((resolve) => (wake = () => resolve(undefined)));
    const callOff = action(() => post(`${path}/abort`));
    const waiting = game.status === "waiting";
    redraw(
      root,
      h(
        "section",
        { class: "panel stack narrow lobby" },
        h("h1", {}, words.say("name")),
        h("p", { class: "soft" }, words.say("summary")),
        h("ul", { class: "stack" }, await Promise.all(game.seats.map((seat) => seatLine(game, seat)))),
        waiting &&
          !seated() &&
          (keptForMe || open) &&
          h("button", { class: "button primary", key: "sit", onclick: sit }, t("Take a seat", "入座")),
        h("p", { role: "status", class: paused && "notice" }, situation(game, paused)),
        backToTournament(game, "button"),
        waiting &&
          member &&
          !game.tournament &&
          h("button", { class: "button", key: "off", onclick: callOff }, t("Call it off", "取消对局")),
      ),
    );
    if (!waiting) break;
    // An invite shows the game, but not its events.
    const watching = member || keptForMe || link || game.visibility === "public";
    const news =
      watching && !paused
        ? get(`${path}/events`, { after: game.seq, wait: 30, link }, signal)
        : sleep(paused ? PAUSED_RETRY_MS : POLL_MS, signal);
    await Promise.race([joined, news]);
    game = await get(path, { invite, link }, signal);
  }
  if (invite && seated()) history.replaceState(null, "", `#/game/${game.id}`);
  return game;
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
        { class: "invite" },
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
