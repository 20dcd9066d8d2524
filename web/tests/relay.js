// A network between a browser and the server, which a test can break.

import { once } from "node:events";
import { connect, createServer } from "node:net";

const rewritten = (bytes, change) => (change ? Buffer.from(change(bytes.toString("latin1")), "latin1") : bytes);

export class Relay {
  /** "silent" swallows what is sent, and "down" refuses connections. */
  #state = "up";
  #links = new Set();
  #swallowed = undefined;
  #rewriteRequest = undefined;

  static async to(address) {
    const relay = new Relay();
    const [host, port] = address.split(":");
    relay.server = createServer((near) => relay.#link(near, connect(Number(port), host)));
    await once(relay.server.listen(0, "127.0.0.1"), "listening");
    relay.url = `http://127.0.0.1:${relay.server.address().port}/`;
    return relay;
  }

  #link(near, far) {
    const link = { isDead: this.#state === "silent", cut: () => [near, far].forEach((it) => it.destroy()) };
    this.#links.add(link);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.setNoDelay(true);
      from.on("data", (bytes) => {
        if (from === near && this.#swallowed && bytes.includes(this.#swallowed)) link.isDead = true;
        if (!link.isDead) to.write(rewritten(bytes, from === near && this.#rewriteRequest));
      });
      from.on("error", () => {});
      from.on("close", () => link.isDead || to.end());
    }
    near.on("close", () => {
      far.destroy();
      this.#links.delete(link);
    });
    if (this.#state === "down") link.cut();
  }

  /** Until it is mended, it is a proxy that knows nothing of WebSockets. */
  dropUpgrades() {
    this.#rewriteRequest = (request) => request.replace(/^(upgrade:.*|connection: upgrade)\r\n/gim, "");
  }

  /** Until it is mended, a request that has this text is never passed on or answered. */
  swallow(text) {
    this.#swallowed = text;
  }

  /** The connections of this moment stay open, and never carry anything again. New ones work. */
  killConnections() {
    for (const link of this.#links) link.isDead = true;
  }

  fallSilent() {
    this.#state = "silent";
    this.killConnections();
  }

  drop() {
    this.#state = "down";
    for (const link of this.#links) link.cut();
  }

  /** As when a phone finds its network again, which resets the old connections. */
  mend() {
    this.#state = "up";
    this.#swallowed = this.#rewriteRequest = undefined;
    for (const link of this.#links) if (link.isDead) link.cut();
  }

  close() {
    this.drop();
    this.server.close();
  }
}
