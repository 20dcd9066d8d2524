// Serves a two-player dice race with boardgame.io, on loopback, and prints its address.
// Usage: node server.js [FOLDER]. With a folder it uses the file store, and without one, memory.

import { createRequire } from "node:module";

// The package has no entry point that `import` can resolve.
const { FlatFile, Server } = createRequire(import.meta.url)("boardgame.io/server");

/** @typedef {{ positions: number[], movesLeft: number }} Race */

const race = {
  name: "race",
  /** @type {(context: unknown, options: { moves: number }) => Race} */
  setup: (_context, { moves }) => ({ positions: [0, 0], movesLeft: moves }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    /** @param {{ G: Race, playerID: string, random: { D6(): number } }} context */
    roll({ G, playerID, random }) {
      G.positions[Number(playerID)] += random.D6();
      G.movesLeft -= 1;
    },
  },
  /** @param {{ G: Race }} context */
  endIf: ({ G }) => (G.movesLeft === 0 ? { draw: true } : undefined),
};

const [folder] = process.argv.slice(2);
const server = Server({ games: [race], origins: [], db: folder ? new FlatFile({ dir: folder }) : undefined });
// There is no option for the host, but `port` is handed to `listen` as it is.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
const { address, port } = appServer.address();
console.log(`Listening on http://${address}:${port}`);
