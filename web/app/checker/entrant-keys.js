// The keys that a signed tournament's log gives to its entrants, which their games must use.

import { canonical, encode } from "../core/signing/formulas.js";
import { demand, demandWellFormed } from "./findings.js";
import { bytesOf, bytesOfId, isBelow } from "./hashes.js";

/**
 * @typedef {object} Binding
 * @property {string} key
 * @property {number} entry
 * @property {number} round The latest that had begun.
 * @property {boolean} isServersWord
 * @property {string} [awaitedGame] One that can yet show that the entrant's key before this signed for it.
 * @property {number} [unpublishedInRound]
 */

export class EntrantKeys {
  /** @type {(import("./signatures.js").Claim & {entry: number})[]} */
  claims = [];
  /** @type {Map<string | undefined, Binding[]>} */
  #byEntrant = new Map();
  #log;

  /** @param {import("./tournament-log.js").TournamentLog} log */
  constructor(log) {
    this.#log = log;
  }

  /** Oldest first. @param {string | undefined} entrant */
  of(entrant) {
    return this.#byEntrant.get(entrant) ?? [];
  }

  /** @param {import("./tournament-log.js").LogEntry} entry */
  bind(entry) {
    const { type, entrant, game, lost = false } = entry.act;
    const { plan, players, pairings, round } = this.#log;
    const earlier = this.of(entrant);
    demandWellFormed(plan.signed && players.get(entrant) && (earlier.length || !lost));
    const isAdopted = type === "adopt_key";
    if (isAdopted) demandWellFormed([...(pairings.get(game)?.entrants.values() ?? [])].includes(entrant));
    else this.#claim(entry, earlier.at(-1));
    const key = isAdopted ? entry.act.key : entry.act.proof.key;
    const awaitedGame = isAdopted && !lost && earlier.length ? game : undefined;
    const binding = { key, entry: entry.seq, round, isServersWord: lost || Boolean(awaitedGame), awaitedGame };
    this.#byEntrant.set(entrant, [...earlier, binding]);
  }

  /** @param {import("./tournament-log.js").LogEntry} entry @param {Binding | undefined} previous */
  #claim({ seq, by, act: { entrant, lost, proof } }, previous) {
    const { plan, players, heads } = this.#log;
    const { seen, key, signature } = proof;
    demand(
      by === players.get(entrant) && isBelow(seen, seq) && seen >= (previous?.entry ?? 0),
      "An entrant's key is bound by somebody else, or with an old signature.",
      "选手的密钥是由他人绑定的，或者使用了过期的签名。",
    );
    const statement = canonical({ type: "bind_key", player: by, key, lost: lost || undefined });
    const message = encode("entrant", bytesOfId(plan.id), seen, bytesOf(heads[seen], 32), statement);
    this.claims.push({ entry: seq, key: previous && !lost ? previous.key : key, message, signature });
  }

  /** @param {import("./record.js").Replay} replay @param {import("./tournament-log.js").Pairing} pairing */
  checkGame({ header, entries }, pairing) {
    /** @type {Map<number, string>} */
    const keyOfSeat = new Map();
    for (const { type, seat, lost, proof } of entries.map(({ action }) => action).filter((it) => it.proof?.key)) {
      const bindings = this.of(pairing.entrants.get(header.seats[seat].player));
      demandBound(proof.key, bindings, pairing);
      const handedOnFrom = type === "new_key" && !lost && keyOfSeat.get(seat);
      bindings.forEach((binding, place) => {
        const isThisChange = binding.awaitedGame === header.id && binding.key === proof.key;
        if (isThisChange && bindings[place - 1].key === handedOnFrom) binding.isServersWord = false;
      });
      keyOfSeat.set(seat, proof.key);
    }
  }
}

/** @param {string} key @param {Binding[]} bindings @param {import("./tournament-log.js").Pairing} pairing */
function demandBound(key, bindings, { entry, round }) {
  if (bindings.findLast((it) => it.entry < entry)?.key === key) return;
  const later = bindings.find((it) => it.entry > entry && it.round === round && it.key === key);
  demand(
    later,
    "A seat has a key that the tournament's log does not give to its entrant.",
    "有座位使用了赛事日志没有绑定给该选手的密钥。",
  );
  later.unpublishedInRound = round;
}
