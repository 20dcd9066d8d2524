// Reading the files that the user hands over.

/**
 * @typedef {object} Upload
 * @property {string} name
 * @property {Blob} [bytes] Exactly the file's. Missing if it is too large or cannot be opened.
 * @property {any} [document] Whatever JSON it holds. Nothing about its shape is known.
 */

/** The verifier reads nothing larger. */
const LARGEST_BYTES = 64 * 2 ** 20;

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

/** @param {File} file @returns {Promise<Upload>} */
export async function readUpload(file) {
  const { name, size } = file;
  const buffer = size <= LARGEST_BYTES && (await file.arrayBuffer().catch(() => undefined));
  if (!buffer) return { name };
  const bytes = new Blob([buffer], { type: "application/json" });
  try {
    return { name, bytes, document: JSON.parse(await textOf(bytes)) };
  } catch {
    return { name, bytes };
  }
}

/** @param {Upload} upload */
export const isReceipt = ({ document }) => document?.format === "fupan-receipt";
