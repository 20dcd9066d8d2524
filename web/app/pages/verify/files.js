// Reading the files that the user hands over.

/**
 * @typedef {object} Upload
 * @property {string} name
 * @property {Blob} [bytes] Exactly the file's. Missing if it is too large or cannot be opened.
 * @property {any} [document] Whatever JSON it holds. Nothing about its shape is known.
 */

/** The verifier reads nothing larger. */
const LARGEST_BYTES = 64 * 2 ** 20;

/** An editor may have saved the file as UTF-16, which does not make it unsound. @param {Uint8Array} bytes */
function encodingOf([first, second]) {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}

/** @param {File} file @returns {Promise<Upload>} */
export async function readUpload(file) {
  const { name, size } = file;
  const buffer = size <= LARGEST_BYTES && (await file.arrayBuffer().catch(() => undefined));
  if (!buffer) return { name };
  const bytes = new Blob([buffer], { type: "application/json" });
  try {
    return { name, bytes, document: JSON.parse(new TextDecoder(encodingOf(new Uint8Array(buffer))).decode(buffer)) };
  } catch {
    return { name, bytes };
  }
}

/** @param {Upload} upload */
export const isReceipt = ({ document }) => document?.format === "fupan-receipt";
