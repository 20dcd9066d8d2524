// SHA-256 (FIPS 180-4) and its HMAC (RFC 2104). The browser's own answer only by promise, which is too slow for the
// many small hashes of a shuffle, and are missing where a phone opens a file from another app.

const BLOCK_BYTES = 64;

const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((number, _, all) =>
  all.every((divisor) => divisor >= number || number % divisor),
);

/** The first 32 bits of its fraction. @param {number} root */
const fractionOf = (root) => ((root % 1) * 2 ** 32) | 0;

const FIRST_STATE = Int32Array.from(PRIMES.slice(0, 8), (prime) => fractionOf(Math.sqrt(prime)));
const ROUND_CONSTANTS = Int32Array.from(PRIMES, (prime) => fractionOf(Math.cbrt(prime)));
const schedule = new Int32Array(64);

/** @param {number} word @param {number} bits */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {Int32Array} state @param {DataView} message @param {number} offset */
function absorbBlock(state, message, offset) {
  for (let i = 0; i < 16; i++) schedule[i] = message.getInt32(offset + 4 * i);
  for (let i = 16; i < 64; i++) {
    const early = schedule[i - 15];
    const late = schedule[i - 2];
    const sigma0 = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
    const sigma1 = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
    schedule[i] = schedule[i - 16] + sigma0 + schedule[i - 7] + sigma1;
  }
  let [a, b, c, d, e, f, g, h] = state;
  for (let i = 0; i < 64; i++) {
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + ROUND_CONSTANTS[i] + schedule[i];
    const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
    h = g;
    g = f;
    f = e;
    e = (d + first) | 0;
    d = c;
    c = b;
    b = a;
    a = (first + second) | 0;
  }
  [a, b, c, d, e, f, g, h].forEach((word, i) => (state[i] += word));
}

/** The hash of these, one after another. @param {Uint8Array[]} pieces */
export function sha256(...pieces) {
  const length = pieces.reduce((total, piece) => total + piece.length, 0);
  const padded = new Uint8Array(Math.ceil((length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  const message = new DataView(padded.buffer);
  let filled = 0;
  for (const piece of [...pieces, [0x80]]) {
    padded.set(piece, filled);
    filled += piece.length;
  }
  message.setBigUint64(padded.length - 8, BigInt(8 * length));
  const state = FIRST_STATE.slice();
  for (let offset = 0; offset < padded.length; offset += BLOCK_BYTES) absorbBlock(state, message, offset);
  state.forEach((word, i) => message.setInt32(4 * i, word));
  return padded.slice(0, 32);
}

/** @param {Uint8Array} key At most a block long. @param {Uint8Array} message */
export function hmac(key, message) {
  const block = new Uint8Array(BLOCK_BYTES);
  block.set(key);
  const masked = (/** @type {number} */ mask) => block.map((byte) => byte ^ mask);
  return sha256(masked(0x5c), sha256(masked(0x36), message));
}
