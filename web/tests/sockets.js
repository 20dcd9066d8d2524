// Watching and disturbing a page's sockets. Each of these must be called before the page is loaded.

import { EventEmitter, once } from "node:events";
import { PATIENCE_MS } from "./support.js";

const SOCKET = /\/v1\/socket(\?|$)/;

/** Records what a page sends on its sockets, without coming between. */
export class SocketLog {
  /** Playwright's, in the order of opening. */
  sockets = [];
  /** Each message, with its socket's index as `socket`, and its `answer` once that has come. */
  requests = [];
  #changes = new EventEmitter();

  constructor(page) {
    page.on("websocket", (wire) => {
      const socket = this.sockets.push(wire) - 1;
      wire.on("framesent", ({ payload }) => this.requests.push({ ...JSON.parse(payload), socket }));
      wire.on("framereceived", ({ payload }) => this.#note(socket, JSON.parse(payload)));
    });
  }

  #note(socket, message) {
    const request = this.requests.find((it) => it.socket === socket && it.id === message.id);
    if (request) request.answer ??= message;
    this.#changes.emit("change");
  }

  sent(type) {
    return this.requests.filter((request) => request.type === type);
  }

  /** The `nth` request of this type, counting from 0, once it has been answered. */
  async answered(type, nth = 0) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!this.sent(type)[nth]?.answer) await once(this.#changes, "change", { signal });
    return this.sent(type)[nth];
  }

  async closed(socket) {
    const wire = this.sockets[socket];
    if (!wire.isClosed()) await wire.waitForEvent("close", { timeout: PATIENCE_MS });
  }
}

/**
 * Comes between a page and the server. `toServer` and `toPage` are given each message and a way to cut the socket, and
 * return what is to be passed on, if anything. Set them at any time.
 */
export async function interceptSockets(page) {
  const filters = { toServer: undefined, toPage: undefined };
  await page.routeWebSocket(SOCKET, (near) => {
    const far = near.connectToServer();
    const cut = () => void Promise.all([near.close(), far.close()]);
    const passOn = (filter, to) => (text) => {
      const message = filters[filter] ? filters[filter](JSON.parse(text), cut) : JSON.parse(text);
      if (message) to.send(JSON.stringify(message));
    };
    near.onMessage(passOn("toServer", far));
    far.onMessage(passOn("toPage", near));
  });
  return filters;
}

/** Leaves all the tabs of this person's browser with HTTP alone. */
export const forbidSockets = (person) => person.page.context().routeWebSocket(SOCKET, (socket) => socket.close());

/** Gathers the page's HTTP requests for what a socket could carry, each as the last part of its path. */
export function httpInPlaceOfSocket(page) {
  const asked = [];
  page.on("request", (request) => {
    const { pathname, searchParams } = new URL(request.url());
    const last = pathname.split("/").at(-1);
    if (["stream", "notices", "moves"].includes(last) || searchParams.has("wait")) asked.push(last);
  });
  return asked;
}
