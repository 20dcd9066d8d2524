// Ed25519, by the browser's own code.

import { canonical, fromHex, toHex } from "../core/signing/formulas.js";
import { Unsupported, demand } from "./findings.js";
import { bytesOf, isSame } from "./hashes.js";

/**
 * @typedef {object} Claim That a key has signed a message.
 * @property {string} key
 * @property {Uint8Array<ArrayBuffer>} message
 * @property {string} signature
 */

const FIELD = 2n ** 255n - 19n;
const Y_OF_ORDER_8 = 0x7a03ac9277fdc74ec6cc392cfa53202a0f67100d760b3cba4fd84d3d706a17c7n;
const Y_OF_SMALL_ORDER = [0n, 1n, FIELD - 1n, Y_OF_ORDER_8, FIELD - Y_OF_ORDER_8];
const BASE_POINT = `58${"66".repeat(31)}`;
const CLAIMS_AT_ONCE = 256;

/** Anybody could sign for such a key, and browsers differ on refusing it. @param {Uint8Array} point */
function hasSmallOrder(point) {
  const y = BigInt(`0x${toHex(point.slice().reverse())}`) % 2n ** 255n;
  return Y_OF_SMALL_ORDER.includes(y % FIELD);
}

/** @param {string} key */
const imported = async (key) => crypto.subtle.importKey("raw", fromHex(key), "Ed25519", false, ["verify"]);

export const canCheckSignatures = () => imported(BASE_POINT).then(Boolean, () => false);

/** @param {Claim} claim @param {Map<string, Promise<CryptoKey>>} keys Those imported so far. */
async function holds({ key, message, signature }, keys) {
  try {
    const value = bytesOf(signature, 64);
    if (hasSmallOrder(bytesOf(key, 32)) || hasSmallOrder(value.subarray(0, 32))) return false;
    const importing = keys.get(key) ?? imported(key);
    keys.set(key, importing);
    return await crypto.subtle.verify("Ed25519", await importing, value, message);
  } catch {
    return false;
  }
}

/** Only where `canCheckSignatures`. @template {Claim} C @param {C[]} claims */
export async function firstFalseClaim(claims) {
  const keys = new Map();
  for (let start = 0; start < claims.length; start += CLAIMS_AT_ONCE) {
    const batch = claims.slice(start, start + CLAIMS_AT_ONCE);
    const results = await Promise.all(batch.map((claim) => holds(claim, keys)));
    if (results.includes(false)) return batch[results.indexOf(false)];
  }
  return undefined;
}

/** The key that signed a replay, a receipt or a seal. @param {any} document @returns {Promise<string>} */
export async function signerOf({ signature, ...contents }) {
  if (!(await canCheckSignatures())) {
    throw new Unsupported(
      "The server's signature was not checked, since this browser cannot check Ed25519 signatures here. Try a newer one, on a computer.",
      "未检查服务器的签名，因为此浏览器在这里无法校验 Ed25519 签名。请在电脑上用较新的浏览器再试。",
    );
  }
  const { public_key: key, value } = signature ?? {};
  const claim = { key, signature: value, message: new TextEncoder().encode(canonical(contents)) };
  demand(
    isSame(signature, { algorithm: "ed25519", public_key: key, value }) && !(await firstFalseClaim([claim])),
    "The server's signature is missing, or does not match the contents.",
    "服务器的签名缺失，或与内容不符。",
  );
  return key;
}
