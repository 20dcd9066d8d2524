// Offering a draw, and answering.

import { ask, toast } from "../../components/dialogs.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { button } from "./button.js";

/** @typedef {import("./live-game.js").LiveGame} LiveGame */

/** @param {LiveGame} live @param {boolean} agree @param {import("api").Position} seen */
const vote = (live, agree, seen) =>
  live.act("draw-offers", { agree, seen: seen.seq }, { type: "draw_offer", agree }, seen);

/** @param {LiveGame} live */
export function drawButton(live) {
  const { game, position, inPlay } = live;
  const left = game.seats.filter(({ seat }) => !position.out_of_play.includes(seat));
  const isAmongPeople = left.length > 1 && left.every(({ kind }) => kind !== "bot");
  const isTournamentTable = game.tournament && game.seats.length > 2;
  const isOpen = inPlay.length > 0 && !position.paused && !position.draw_offer;
  return isOpen && isAmongPeople && !isTournamentTable && button(t("Offer a draw", "提和"), "draw", () => offer(live));
}

/** @param {LiveGame} live */
function offer(live) {
  const effect = t(
    "The game is drawn if everybody who is still playing agrees before the next move.",
    "如果还在局中的玩家都在下一步行动之前同意，就是和局。",
  );
  const shared = t("This speaks for everybody at this device.", "这代表使用本设备的所有玩家。");
  const content = [h("p", {}, effect), live.inPlay.length > 1 && h("p", {}, shared)];
  const send = () => vote(live, true, live.position);
  return ask(t("Offer a draw?", "要提和吗？"), content, t("Offer a draw", "提和"), send);
}

/** For the bar. @param {LiveGame} live @returns {import("../../news/items.js").Item | undefined} */
export function drawRequest(live) {
  const { inPlay, words, position } = live;
  const { draw_offer, paused } = position;
  if (!draw_offer || !inPlay.length || paused) return undefined;
  const answer = (/** @type {boolean} */ agree) => () => vote(live, agree, position);
  const hasAgreed = inPlay.every((seat) => draw_offer.agreed.includes(seat));
  const names = draw_offer.agreed.map((seat) => words.seat(seat)).join(t(", ", "、"));
  const offers = draw_offer.agreed.length === 1 ? "offers" : "offer";
  return {
    key: "draw",
    text: hasAgreed
      ? t("Waiting for an answer to the draw offer.", "已提和，等待对方回应。")
      : t(`${names} ${offers} a draw.`, `${names}提议和局。`),
    controls: hasAgreed
      ? [button(t("Withdraw", "撤回"), "withdraw", answer(false))]
      : [button(t("Agree", "同意"), "agree", answer(true)), button(t("Refuse", "拒绝"), "refuse", answer(false))],
  };
}

/**
 * Tells those who wanted a draw that it has come to nothing. Call it before `entry` is shown.
 * @param {LiveGame} live @param {import("api").StreamEntry} entry
 */
export function noteFailedDraw({ mine, words, position: { draw_offer } }, { seat, happenings: [first], position }) {
  const wantedIt = draw_offer?.agreed.some((it) => mine.includes(it));
  if (!wantedIt || position.draw_offer || position.outcome) return;
  const lapsed = t("Play has gone on, so the draw offer has lapsed.", "已经有人行动，提和失效。");
  if (first?.type !== "draw_declined" && first?.type !== "draw_withdrawn") toast(lapsed);
  else if (!mine.includes(seat ?? -1)) toast(words.happening(first));
}
