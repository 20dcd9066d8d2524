// One WebSocket to `/v1/socket`, from its opening to its end. It matches answers to requests, hands each follow its
// messages, and pings to learn whether it is still alive. tab-socket.js decides when there is one.

import { isTemporary, queryString, refusalOf, reportBriefTrouble } from "./api.js";
import { sleep } from "./dom.js";
import { language } from "./i18n.js";

/**
 * @typedef {object} Subject What to follow.
 * @property {{type: string} & Record<string, unknown>} request
 * @property {boolean} [isUrgent] A clock may be running, so a dead connection must be noticed soon.
 * @property {boolean} [beginsLong] Its first message may take a slow network many seconds.
 *
 * @typedef {object} Follow
 * @property {boolean} isUrgent
 * @property {boolean} isLoading Its long first message is yet to come.
 * @property {(body: unknown) => void} receive
 * @property {() => void} end
 *
 * @typedef {{type: string, id: number, body?: any}} Incoming
 */

const LONGEST_OPENING_MS = 10_000;
/** After `quietMs` without a message it pings, and after `patienceMs` more it gives up. */
const URGENT = { quietMs: 1000, patienceMs: 2500 };
const RELAXED = { quietMs: 15_000, patienceMs: 25_000 };
const AFTER_OVERLOAD_MS = 1000;

export class Socket {
  /** True from when the server has accepted the token until the end. */
  isOpen = false;
  /** Whether it ended other than by `close`. */
  wasLost = false;

  /** @type {WebSocket | undefined} */
  #wire;
  #ended = new AbortController();
  #lastId = 0;
  #language = language();
  /** Each is called with the answer, or with nothing if none will come. @type {Map<number, (answer?: Incoming) => void>} */
  #unanswered = new Map();
  /** @type {Map<number, Follow>} */
  #follows = new Map();
  /** Any message cancels them all. @type {number[]} */
  #timers = [];

  /**
   * @param {string | undefined} token Its caller, for life.
   * @param {string | undefined} game A balancer may choose the server by it. It limits nothing.
   */
  constructor(token, game) {
    this.token = token;
    this.game = game;
  }

  get ended() {
    return this.#ended.signal;
  }

  /** Resolves once it is open or has ended. It needs an answer, since a proxy may pass the upgrade and nothing more. */
  async open() {
    const address = new URL(`v1/socket${queryString({ game: this.game })}`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const limit = setTimeout(() => this.#lose(), LONGEST_OPENING_MS);
    try {
      const wire = (this.#wire = new WebSocket(address));
      const { ended: signal } = this;
      wire.addEventListener("message", ({ data }) => this.#receive(JSON.parse(data)), { signal });
      wire.addEventListener("close", () => this.#lose(), { signal });
      await new Promise((resolve) => {
        wire.addEventListener("open", resolve);
        signal.addEventListener("abort", resolve);
      });
      const reply = await this.ask(this.#introduction(), LONGEST_OPENING_MS);
      this.isOpen = Boolean(reply) && !signal.aborted;
    } catch {
      // The browser forbids sockets, or the token was refused. In that case HTTP is refused too, and tells the page why.
    }
    clearTimeout(limit);
    if (!this.isOpen) this.#lose();
  }

  /**
   * Resolves to the reply, or to nothing if the request should be sent again. Throws a Refusal.
   * @param {object} request @param {number} patienceMs @returns {Promise<Incoming | undefined>}
   */
  async ask(request, patienceMs, id = ++this.#lastId) {
    if (this.ended.aborted) return undefined;
    if (this.#language !== language()) this.#send(this.#introduction());
    /** @type {Incoming | undefined} */
    const answer = await new Promise((resolve) => {
      const limit = setTimeout(resolve, patienceMs);
      this.#unanswered.set(id, (answer) => {
        clearTimeout(limit);
        resolve(answer);
      });
      this.#send(request, id);
    });
    this.#unanswered.delete(id);
    if (answer?.type !== "error") return answer;
    if (isTemporary(answer.body.status)) return undefined;
    throw refusalOf(answer.body, this.token);
  }

  /**
   * Hands over messages until the follow ends, the socket does, or `signal` aborts. Throws a Refusal.
   * @param {Subject} subject @param {(message: any) => void} receive @param {AbortSignal} signal
   * @returns {Promise<"no more" | undefined>} "no more" if following again would bring nothing.
   */
  async follow({ request, isUrgent = false, beginsLong = false }, receive, signal) {
    if (signal.aborted) return undefined;
    this.check();
    const id = ++this.#lastId;
    let end = () => {};
    /** @type {Promise<void>} */
    const over = new Promise((resolve, reject) => {
      end = resolve;
      /** @param {unknown} body */
      function handOver(body) {
        try {
          if (!signal.aborted) receive(body);
        } catch (error) {
          reject(error);
        }
      }
      this.#follows.set(id, { isUrgent, isLoading: beginsLong, receive: handOver, end });
    });
    signal.addEventListener("abort", end);
    try {
      // Even after an abort it waits for the reply, so that `unfollow` cannot overtake what it is to end.
      const reply = await this.ask(request, RELAXED.patienceMs, id);
      if (reply?.body?.finished) return "no more";
      if (reply) await over;
      else if (this.isOpen && !signal.aborted) {
        reportBriefTrouble();
        await sleep(AFTER_OVERLOAD_MS * (1 + Math.random()), signal);
      }
    } finally {
      signal.removeEventListener("abort", end);
      if (this.#follows.delete(id)) this.#send({ type: "unfollow", follow: id });
    }
  }

  /** Finds out within a few seconds whether it is still alive. */
  check() {
    if (this.isOpen) this.#ping(URGENT.patienceMs);
  }

  close() {
    if (this.ended.aborted) return;
    this.isOpen = false;
    this.#ended.abort();
    this.#wire?.close();
    this.#clearTimers();
    for (const settle of this.#unanswered.values()) settle();
    for (const { end } of this.#follows.values()) end();
  }

  #lose() {
    if (this.ended.aborted) return;
    this.wasLost = true;
    this.close();
  }

  #introduction() {
    this.#language = language();
    return { type: "authenticate", token: this.token, language: this.#language };
  }

  /** @param {object} request */
  #send(request, id = ++this.#lastId) {
    if (this.#wire?.readyState === WebSocket.OPEN) this.#wire.send(JSON.stringify({ ...request, id }));
  }

  /** @param {Incoming} message */
  #receive(message) {
    const { type, id, body } = message;
    const follow = this.#follows.get(id);
    if (type === "reply" || type === "error") this.#unanswered.get(id)?.(message);
    else if (follow && type === "end") {
      this.#follows.delete(id);
      follow.end();
    } else if (follow) {
      follow.isLoading = false;
      follow.receive(body);
    }
    this.#watchForSilence();
  }

  /** Only an unanswered ping counts as silence, so a timer that a hidden tab runs late does no harm. */
  #watchForSilence() {
    this.#clearTimers();
    if (this.ended.aborted) return;
    const isUrgent = [...this.#follows.values()].some((follow) => follow.isUrgent);
    const { quietMs, patienceMs } = isUrgent ? URGENT : RELAXED;
    const isInUse = () => this.#follows.size > 0 || this.#unanswered.size > 0;
    this.#timers.push(setTimeout(() => (isInUse() ? this.#ping(patienceMs) : this.close()), quietMs));
  }

  /** @param {number} patienceMs */
  #ping(patienceMs) {
    // A browser shows nothing of a message until all of it has come, and the answer waits behind it.
    const isLoading = [...this.#follows.values()].some((follow) => follow.isLoading);
    const giveUp = () => {
      reportBriefTrouble();
      this.#lose();
    };
    this.#send({ type: "ping" });
    this.#timers.push(setTimeout(giveUp, isLoading ? RELAXED.patienceMs : patienceMs));
  }

  #clearTimers() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
  }
}
