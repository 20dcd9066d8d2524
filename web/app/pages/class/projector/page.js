// One game for the whole room to watch: no names, and no secrets.

import { fullScreenButton } from "../../../components/full-screen.js";
import { Log } from "../../../components/log.js";
import { get } from "../../../core/api.js";
import { h, redraw, seatMark, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { wordsFor } from "../../../core/words.js";
import { tableFor } from "../../../tables/presentation.js";
import { Broadcast } from "./broadcast.js";

useStyles(import.meta.url, "./page.css");

/** @param {import("../../../routes.js").Page} page */
export default async function projectorPage({ root, params: [classId, gameId], signal }) {
  /** @type {import("api").Game} */
  const named = await get(`games/${gameId}`, { as: "public" }, signal);
  const letters = named.seats.map(({ seat }) => String.fromCharCode(65 + seat));
  const game = { ...named, seats: named.seats.map((it) => ({ ...it, name: letters[it.seat], mine: false })) };
  const [table, words] = await Promise.all([tableFor({ game: named, signal }), wordsFor(game.ruleset, letters)]);
  const [log, status] = [new Log(), h("div", { class: "panel stack state", role: "status" })];
  const back = h(
    "a",
    { class: "button small", href: `#/class/${classId}/lesson` },
    t("Back to the lesson", "返回课堂"),
  );
  const side = h(
    "aside",
    { class: "stack" },
    h("h1", {}, words.say("name")),
    h("div", { class: "row" }, back, fullScreenButton(signal)),
    status,
    h("div", { class: "panel" }, log),
  );
  document.title = `${words.say("name")} · Fupan`;
  redraw(root, h("div", { class: "projector" }, table, side));

  /** @param {import("api").Position} position */
  function tell(position) {
    patch(status, stateOfPlay(position, words, table.hasSecrets));
    root.dataset.seq = String(position.seq);
  }
  await new Broadcast({ game, table, words, log, tell, signal }).run();
}

/** @param {import("api").Position} position @param {import("../../../core/words.js").Words} words @param {boolean} hasSecrets */
function stateOfPlay({ outcome, paused, waiting_for }, words, hasSecrets) {
  if (outcome) {
    const held = t(
      "The table stops just before the end, to keep its secrets.",
      "为了不泄露暗牌暗子，画面停在结束前一步。",
    );
    return [
      h("strong", {}, words.happening({ type: "ended", ...outcome })),
      hasSecrets && h("p", { class: "soft small" }, held),
    ];
  }
  if (paused) return h("strong", {}, words.say("page.paused"));
  const seats = waiting_for.map((seat) => [seatMark(seat), h("span", { class: "unseen" }, words.seat(seat))]);
  return h("strong", { class: "row" }, t("Waiting for", "轮到"), seats);
}
