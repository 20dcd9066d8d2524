// Serves a two-player dice race with Colyseus, on loopback, and prints its address.
// Its players are in ../service/colyseus.rs.

import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const ROLL = 0;

// Flat fields of a fixed width are the cheapest to encode. The players count on their order and width.
const RaceState = schema({ moves: "uint16", first: "uint16", second: "uint16" });

class Race extends Room {
  maxClients = 2;
  // By default, changes are sent every 50 ms, which would allow a game only 20 moves a second.
  patchRate = null;
  state = new RaceState({ moves: 0, first: 0, second: 0 });

  /** @param {{ moves: number }} options */
  onCreate({ moves }) {
    this.onMessage(ROLL, (/** @type {unknown} */ client) => {
      const seat = this.state.moves % 2;
      if (client !== this.clients[seat] || this.state.moves === moves) return;
      this.state[seat === 0 ? "first" : "second"] += 1 + Math.floor(Math.random() * 6);
      this.state.moves += 1;
      this.broadcastPatch();
    });
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("race", Race);
await server.listen(0, "127.0.0.1");
const { address, port } = transport.server.address();
console.log(`Listening on http://${address}:${port}`);
