// What every replay must be, whatever its game: its layout, commitment, chain and ending.

import { canonical, toHex } from "../core/signing/formulas.js";
import { atEntry, demand, demandKnownVersion, demandWellFormed, printable } from "./findings.js";
import { bytesOf, bytesOfId, bytesOfTime, digest, isBelow, isSame, mac } from "./hashes.js";

/**
 * Whoever made the file may have put anything in it, so the API's types would promise too much.
 * @typedef {{type: string} & Record<string, any>} Tagged
 * @typedef {{seq: number, at: string, action: Tagged, happenings: Tagged[], fingerprint: string, head: string}} Entry
 *
 * @typedef {object} Replay
 * @property {string} format
 * @property {number} format_version
 * @property {Record<string, any> & {id: string, ruleset: string, seats: {kind: string, player?: string}[]}} header
 * @property {(string | null)[]} names
 * @property {{seq: number, text: string, salt: string}[]} [reasons]
 * @property {string} seed
 * @property {Entry[]} entries
 * @property {string} status
 * @property {import("api").Outcome} outcome
 * @property {{value: string}} signature
 */

const MOST_SEATS = 10;
const LATEST_FORMAT = 2;

/** @param {unknown} text */
const isPlainText = (text) => typeof text === "string" && printable(text) === text;

/** @param {Entry} entry @param {string} type */
export const happeningOf = ({ happenings }, type) => happenings.find((it) => it.type === type);

/** @param {Replay} replay */
export function checkLayout({ format, format_version, header, names, reasons = [], entries }) {
  demandKnownVersion(format_version, LATEST_FORMAT);
  const seats = header.seats.length;
  demandWellFormed(format === "fupan-replay" && isPlainText(header.ruleset));
  demandWellFormed(seats <= MOST_SEATS && names.length === seats && entries.length > 0);
  demandWellFormed(names.every((name) => name === null || isPlainText(name)));
  entries.forEach((entry, seq) => atEntry(seq, () => checkEntry(entry, header)));
  for (const { seq, text, salt } of reasons) {
    demandWellFormed(isBelow(seq, entries.length) && isPlainText(text));
    const isAsLogged = entries[seq].action.reason === toHex(digest("reason", bytesOf(salt, 16), text));
    atEntry(seq, () =>
      demand(isAsLogged, "The referee's reason is not the one logged.", "裁判的理由与当时的记录不符。"),
    );
  }
}

/** @param {Entry} entry @param {Replay["header"]} header */
function checkEntry(entry, { seats, signed, practice }) {
  const { action, happenings } = entry;
  demandWellFormed([action, ...happenings].every(({ type }) => typeof type === "string"));
  demandWellFormed(isBelow(action.seat ?? 0, seats.length) && (action.type === "new_key" || !("lost" in action)));
  demand(
    signed || !action.proof,
    "A game that is not signed has a player's signature.",
    "普通对局中出现了玩家的签名。",
  );
  demand(practice || !happeningOf(entry, "took_back"), "Only a practice game has takebacks.", "只有练习局才能悔棋。");
}

/** @param {Replay} replay */
export function checkCommitment({ header, seed }) {
  demand(
    header.commitment === toHex(digest("commit", bytesOfId(header.id), bytesOf(seed, 32))),
    "The seed is not the one that was promised before play.",
    "随机种子与开局前承诺的不符。",
  );
}

/** @param {Replay} replay */
export function checkChain({ header, seed, entries }) {
  const key = bytesOf(seed, 32);
  let head = mac(key, "header", canonical(header));
  entries.forEach((entry, seq) =>
    atEntry(seq, () => {
      head = mac(key, "link", head, seq, bytesOfTime(entry.at), canonical(entry.action), bytesOf(entry.fingerprint, 8));
      const holds = entry.seq === seq && entry.head === toHex(head);
      demand(holds || seq, "The game's settings or its seed were changed.", "对局设置或随机种子被改动过。");
      demand(holds, "A step was changed, added or removed here.", "这里有一步被改动、添加或删除过。");
    }),
  );
}

/** @param {Replay} replay */
export function checkEnding({ entries, status, outcome }) {
  const last = entries[entries.length - 1];
  const ending = happeningOf(last, "ended");
  atEntry(entries.length, () =>
    demand(ending, "It is missing, though the game is not over.", "对局尚未结束，这一步却不见了。"),
  );
  demand(
    isSame(ending, { type: "ended", ...outcome }) && status === (last.action.type === "abort" ? "aborted" : "finished"),
    "The result is not the one that the last step gives.",
    "对局结果与最后一步的记录不符。",
  );
}
