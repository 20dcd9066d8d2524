// A ruleset's names and sentences, filled in as docs/api.md describes under "Words".

import { get } from "./api.js";
import { language, localName } from "./i18n.js";

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/** @param {string} path */
function inThisLanguage(path) {
  const key = `${language()} ${path}`;
  if (!fetched.has(key)) fetched.set(key, get(path));
  return fetched.get(key);
}

/** @returns {Promise<any[]>} The items of `GET /v1/rulesets`. */
export const rulesets = async () => (await inThisLanguage("rulesets")).items;

/** @param {string} ruleset @param {(string | null | undefined)[]} names By seat. */
export async function wordsFor(ruleset, names = []) {
  return new Words((await inThisLanguage(`rulesets/${ruleset}/catalogue`)).texts, names);
}

export class Words {
  /** @param {Record<string, string>} texts @param {(string | null | undefined)[]} names */
  constructor(texts, names) {
    this.texts = texts;
    this.names = names;
  }

  /** The text at `key`, its blanks filled from `subject`. @param {string} key @param {any} subject @returns {string} */
  say(key, subject = {}) {
    const parts = (this.texts[key] ?? key).split(/[[\]]/);
    return parts.map((part, place) => this.#fill(part, subject, place % 2 === 1)).join("");
  }

  /** @param {number} seat @returns {string} */
  seat(seat) {
    const name = this.names[seat];
    return name ? localName(name) : this.say(seat < this.names.length ? "seat.unnamed" : "seat.computer", { seat });
  }

  /** @param {{type: string}} happening */
  happening(happening) {
    return this.say(`happening.${happening.type}`, happening);
  }

  /** @param {{kind: string}} prompt */
  prompt(prompt) {
    return this.say(`prompt.${prompt.kind}`, prompt);
  }

  /** @param {{type: string}} move */
  move(move) {
    return this.say(`move.${move.type}`, move);
  }

  /** @param {string} part @param {any} subject @param {boolean} optional */
  #fill(part, subject, optional) {
    let absent = false;
    const filled = part.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, group) => {
      const value = subject[name] ?? null;
      absent ||= value === null || value === false || (Array.isArray(value) && !value.length);
      return optional && absent ? "" : this.#phrase(value, group, subject);
    });
    return optional && absent ? "" : filled;
  }

  /** @param {any} value @param {string | undefined} group @param {any} subject @returns {string} */
  #phrase(value, group, subject) {
    if (Array.isArray(value)) {
      const items = value.map((item) => this.#phrase(item, group, subject));
      return items.length ? items.join(this.say("list.separator")) : this.say("list.empty");
    }
    if (!group) return String(value);
    if (group === "seat" && typeof value === "number") return this.seat(value);
    return value && typeof value === "object" ? this.say(group, value) : this.say(`${group}.${value}`, subject);
  }
}
