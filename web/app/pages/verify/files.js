// Reading the files that the user hands over.

/**
 * @typedef {object} Upload
 * @property {string} name
 * @property {Blob} [bytes] Exactly the file's. Missing if it is too large or cannot be opened.
 * @property {any} [document] Whatever JSON it holds. Nothing about its shape is known.
 * @property {any} [opening] If it is not one piece of JSON, whatever JSON its first line holds.
 */

/** The verifier reads nothing larger. */
const LARGEST_BYTES = 64 * 2 ** 20;
const FIRST_LINE_BYTES = 4096;

/**
 * An editor may have saved the file as UTF-16. FileReader follows a byte-order mark, which `Blob.text` does not.
 * @param {Blob} bytes @returns {Promise<string>}
 */
function textOf(bytes) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(bytes);
  });
}

/** @param {Blob} bytes */
async function firstLineOf(bytes) {
  try {
    return JSON.parse((await textOf(bytes.slice(0, FIRST_LINE_BYTES))).split("\n")[0]);
  } catch {
    return undefined;
  }
}

/** @param {File} file @returns {Promise<Upload>} */
export async function readUpload(file) {
  const { name, size } = file;
  const buffer = size <= LARGEST_BYTES && (await file.arrayBuffer().catch(() => undefined));
  if (!buffer) return { name, opening: await firstLineOf(file) };
  const bytes = new Blob([buffer], { type: "application/json" });
  try {
    return { name, bytes, document: JSON.parse(await textOf(bytes)) };
  } catch {
    return { name, bytes, opening: await firstLineOf(bytes) };
  }
}

/** @param {Upload} upload */
export const isReceipt = ({ document }) => document?.format === "fupan-receipt";

/** For a tournament's log. @param {Upload} upload */
export const isLogReceipt = ({ document }) => document?.format === "fupan-tournament-receipt";

/** @param {Upload} upload */
export const isArchive = ({ opening }) => opening?.format === "fupan-archive";
