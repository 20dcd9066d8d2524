// One game for the whole room to watch: no names, and no secrets.

import { fullScreenButton } from "../../../components/full-screen.js";
import { Log } from "../../../components/log.js";
import { get } from "../../../core/api.js";
import { h, redraw, seatMark, useStyles } from "../../../core/dom.js";
import { explainEnding } from "../../../core/endings.js";
import { Mistake } from "../../../core/errors.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { setTitle } from "../../../core/title.js";
import { wordsFor } from "../../../core/words.js";
import { hasSecrets, tableFor } from "../../../tables/presentation.js";
import { isLeftToBots } from "../../replay/embargo.js";
import { Broadcast } from "./broadcast.js";
import { warnOfEmbargo } from "./embargo.js";

useStyles(import.meta.url, "./page.css");

/** @param {import("../../../routes.js").Page} page */
export default async function projectorPage({ root, params: [classId, gameId], signal }) {
  /** @type {import("api").Game} */
  const named = await get(`games/${gameId}`, { as: "public" }, signal);
  if (!named.view) throw new Mistake(t("This game has not begun.", "这局还没有开始。"));
  if (named.embargoed) await warnOfEmbargo(root, classId);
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
  setTitle(words.say("name"));
  redraw(root, h("div", { class: "projector" }, table, side));

  /** @param {import("api").Position} position */
  function tell(position) {
    const stopped = t(
      "The pupil is out. The rest is kept until the exercise is over.",
      "学生已出局。之后的内容要等作业结束才能显示。",
    );
    const isCut = game.embargoed && isLeftToBots(game, position);
    patch(status, isCut ? h("strong", {}, stopped) : stateOfPlay(position, words, hasSecrets(game)));
    root.dataset.seq = String(position.seq);
  }
  await new Broadcast({ game, table, words, log, tell, signal }).run();
}

/** @param {import("api").Position} position @param {import("../../../core/words.js").Words} words @param {boolean} isSecret */
function stateOfPlay(position, words, isSecret) {
  const { outcome, paused, waiting_for } = position;
  if (outcome) {
    const held = t(
      "The table stops just before the end, to keep its secrets.",
      "为了不泄露暗牌暗子，画面停在结束前一步。",
    );
    return [h("strong", {}, explainEnding(position, words)), isSecret && h("p", { class: "soft small" }, held)];
  }
  if (paused) return h("strong", {}, words.say("page.paused"));
  const seats = waiting_for.map((seat) => [seatMark(seat), h("span", { class: "unseen" }, words.seat(seat))]);
  return h("strong", { class: "row" }, t("Waiting for", "轮到"), seats);
}
