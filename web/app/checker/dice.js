// Working out a game's rolls and shuffles again, and holding its happenings to them.

import { toHex } from "../core/signing/formulas.js";
import { Unsound, Unsupported, atEntry, both, demand, quoted } from "./findings.js";
import { gameOf, proofsOf } from "./games/index.js";
import { bytesOf, mac } from "./hashes.js";
import { mixed } from "./luck.js";
import { happeningOf } from "./record.js";

/**
 * @typedef {import("./record.js").Replay} Replay
 * @typedef {import("./games/index.js").GamesLuck} GamesLuck
 * @typedef {Map<string, Replay>} Others By id. A fork may need the game that it came from.
 *
 * @typedef {object} Dice
 * @property {GamesLuck} luck As it stands at the end.
 * @property {number} checked How many draws.
 * @property {number[]} entries Those that used luck.
 * @property {import("./findings.js").Text[]} skipped
 */

/** Each seat's, or else empty. @param {Replay} replay @returns {string[]} */
export function entropyOf({ header, entries }) {
  /** @type {Map<number, import("./record.js").Tagged>} */
  const joins = new Map();
  for (const { action } of entries) {
    if (action.type === "join") joins.set(action.seat, action);
    if (action.type !== "leave") continue;
    for (const [seat, { player }] of joins) if (player === action.player) joins.delete(seat);
  }
  return header.seats.map((_, seat) => joins.get(seat)?.entropy ?? "");
}

/** The luck of the game that a fork came from, at the fork. @param {any} fork @param {Others} others */
function inheritedLuck({ game, seq }, others) {
  const origin = others.get(game);
  if (!origin) {
    throw new Unsupported(
      `The cards were not checked. This game carries on from another, so add the replay of ${quoted(game)} too.`,
      `未检查牌序。本局接续自另一局，请一并添加对局 ${quoted(game)} 的棋谱。`,
    );
  }
  try {
    const earlier = new Map([...others].filter(([id]) => id !== game));
    const { luck } = followDice(origin, proofsOf(origin)?.follow(), earlier, seq);
    luck.settleLinks();
    return luck;
  } catch (error) {
    if (!(error instanceof Unsound)) throw error;
    throw new Unsound("The game that this one carries on from is not sound.", "本局所接续的那一局未通过校验。");
  }
}

/** @param {GamesLuck} own @param {any} fork @param {Others} others */
function luckAtFork(own, fork, others) {
  const ownKey = own.key;
  const { key, plies } = fork.stages.at(-1);
  const inheritedKey = plies.findLast((/** @type {any} */ ply) => ply.key)?.key ?? key;
  own.key = bytesOf(inheritedKey, 32);
  own.countDrawsIn?.(plies);
  const luck = own.shuffleUnseen ? inheritedLuck(fork, others) : own;
  demand(
    toHex(luck.key) === inheritedKey,
    "Its luck is not that of the game it carries on from.",
    "本局的随机数与所接续的那一局不符。",
  );
  if (fork.fresh_chance) {
    luck.key = ownKey;
    luck.draws.clear();
    luck.shuffleUnseen?.();
  }
  return luck;
}

/** @param {Replay} replay @param {import("./proofs.js").Proofs | undefined} proofs @param {Others} others */
function firstLuck(replay, proofs, others) {
  const { header, seed } = replay;
  const Game = gameOf(header);
  if (!Game) {
    throw new Unsupported(
      `Any dice and shuffles were not checked, since this checker does not know the game ${quoted(header.ruleset)}, or that version of it.`,
      `未检查骰子和洗牌，因为本校验器不认识游戏 ${quoted(header.ruleset)}，或不认识它的这个版本。`,
    );
  }
  const firstLinks = proofs?.firstLinks.flatMap((link) => link ?? []) ?? [];
  const luck = new Game(header, mixed(mac(bytesOf(seed, 32), "key", ...entropyOf(replay)), firstLinks));
  return header.fork ? luckAtFork(luck, header.fork, others) : luck;
}

/**
 * @param {Replay} replay @param {import("./proofs.js").Proofs | undefined} proofs @param {Others} others
 * @param {number} until The last entry to follow. @returns {Dice}
 */
export function followDice(replay, proofs, others, until = Infinity) {
  const { header, entries } = replay;
  /** @type {Dice} */
  const dice = { luck: firstLuck(replay, proofs, others), checked: 0, entries: [], skipped: [] };
  if (header.fork && dice.luck.follow) {
    dice.skipped.push(both("the luck of the game that this one carries on from", "本局所接续的那一局中的骰子和牌"));
  }
  const undone = new Set(entries.map((entry) => happeningOf(entry, "took_back")?.seq));
  const luckBefore = new Map();
  /** @param {import("./record.js").Entry} entry */
  function follow(entry) {
    const { seq, action, happenings } = entry;
    if (undone.has(seq)) luckBefore.set(seq, dice.luck.copy());
    const takeback = happeningOf(entry, "took_back");
    if (takeback) dice.luck = luckBefore.get(takeback.seq).copy();
    const link = proofs?.links.get(seq);
    if (link) dice.luck.addLink(link);
    const { uses } = dice.luck;
    const { move = {}, seat = 0, type } = action;
    const isStart = !header.fork && Boolean(happeningOf(entry, "started"));
    dice.luck.follow?.(
      { move, seat, happenings, isStart, isTimeout: type === "timeout" },
      {
        count: () => dice.checked++,
        skip: (en, zh) => dice.skipped.push(both(`${en} (step ${seq})`, `${zh}（第 ${seq} 步）`)),
      },
    );
    if (dice.luck.uses !== uses) dice.entries.push(seq);
  }
  for (const entry of entries.slice(0, until + 1)) atEntry(entry.seq, () => follow(entry));
  if (dice.luck.hasUntestedShuffle?.()) {
    dice.skipped.push(
      both("the last shuffle, since none of its cards was shown", "最后一次洗牌，因为其中没有一张牌亮出过"),
    );
  }
  return dice;
}
