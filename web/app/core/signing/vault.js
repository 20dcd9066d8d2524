// Where a player's keys and chains are kept: IndexedDB, since only it can hold a key that no script may read.

import { me } from "../session.js";

/**
 * @typedef {"key" | "chain" | "seat" | "probe"} Kind
 * @typedef {[player: string, kind: Kind, name: string]} Address
 */

/** The two stores have the same addresses. Times are apart so that touching and sweeping copy no chain. */
const VALUES = "values";
const LAST_USED = "last used";
const KEPT_FOR_MS = 180 * 24 * 60 * 60 * 1000;
/** Some browsers that refuse storage never answer. */
const PATIENCE_MS = 10_000;

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("fupan.signing");
    opening.onupgradeneeded = () => [VALUES, LAST_USED].forEach((name) => opening.result.createObjectStore(name));
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
    setTimeout(() => reject(new Error("the browser's database did not open")), PATIENCE_MS);
  });
}

/** A phone may close the database under a page that is in the background. @param {IDBTransactionMode} mode */
async function begin(mode) {
  const attempt = async () => (await (opened ??= open())).transaction([VALUES, LAST_USED], mode);
  return attempt().catch(() => {
    opened = undefined;
    return attempt();
  });
}

/**
 * Resolves once the work is committed, with the result of the request that it gave.
 * @param {IDBTransactionMode} mode @param {(values: IDBObjectStore, lastUsed: IDBObjectStore) => IDBRequest} work
 * @returns {Promise<any>}
 */
async function transact(mode, work) {
  const transaction = await begin(mode);
  const request = work(transaction.objectStore(VALUES), transaction.objectStore(LAST_USED));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** Of something that belongs to whoever is signed in. @param {Kind} kind @param {string} name @returns {Address} */
export const addressOf = (kind, name) => [me()?.id ?? "", kind, name];

/** @param {Address} address */
export const load = (address) => transact("readonly", (values) => values.get(address));

/** @param {Address} address @param {unknown} value */
export const save = (address, value) =>
  transact("readwrite", (values, lastUsed) => {
    lastUsed.put(Date.now(), address);
    return values.put(value, address);
  });

/** @param {Address | IDBKeyRange} which */
export const discard = (which) =>
  transact("readwrite", (values, lastUsed) => {
    lastUsed.delete(which);
    return values.delete(which);
  });

/** Keeps something from growing old. @param {Address} address */
export const touch = (address) => transact("readwrite", (_, lastUsed) => lastUsed.put(Date.now(), address));

/**
 * Runs `work` while no other tab, and nothing else in this one, works on the same thing.
 * @template Result @param {Address} address @param {() => Promise<Result>} work @returns {Promise<Result>}
 */
export const exclusively = async (address, work) => await navigator.locks.request(`fupan.${address.join(".")}`, work);

/** An array sorts after every string, so the range holds all of the player's addresses. @param {string} player */
export const discardAllOf = (player) => discard(IDBKeyRange.bound([player], [player, []]));

/** Whoever it belongs to. */
export const discardOld = () =>
  transact("readwrite", (values, lastUsed) => {
    const walk = lastUsed.openCursor();
    walk.onsuccess = () => {
      const cursor = walk.result;
      if (cursor && cursor.value < Date.now() - KEPT_FOR_MS) {
        values.delete(cursor.key);
        cursor.delete();
      }
      cursor?.continue();
    };
    return walk;
  });
