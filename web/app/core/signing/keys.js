// A player's Ed25519 keys. The browser makes them, and lets no script read their secret halves.

import { Mistake } from "../errors.js";
import { t } from "../i18n.js";
import { toHex } from "./formulas.js";
import { addressOf, discardAllOf, discardOld, exclusively, load, save, touch } from "./vault.js";

/**
 * @typedef {object} Key
 * @property {string} publicKey In hex.
 * @property {(message: Uint8Array) => Promise<string>} sign Gives the signature in hex.
 *
 * @typedef {{publicKey: string, privateKey: CryptoKey}} StoredKey
 * @typedef {"insecure" | "algorithm" | "storage"} Obstacle
 */

/** @returns {Promise<StoredKey>} */
async function generate() {
  const pair = /** @type {CryptoKeyPair} */ (await crypto.subtle.generateKey("Ed25519", false, ["sign", "verify"]));
  const publicKey = toHex(new Uint8Array(await crypto.subtle.exportKey("raw", pair.publicKey)));
  return { publicKey, privateKey: pair.privateKey };
}

/** @param {StoredKey} stored @returns {Key} */
const usable = ({ publicKey, privateKey }) => ({
  publicKey,
  sign: async (message) => toHex(new Uint8Array(await crypto.subtle.sign("Ed25519", privateKey, message.slice()))),
});

/** It tries all that a game will need, since some browsers make a key but cannot keep it. @returns {Promise<Obstacle | null>} */
async function findObstacle() {
  if (!isSecureContext) return "insecure";
  const key = await generate().catch(() => null);
  if (!key) return "algorithm";
  try {
    /** @type {import("./vault.js").Address} */
    const address = ["", "probe", ""];
    await exclusively(address, () => save(address, key));
    await usable(await load(address)).sign(new Uint8Array(1));
    await discardOld();
    return null;
  } catch {
    return "storage";
  }
}

/** @type {Promise<Obstacle | null> | undefined} */
let obstacle;

/** In words for the user, or null if this browser can. @returns {Promise<string | null>} */
export async function whyCannotSign() {
  const found = await (obstacle ??= findObstacle());
  const reasons = {
    insecure: t(
      "This browser cannot sign here, because the address begins with http:// and not https://. Ask whoever runs the server for an https:// address.",
      "当前网址以 http:// 而不是 https:// 开头，浏览器在这里无法签名。请向服务器管理员索取 https:// 网址。",
    ),
    algorithm: t(
      "This browser is too old to sign. It takes Chrome or Edge 137, Firefox 129, Safari 17, or a later version.",
      "这个浏览器版本太旧，无法签名。需要 Chrome 或 Edge 137、Firefox 129、Safari 17，或更新的版本。",
    ),
    storage: t(
      "This browser cannot sign, because it will not keep a key. Let this site store data, or leave private browsing, and reload.",
      "这个浏览器无法保存密钥，所以不能签名。请允许本站存储数据，或退出无痕模式，然后刷新页面。",
    ),
  };
  return found && reasons[found];
}

/** Throws the reason, unless this browser can sign. */
export async function requireSigning() {
  const why = await whyCannotSign();
  if (why) throw new Mistake(why);
}

/** The signed-in player's key for a game or a tournament, if this browser has it. @param {string} scope Its id. @returns {Promise<Key | null>} */
export async function storedKeyFor(scope) {
  if (await whyCannotSign()) return null;
  const address = addressOf("key", scope);
  const stored = await load(address);
  if (!stored) return null;
  touch(address).catch(console.error);
  return usable(stored);
}

/** The same, but made and stored if there is none. @param {string} scope @returns {Promise<Key>} */
export async function keyFor(scope) {
  await requireSigning();
  const address = addressOf("key", scope);
  return exclusively(address, async () => {
    const stored = (await load(address)) ?? (await generate());
    await save(address, stored);
    return usable(stored);
  });
}

/** With their chains. A browser that has no storage has nothing to forget. @param {string} player */
export const forgetKeysOf = (player) => discardAllOf(player).catch(() => {});
