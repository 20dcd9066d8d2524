// Asking to take a move back, and answering.

import { toast } from "../../components/dialogs.js";
import { getAll, post } from "../../core/api.js";
import { t } from "../../core/i18n.js";
import { button } from "./button.js";

/** @typedef {import("./live-game.js").LiveGame} LiveGame */

/** @param {LiveGame} live */
export function takebackButton(live) {
  const { game, inPlay } = live;
  const isAllowed = inPlay.length > 0 && game.practice && !game.embargoed;
  return isAllowed && button(t("Take back", "悔棋"), "undo", () => takeBack(live));
}

/** Asks to undo my latest move that stands. Passes do not count. @param {LiveGame} live */
async function takeBack({ path, mine, position }) {
  /** @type {import("api").Event[]} */
  const events = await getAll(`${path}/events`);
  /** @type {number[]} */
  let standing = [];
  for (const { seq, seat, happenings } of events) {
    const undone = happenings.find((it) => it.type === "took_back");
    const isMove =
      !/^(joined|vacated|passed|resigned|took_device|takeback_|draw_(offered|accepted|declined|withdrawn))/.test(
        happenings[0]?.type ?? "",
      );
    if (undone) standing = standing.filter((it) => it < undone.seq);
    else if (isMove && mine.includes(seat ?? -1)) standing.push(seq);
  }
  if (!standing.length) return toast(t("You have no move to take back.", "还没有可以悔的棋。"));
  await post(`${path}/takebacks`, { seq: standing.at(-1), seen: position.seq });
}

/** For the bar. @param {LiveGame} live @returns {import("../../news/items.js").Item | undefined} */
export function takebackRequest({ path, mine, inPlay, words, position: { takeback, seq: seen } }) {
  if (!takeback || !inPlay.length) return undefined;
  const answer = (/** @type {boolean} */ agree) => () => post(`${path}/takebacks`, { seq: takeback.seq, agree, seen });
  const hasAgreed = takeback.agreed.some((seat) => mine.includes(seat));
  const name = words.seat(takeback.agreed[0]);
  return {
    key: "takeback",
    text: hasAgreed
      ? t("Waiting for an answer to the takeback.", "已请求悔棋，等待对方回应。")
      : t(`${name} asks to take a move back.`, `${name}请求悔棋。`),
    controls: hasAgreed
      ? [button(t("Withdraw", "撤回"), "withdraw", answer(false))]
      : [button(t("Agree", "同意"), "agree", answer(true)), button(t("Refuse", "拒绝"), "refuse", answer(false))],
  };
}

/**
 * Tells those who wanted a takeback that it has come to nothing. Call it before `entry` is shown.
 * @param {LiveGame} live @param {import("api").StreamEntry} entry
 */
export function noteFailedTakeback({ mine, words, position: { takeback } }, { seat, happenings, position }) {
  const wantedIt = takeback?.agreed.some((it) => mine.includes(it));
  const isMyDoing = seat === null || mine.includes(seat);
  if (!wantedIt || position.takeback || isMyDoing || happenings.some(({ type }) => type === "took_back")) return;
  const name = words.seat(seat);
  toast(
    happenings.some(({ type }) => type === "takeback_declined")
      ? t(`${name} refused the takeback.`, `${name}拒绝了悔棋。`)
      : t(`${name} played on, so there is no takeback.`, `${name}已经继续行动，悔棋请求作废。`),
  );
}
