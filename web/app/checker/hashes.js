// `H` and `M` of docs/replay-format.md, and the values that go into them.

import { canonical, encode, fromHex } from "../core/signing/formulas.js";
import { demandWellFormed } from "./findings.js";
import { hmac, sha256 } from "./sha256.js";

/** @typedef {Uint8Array | string | number} Part */

/** @param {string} label @param {Part[]} parts */
export const digest = (label, ...parts) => sha256(encode(label, ...parts));

/** @param {Uint8Array} key @param {string} label @param {Part[]} parts */
export const mac = (key, label, ...parts) => hmac(key, encode(label, ...parts));

/** @param {string} hex As a file gives it. @param {number} size In bytes. */
export function bytesOf(hex, size) {
  const bytes = fromHex(hex);
  demandWellFormed(hex.length === 2 * size && bytes.length === size);
  return bytes;
}

/** @param {string} id */
export const bytesOfId = (id) => bytesOf(id.replaceAll("-", ""), 16);

/** @param {string} time */
export function bytesOfTime(time) {
  const date = new Date(time);
  demandWellFormed(date.toISOString() === time);
  const bytes = new Uint8Array(8);
  new DataView(bytes.buffer).setBigInt64(0, BigInt(date.getTime()));
  return bytes;
}

/** @param {unknown} one @param {unknown} other */
export const isSame = (one, other) => canonical(one) === canonical(other);

/** Whether it is one of 0 to `count - 1`. @param {any} value @param {number} count */
export const isBelow = (value, count) => Number.isInteger(value) && value >= 0 && value < count;
