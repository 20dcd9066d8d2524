// The public API. Every request is safe to repeat, so each is sent until it is answered.

import { sleep } from "./dom.js";
import { Refusal } from "./errors.js";
import { language } from "./i18n.js";
import { loseSession, me } from "./session.js";

/**
 * @typedef {Record<string, string | number | boolean | null | undefined>} Query
 *
 * @typedef {object} Extras
 * @property {Query} [query]
 * @property {AbortSignal} [signal]
 * @property {unknown} [body] A Blob is sent as it is, and anything else as JSON.
 * @property {string} [accept]
 * @property {string} [prefer]
 * @property {string} [token] By default, that of whoever is signed in.
 * @property {number} [patienceMs] For a request that is quick and cannot wait: when to send it again.
 */

const LONGEST_PAUSE_MS = 3000;
/** A dead connection often just hangs. A long poll takes less than this. */
const PATIENCE_MS = 45_000;
export const HASTE_MS = 2000;
const BODY_PATIENCE_MS = 4000;
/** Long enough for the next connection to have answered, or to be in trouble itself. */
const BRIEF_TROUBLE_MS = HASTE_MS + 1000;

/** A browser keeps up to six connections, which may all have died together. */
const HASTY_ATTEMPTS = 6;

/** Fires "change" when `online` does. */
export const connection = Object.assign(new EventTarget(), { online: true });

/** The requests and streams that are not getting through. @type {Set<object>} */
const troubled = new Set();

/** @param {object} who @param {boolean} isInTrouble */
export function reportTrouble(who, isInTrouble) {
  if (isInTrouble) troubled.add(who);
  else troubled.delete(who);
  const online = !troubled.size;
  if (connection.online === online) return;
  connection.online = online;
  connection.dispatchEvent(new Event("change"));
}

/** For a connection that is being given up and replaced. */
export function reportBriefTrouble() {
  const who = {};
  reportTrouble(who, true);
  setTimeout(() => reportTrouble(who, false), BRIEF_TROUBLE_MS);
}

/** `crypto.randomUUID` is missing on a school's plain HTTP. @param {number} bytes */
export function randomHex(bytes) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
}

/** `?a=1&b=2`, less whatever is missing. @param {Query} query */
export function queryString(query) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  return given.length ? `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}` : "";
}

/**
 * Throws a Refusal unless the server accepts.
 * @template T
 * @param {string} method @param {string} path After `/v1/`. @param {Extras} extras
 * @param {(response: Response) => T | Promise<T>} read If it fails, the request is repeated. Once it is done, `signal`
 *   no longer applies.
 * @returns {Promise<T>}
 */
export async function request(method, path, extras, read) {
  try {
    return await sendUntilAnswered(method, path, extras, read);
  } finally {
    reportTrouble(extras, false);
  }
}

/** A hasty request grows patient in the end, since the network may only be slow. @param {Extras} extras @param {number} attempt */
function patienceFor({ body, patienceMs }, attempt) {
  if (body instanceof Blob) return 10 * PATIENCE_MS;
  return Math.min(PATIENCE_MS, (patienceMs ?? PATIENCE_MS) * 2 ** Math.max(0, attempt - HASTY_ATTEMPTS));
}

/**
 * @template T
 * @param {string} method @param {string} path @param {Extras} extras
 * @param {(response: Response) => T | Promise<T>} read @returns {Promise<T>}
 */
async function sendUntilAnswered(method, path, extras, read) {
  const { query = {}, signal, body, accept, prefer, patienceMs, token = me()?.token } = extras;
  const headers = {
    "accept-language": language(),
    ...(accept && { accept }),
    ...(prefer && { prefer }),
    ...(token && { authorization: `Bearer ${token}` }),
    ...(method === "POST" && { "idempotency-key": randomHex(16) }),
    ...(body !== undefined && !(body instanceof Blob) && { "content-type": "application/json" }),
  };
  const payload = body instanceof Blob ? body : JSON.stringify(body);
  for (let attempt = 0; ; attempt++) {
    signal?.throwIfAborted();
    const sending = new AbortController();
    const giveUp = () => sending.abort();
    let timer = setTimeout(giveUp, patienceFor(extras, attempt));
    signal?.addEventListener("abort", giveUp);
    try {
      const response = await fetch(`v1/${path}${queryString(query)}`, {
        method,
        headers,
        body: payload,
        signal: sending.signal,
      });
      // The server has been reached, and a long answer takes its time.
      if (patienceMs && method === "GET") {
        clearTimeout(timer);
        timer = setTimeout(giveUp, Math.min(PATIENCE_MS, BODY_PATIENCE_MS * 2 ** attempt));
      }
      if (!isTemporary(response.status)) {
        if (response.ok) return await read(response);
        throw refusalOf(await problemIn(response), token);
      }
    } catch (error) {
      if (error instanceof Refusal) throw error;
      signal?.throwIfAborted();
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
    }
    reportTrouble(extras, true);
    const pause = Math.min(LONGEST_PAUSE_MS, patienceMs ?? Infinity, 250 * 2 ** attempt);
    const hasWaitedAlready = sending.signal.aborted;
    if (!hasWaitedAlready) await sleep(pause * (0.5 + Math.random() / 2), signal);
  }
}

/** Whether a request that got this status is to be sent again. @param {number} status */
export const isTemporary = (status) => [502, 503, 504].includes(status);

/** Signs out, if the server no longer knows the token. @param {import("api").Problem} problem @param {string | undefined} token */
export function refusalOf(problem, token) {
  if (problem.status === 401 && token && token === me()?.token) loseSession();
  return new Refusal(problem);
}

/** @param {Response} response */
function problemIn(response) {
  // A proxy's error page is no problem document.
  const other = { code: "internal", detail: `the server answered ${response.status}`, status: response.status };
  return response.json().catch(() => other);
}

/** @param {Response} response */
export const json = (response) => (response.status === 204 ? null : response.json());

/** @type {(path: string, query?: Query, signal?: AbortSignal) => Promise<any>} */
export const get = (path, query, signal) => request("GET", path, { query, signal }, json);

/** For while a clock may be running. @type {typeof get} */
export const getInHaste = (path, query, signal) => request("GET", path, { query, signal, patienceMs: HASTE_MS }, json);

/** @type {(path: string, query: Query, signal: AbortSignal) => Promise<string>} */
export const getText = (path, query, signal) =>
  request("GET", path, { query, signal, accept: "text/plain" }, (response) => response.text());

/** @type {(path: string, body?: unknown, query?: Query) => Promise<any>} */
export const post = (path, body = {}, query) => request("POST", path, { body, query }, json);

/** @type {(path: string, body?: unknown) => Promise<any>} */
export const postInHaste = (path, body = {}) => request("POST", path, { body, patienceMs: HASTE_MS }, json);

/** @type {(path: string, body: unknown) => Promise<any>} */
export const put = (path, body) => request("PUT", path, { body }, json);

/** @type {(path: string, body: unknown) => Promise<any>} */
export const patch = (path, body) => request("PATCH", path, { body }, json);

/** @type {(path: string) => Promise<any>} */
export const remove = (path) => request("DELETE", path, {}, json);

/** The exact bytes of a file, such as a replay. @type {(path: string, query?: Query) => Promise<Blob>} */
export const getFile = (path, query) => request("GET", path, { query }, (response) => response.blob());

/** Every page of a list. @param {string} path @param {Query} query @param {AbortSignal} [signal] @returns {Promise<any[]>} */
export async function getAll(path, query = {}, signal, getPage = get) {
  const items = [];
  let after;
  do {
    const page = await getPage(path, { ...query, limit: 1000, after }, signal);
    items.push(...page.items);
    after = page.next;
  } while (after !== null);
  return items;
}
