// What this browser keeps. Where storage is refused or full, it lasts until the page is closed.

/** @param {() => Storage} area Even naming it may be refused. */
function store(area) {
  /** @type {Map<string, unknown>} */
  const fallback = new Map();
  return {
    /** @param {string} key @returns {any} */
    recall(key) {
      if (fallback.has(key)) return fallback.get(key);
      try {
        return JSON.parse(area().getItem(`fupan.${key}`) ?? "null");
      } catch {
        return null;
      }
    },
    /** @param {string} key @param {unknown} value */
    remember(key, value) {
      try {
        area().setItem(`fupan.${key}`, JSON.stringify(value));
        fallback.delete(key);
      } catch {
        fallback.set(key, value);
      }
    },
  };
}

export const { recall, remember } = store(() => localStorage);

export const { recall: recallInTab, remember: rememberInTab } = store(() => sessionStorage);
