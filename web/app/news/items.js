// What a person should be told about their unfinished games, wherever in the app they are.

import { groupBy } from "../core/group-by.js";
import { localName, t } from "../core/i18n.js";
import { recall, remember } from "../core/storage.js";

/**
 * @typedef {import("api").GameSummary} Listed
 *
 * @typedef {object} Item
 * @property {string} key Changes whenever it is news again.
 * @property {string} text
 * @property {string} [href]
 * @property {HTMLElement[]} [controls] In place of a link and a way to dismiss it.
 * @property {boolean} [titleOnly] For what the page itself already shows.
 */

const KEYS_KEPT = 200;

/** @param {string} key */
export const isDismissed = (key) => Boolean(recall("dismissed")?.includes(key));

/** @param {string} key */
export function dismiss(key) {
  if (!isDismissed(key)) remember("dismissed", [...(recall("dismissed") ?? []), key].slice(-KEYS_KEPT));
}

/** An assignment is new until its game has been opened. @param {string} game */
export const noteOpened = (game) => dismiss(`opened ${game}`);

/** @param {Listed} game */
export const asksMe = ({ my_seats, asked }) => my_seats.some((seat) => asked.includes(seat));

/**
 * The game that I should join now in each tournament. All the games of a pairing wait together, but they are played
 * one at a time, and both players must go to the same one.
 * @param {Listed[]} games Unfinished, and newest first.
 */
export function waitingTables(games) {
  const mine = games.filter(({ tournament, my_seats }) => tournament && my_seats.length);
  return [...groupBy(mine, ({ tournament }) => tournament).values()].flatMap((pairing) => {
    const isNotJoined = pairing.every((game) => game.status === "waiting" && asksMe(game));
    return isNotJoined ? pairing.slice(-1) : [];
  });
}

export const tableWaits = () => t("Your table is waiting for you", "你的比赛对局已就绪，请入座");

/** @param {Listed} game @param {string} title @returns {string | undefined} */
function beforePlay(game, title) {
  const { names, my_seats, clock, rematch_of, class: group } = game;
  const who = localName(names.find((name) => name !== null) ?? "");
  if (group) return t(`New assignment: ${title}`, `新作业：${title}`);
  if (my_seats.some((seat) => names[seat] === null)) {
    return rematch_of
      ? t(`${who} offers a rematch`, `${who}想再来一局`)
      : t(`You have an invitation to ${title}`, `有人邀请你玩${title}`);
  }
  if (names.includes(null) || !(asksMe(game) || clock)) return undefined;
  return t(`${title} starts when everybody has it open`, `${title}：所有人都打开后即可开始`);
}

/** @param {Listed} game @param {string} title @returns {string | undefined} */
function inPlay({ id, my_seats, my_turn, asked, paused, practice, out_of_play, class: group }, title) {
  if (paused || my_seats.every((seat) => out_of_play.includes(seat))) return undefined;
  if (group && !isDismissed(`opened ${id}`)) return t(`New assignment: ${title}`, `新作业：${title}`);
  if (my_seats.some((seat) => asked.includes(seat))) {
    return practice
      ? t(`A takeback or a draw awaits your answer in ${title}`, `${title}：有人请求悔棋或提和`)
      : t(`A draw is on offer in ${title}`, `${title}：有人提和`);
  }
  return my_turn ? t(`Your turn in ${title}`, `${title}：轮到你了`) : undefined;
}

/** What costs most to miss: a running clock, a forfeit, and then people who are waiting to start. @param {Listed} game */
function urgency({ status, clock, my_turn, tournament }) {
  if (clock && my_turn) return 3;
  if (status !== "waiting") return 0;
  return tournament ? 2 : 1;
}

/**
 * The most urgent first.
 * @param {Listed[]} games Newest first. @param {(ruleset: string) => string} titleOf @returns {Item[]}
 */
export function itemsFor(games, titleOf) {
  const mine = [...games].sort((one, other) => urgency(other) - urgency(one));
  const tables = waitingTables(games);
  /** @param {Listed} game */
  function textOf(game) {
    if (game.status !== "waiting") return inPlay(game, titleOf(game.ruleset));
    if (!game.tournament) return beforePlay(game, titleOf(game.ruleset));
    return tables.includes(game) ? tableWaits() : undefined;
  }
  return mine.flatMap((game) => {
    const text = textOf(game);
    return text ? [{ key: `${game.id} ${game.seq}`, text, href: `#/game/${game.id}` }] : [];
  });
}
