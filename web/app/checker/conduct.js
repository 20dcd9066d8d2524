// Who took each seat, and who gave up. Happenings are outside the chain, so those that speak for a player are held
// to the actions.

import { atEntry, demand } from "./findings.js";
import { gameOf } from "./games/index.js";
import { isSame } from "./hashes.js";

/** @typedef {import("./record.js").Replay} Replay */

/** The happening that tells of each action. */
const DEPARTURES = new Map([
  ["resign", "resigned"],
  ["remove", "removed"],
  ["timeout", "timed_out"],
]);
/** The only action that can end a game for each reason. */
const CAUSES = new Map([
  ["resignation", "resign"],
  ["removal", "remove"],
  ["timeout", "timeout"],
  ["agreement", "draw_offer"],
]);

/** @param {Replay} replay */
export function checkConduct(replay) {
  checkSeating(replay);
  replay.entries.forEach((entry, seq) => atEntry(seq, () => checkDepartures(entry)));
  // An added game may give these reasons for moves of its own.
  if (gameOf(replay.header)) atEntry(replay.entries.length - 1, () => checkCause(replay));
}

/** @param {Replay} replay */
function checkSeating({ header, entries }) {
  let holders = header.seats.map(({ player }) => player);
  entries.forEach(({ action: { type, seat, player } }, seq) => {
    if (type === "leave") holders = holders.map((holder) => (holder === player ? undefined : holder));
    if (type !== "join" && type !== "seat_bot") return;
    const isFree = holders[seat] === undefined || holders[seat] === player;
    atEntry(seq, () => demand(isFree, "A person's seat is given to somebody else.", "有人的座位被给了别人。"));
    holders[seat] = player;
  });
}

/** @param {import("./record.js").Entry} entry */
function checkDepartures({ action, happenings }) {
  const kinds = [...DEPARTURES.values()];
  const told = happenings.filter(({ type }) => kinds.includes(type)).map(({ type, seat }) => [type, seat]);
  const kind = DEPARTURES.get(action.type);
  demand(
    isSame(told, kind ? [[kind, action.seat]] : []),
    "The file tells of a seat giving up, or running out of time, otherwise than was logged.",
    "文件所说的认输或超时，与实际记录的操作不符。",
  );
}

/** @param {Replay} replay */
function checkCause({ entries, outcome }) {
  const { action, happenings } = entries[entries.length - 1];
  const cause = CAUSES.get(outcome.reason);
  if (!cause || !happenings.some(({ type }) => type === "ended")) return;
  demand(
    action.type === cause && !isSame(outcome.winners, [action.seat ?? null]),
    "The game's ending is not one that its last step can bring.",
    "最后一步不可能导致这样的结局。",
  );
}
