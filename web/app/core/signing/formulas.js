// The formulas of docs/replay-format.md. The stand-alone checker uses them too, so this file imports nothing.

const utf8 = new TextEncoder();

/** @param {Uint8Array} bytes */
export const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** The bytes of a hash, a key or an id. @param {string} hex An id's hyphens are ignored. */
export function fromHex(hex) {
  const digits = hex.replaceAll("-", "");
  if (digits.length % 2 || /[^0-9a-f]/.test(digits)) throw new TypeError("not lower-case hex");
  return Uint8Array.from(digits.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

/** @param {Uint8Array | string | number} part */
function bytesOf(part) {
  if (typeof part === "string") return utf8.encode(part);
  if (typeof part === "number") return Uint8Array.of(part >>> 24, part >>> 16, part >>> 8, part);
  return part;
}

/**
 * What is hashed or signed: the label and each part, every one preceded by its length.
 * @param {string} label
 * @param {(Uint8Array | string | number)[]} parts A string is UTF-8 text, and a number is a counter of 4 bytes.
 */
export function encode(label, ...parts) {
  const fields = [`fupan/1/${label}`, ...parts].map(bytesOf);
  const pieces = fields.flatMap((field) => [bytesOf(field.length), field]);
  const encoded = new Uint8Array(pieces.reduce((total, piece) => total + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    encoded.set(piece, offset);
    offset += piece.length;
  }
  return encoded;
}

/** The canonical JSON of RFC 8785. Undefined fields are left out, as they are when sent. @param {unknown} value @returns {string} */
export function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "null";
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  fields.sort(([one], [other]) => (one < other ? -1 : 1));
  return `{${fields.map(([name, field]) => `${JSON.stringify(name)}:${canonical(field)}`).join()}}`;
}
