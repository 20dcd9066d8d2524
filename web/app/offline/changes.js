// One JSON value, told as a change to another. `src/html/changes.rs` writes these.

/**
 * Neither argument is altered, and what did not change is shared.
 * @param {any} old
 * @param {any} change Null for none; `[value]`; `[start, count, ...items]` to splice a list; or changes by key or index.
 * @returns {any}
 */
export function changed(old, change) {
  if (change === null) return old;
  if (Array.isArray(change)) {
    const [start, count, ...items] = change;
    return change.length === 1 ? change[0] : [...old.slice(0, start), ...items, ...old.slice(start + count)];
  }
  /** @type {(value: unknown, key: string | number) => unknown} */
  const within = (value, key) => (Object.hasOwn(change, key) ? changed(value, change[key]) : value);
  if (Array.isArray(old)) return old.map(within);
  return Object.fromEntries(Object.entries(old).map(([key, value]) => [key, within(value, key)]));
}

/** Whether `part` says nothing that `whole` does not: it may only leave things out, or blank them. @type {(part: any, whole: any) => boolean} */
export function onlyHides(part, whole) {
  if (part === null || part === whole) return true;
  if (typeof part !== "object" || typeof whole !== "object" || whole === null) return false;
  if (Array.isArray(part) !== Array.isArray(whole)) return false;
  if (!Array.isArray(part)) return Object.entries(part).every(([key, value]) => onlyHides(value, whole[key]));
  let matched = 0;
  for (const item of whole) if (matched < part.length && onlyHides(part[matched], item)) matched++;
  return matched === part.length;
}
