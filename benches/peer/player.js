// One player's socket. It speaks Socket.IO's frames itself, as the real client would also run the rules and cost more.

import WebSocket from "ws";

const [OPEN, PING, PONG, CONNECT, EVENT] = ["0", "2", "3", "40/race,", "42/race,"];

export class Player {
  /** @type {(state: { _stateID: number }) => void} */
  #onState = () => {};
  #socket;
  #match;
  #seat;
  #credentials;

  /**
   * @param {string} address
   * @param {string} match
   * @param {string} seat
   * @param {string} credentials
   */
  constructor(address, match, seat, credentials) {
    this.#match = match;
    this.#seat = seat;
    this.#credentials = credentials;
    this.#socket = new WebSocket(`ws://${address}/socket.io/?EIO=4&transport=websocket`, { perMessageDeflate: false });
    this.#socket.on("message", (/** @type {unknown} */ frame) => this.#receive(String(frame)));
    this.#socket.on("close", () => {
      throw new Error("the server hung up");
    });
  }

  /**
   * Waits for the next state, which must be the one after `moves` moves.
   * @param {number} moves
   */
  async hear(moves) {
    const state = await new Promise((resolve) => (this.#onState = resolve));
    if (state._stateID !== moves) throw new Error(`expected state ${moves}, and got ${state._stateID}`);
  }

  /** @param {number} movesSoFar */
  roll(movesSoFar) {
    const payload = { type: "roll", args: [], playerID: this.#seat, credentials: this.#credentials };
    this.#emit("update", { type: "MAKE_MOVE", payload }, movesSoFar, this.#match, this.#seat);
  }

  leave() {
    this.#socket.removeAllListeners("close");
    this.#socket.terminate();
  }

  /** @param {unknown[]} event */
  #emit(...event) {
    this.#socket.send(EVENT + JSON.stringify(event));
  }

  /** @param {string} frame */
  #receive(frame) {
    if (frame.startsWith(EVENT)) {
      const [name, , data] = JSON.parse(frame.slice(EVENT.length));
      if (name === "update") this.#onState(data);
      if (name === "sync") this.#onState(data.state);
    } else if (frame.startsWith(CONNECT)) {
      this.#emit("sync", this.#match, this.#seat, this.#credentials, 2);
    } else if (frame.startsWith(OPEN)) {
      this.#socket.send(CONNECT);
    } else if (frame === PING) {
      this.#socket.send(PONG);
    }
  }
}
