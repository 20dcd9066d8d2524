// Plays rounds of races on server.js, just as ../service/load.rs does on Fupan, and prints the figures as JSON.
// Usage: node load.js ADDRESS SERVER_PID GAMES MOVES WARM_UP_SECONDS SECONDS

import { readFileSync } from "node:fs";
import { Player } from "./player.js";

const [address, ...numbers] = process.argv.slice(2);
const [serverPid, games, movesPerGame, warmUpSeconds, seconds] = numbers.map(Number);
const PATIENCE_SECONDS = 90;

/** User and system time, over all threads. */
function serverCpuSeconds() {
  const fields = readFileSync(`/proc/${serverPid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

/**
 * @param {string} path
 * @param {object} body
 */
async function post(path, body) {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const reply = await fetch(`http://${address}/games/race/${path}`, request);
  if (!reply.ok) throw new Error(`${path}: ${reply.status}`);
  return reply.json();
}

async function startRace() {
  const { matchID } = await post("create", { numPlayers: 2, setupData: { moves: movesPerGame } });
  const players = [];
  for (const seat of ["0", "1"]) {
    const { playerCredentials } = await post(`${matchID}/join`, { playerID: seat, playerName: `Racer ${seat}` });
    const player = new Player(address, matchID, seat, playerCredentials);
    await player.hear(0);
    players.push(player);
  }
  return players;
}

/**
 * Sends each move once both players have heard of the last.
 * @param {Player[]} players
 * @param {number[]} latencies in seconds, added to
 */
async function play(players, latencies) {
  for (let made = 0; made < movesPerGame; made++) {
    const sent = performance.now();
    players[made % 2].roll(made);
    await Promise.all(players.map((player) => player.hear(made + 1)));
    latencies.push((performance.now() - sent) / 1000);
  }
}

/**
 * Only the moves are timed, and not starting the races.
 * @param {number} leastSeconds
 */
async function playRounds(leastSeconds) {
  /** @type {number[]} */
  const latencies = [];
  let [elapsed, cpu] = [0, 0];
  while (elapsed < leastSeconds) {
    const races = await Promise.all(Array.from({ length: games }, startRace));
    const [began, cpuBefore] = [performance.now(), serverCpuSeconds()];
    await Promise.all(races.map((players) => play(players, latencies)));
    elapsed += (performance.now() - began) / 1000;
    cpu += serverCpuSeconds() - cpuBefore;
    for (const player of races.flat()) player.leave();
  }
  return { elapsed, cpu, latencies };
}

// boardgame.io does not answer a move that it refuses, so that would otherwise be waited for for ever.
const watchdog = setTimeout(
  () => {
    throw new Error("the server stopped answering");
  },
  (warmUpSeconds + seconds + PATIENCE_SECONDS) * 1000,
);
await playRounds(warmUpSeconds);
console.log(JSON.stringify(await playRounds(seconds)));
clearTimeout(watchdog);
