// What this browser keeps. Where storage is refused or full, it lasts until the page is closed.

/** @type {Map<string, unknown>} */
const fallback = new Map();

/** @param {string} key @returns {any} */
export function recall(key) {
  if (fallback.has(key)) return fallback.get(key);
  try {
    return JSON.parse(localStorage.getItem(`fupan.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`fupan.${key}`, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}
