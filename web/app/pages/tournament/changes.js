// Folding the messages of a tournament's stream. Nothing is changed in place, so a page can tell what is new.

/**
 * @typedef {import("api").Tournament} Tournament
 * @typedef {import("api").TournamentGame} Game
 * @typedef {{tournament: Tournament, games: Game[]}} Streamed
 * @typedef {Exclude<import("api").TournamentMessage, {type: "deleted"}>} Message
 */

/** @param {Streamed | undefined} before @param {Message} message @returns {Streamed} */
export function applyChanges(before, message) {
  if (message.type === "snapshot") return { tournament: message.tournament, games: message.games };
  if (!before) throw new Error("the stream began without a snapshot");
  const entrants = merged(before.tournament.entrants, message.entrants, ({ id }) => id);
  const rounds = [...merged(before.tournament.rounds, message.rounds, ({ number }) => number)];
  for (const { round, table, ...changed } of message.tables) {
    const tables = [...rounds[round - 1].tables];
    tables[table - 1] = changed;
    rounds[round - 1] = { ...rounds[round - 1], tables };
  }
  const games = merged(before.games, message.games, ({ id }) => id).filter(({ round }) => round === rounds.length);
  return { tournament: { ...before.tournament, ...message.tournament, entrants, rounds }, games };
}

/** What changed keeps its place, and what is new comes last. @template Item
 * @param {Item[]} items @param {Item[]} changed @param {(item: Item) => unknown} keyOf */
function merged(items, changed, keyOf) {
  if (!changed.length) return items;
  return [...new Map([...items, ...changed].map((item) => [keyOf(item), item])).values()];
}

/** @param {Tournament} shared From the stream. @param {Tournament} own As this person last read it. @returns {Tournament} */
export function withPrivate(shared, own) {
  // Entrants are never removed or reordered.
  const entrants = shared.entrants.map((entrant, place) => {
    const known = own.entrants.at(place);
    if (!known) return entrant;
    if (!entrant.accepted) return { ...entrant, name: known.name, club: known.club, number: known.number };
    return known.number ? { ...entrant, number: known.number } : entrant;
  });
  const co_organisers = shared.co_organisers.map((it) => {
    const known = own.co_organisers.find(({ player }) => player === it.player);
    return known && !it.accepted ? { ...it, name: known.name } : it;
  });
  return { ...shared, invite: own.invite, entrants, co_organisers };
}
