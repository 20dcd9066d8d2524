// Reading JSON as the format requires.

import { Unreadable, quoted } from "./findings.js";

const DEEPEST = 32;
const MOST_VALUES = 2_000_000;
/** A string, with the colon that makes it a key; a bracket; or a comma. A string left open runs to the end. */
const TOKEN = /("[^"\\]*(?:\\[^][^"\\]*)*"?)(\s*:)?|[{}[\],]/g;

/** A repeated key is refused, since a person could read one value while a program acts on the other. @param {string} text */
function checkStructure(text) {
  /** The keys so far of each object or array that is open. @type {Set<string>[]} */
  const open = [];
  let values = 0;
  for (const [token, string, colon] of text.matchAll(TOKEN)) {
    if (colon) {
      const key = string.includes("\\") ? JSON.parse(string) : string.slice(1, -1);
      if (open.at(-1)?.has(key))
        throw new Unreadable(`The key ${quoted(key)} is repeated.`, `键 ${quoted(key)} 重复了。`);
      open.at(-1)?.add(key);
    }
    if (token === "{" || token === "[") open.push(new Set());
    if (token === "}" || token === "]") open.pop();
    if (token === "{" || token === "[" || token === ",") values++;
    if (open.length > DEEPEST || values > MOST_VALUES) {
      throw new Unreadable(
        `It has more than ${DEEPEST} levels of nesting, or more than ${MOST_VALUES} values.`,
        `嵌套超过 ${DEEPEST} 层，或含有超过 ${MOST_VALUES} 个值。`,
      );
    }
  }
}

/** Nothing is known of the shape of what it gives. @param {string} text @returns {any} */
export function readJson(text) {
  try {
    checkStructure(text);
    return JSON.parse(text);
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable("It is not JSON, or it has been cut short.", "这不是 JSON，或者内容不完整。");
  }
}
