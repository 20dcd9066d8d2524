// A tournament's log: its chain, and the games that it pairs. docs/api-tournaments.md has its format.

import { canonical, toHex } from "../core/signing/formulas.js";
import { EntrantKeys } from "./entrant-keys.js";
import { demand, demandWellFormed } from "./findings.js";
import { digest, isSame } from "./hashes.js";

/**
 * @typedef {{seq: number, by: string, act: import("./record.js").Tagged, head: string}} LogEntry
 *
 * @typedef {object} Pairing
 * @property {string} commitment
 * @property {number} entry The one that paired it.
 * @property {number} round
 * @property {number} table
 * @property {Map<string | undefined, string>} entrants The people, by player.
 */

export class TournamentLog {
  /** @type {string[]} */
  heads = [];
  /** @type {Record<string, any>} */
  plan = {};
  /** By entrant, in the order of entry. A bot has none. @type {Map<string, string | undefined>} */
  players = new Map();
  /** By game. @type {Map<string, Pairing>} */
  pairings = new Map();
  /** @type {Set<string>} */
  writtenOff = new Set();
  keys = new EntrantKeys(this);
  round = 0;
  /** The latest round's. @type {{entrants: string[], games: any[]}[]} */
  #tables = [];

  /** @param {LogEntry} entry */
  add(entry) {
    const previous = this.heads.at(-1) ?? "00".repeat(32);
    const head = toHex(digest("tournament", canonical({ ...entry, head: previous })));
    demand(
      entry.seq === this.heads.length && entry.head === head,
      "An entry of the tournament's log was changed, added or removed here.",
      "赛事日志在这里有一条记录被改动、添加或删除过。",
    );
    this.#apply(entry);
    this.heads.push(head);
  }

  /** @param {LogEntry} entry */
  #apply(entry) {
    const { type, entrant, game, ...act } = entry.act;
    demandWellFormed((type === "create") === (entry.seq === 0));
    if (type === "create" || type === "edit") {
      demandWellFormed(this.round === 0);
      this.plan = { ...act.plan };
    } else if (type === "enter") {
      demandWellFormed(!this.players.has(entrant));
      this.players.set(entrant, act.contestant.player);
    } else if (type === "new_card") {
      this.players.set(entrant, act.player);
    } else if (type === "start_round") {
      this.round++;
      this.#tables = act.tables;
      this.#tables.forEach(({ games, entrants }, place) => games.forEach((it) => this.#pair(it, place + 1, entrants)));
    } else if (type === "play_off" || type === "play_on") {
      this.#pair(game, act.table, act.entrants ?? this.#tables[act.table - 1].entrants);
    } else if (type === "write_off") {
      this.writtenOff.add(game);
    } else if (type === "bind_key" || type === "adopt_key") {
      this.keys.bind(entry);
    }
  }

  /** @param {{id: string, commitment: string}} game @param {number} table @param {string[]} entrants */
  #pair({ id, commitment }, table, entrants) {
    demand(!this.pairings.has(id), "A game is paired twice.", "同一局被编排了两次。");
    const people = new Map(entrants.map((entrant) => [this.players.get(entrant), entrant]));
    people.delete(undefined);
    this.pairings.set(id, { commitment, entry: this.heads.length, round: this.round, table, entrants: people });
  }

  /** Holds a game to what the log set for it. @param {import("./record.js").Replay} replay @param {Pairing} pairing */
  checkGame(replay, pairing) {
    const { commitment, seats, signed = false } = replay.header;
    const players = seats.flatMap(({ player }) => player ?? []);
    const haveStayed = replay.entries.every(({ action }) => action.type !== "leave");
    demand(
      commitment === pairing.commitment && haveStayed && isSame(players.sort(), [...pairing.entrants.keys()].sort()),
      "The game's seed or its players are not those that the tournament's log set.",
      "这一局的随机种子或玩家与赛事日志所定的不符。",
    );
    demand(
      signed === (this.plan.signed ?? false),
      "The game and the tournament disagree on whether it is signed.",
      "这一局是否为签名对局，与比赛的设定不符。",
    );
    this.keys.checkGame(replay, pairing);
  }
}
