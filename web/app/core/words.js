// A ruleset's names and sentences, filled in as docs/api.md describes under "Words".

import { getInHaste } from "./api.js";
import { language, localName, localReason, t } from "./i18n.js";

/** `{field}` or `{field:group}`. */
const BLANK = /\{(\w+)(?::(\w+))?\}/g;

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/** @param {string} path */
function inThisLanguage(path) {
  const key = `${language()} ${path}`;
  const fetching = fetched.get(key) ?? getInHaste(path);
  fetched.set(key, fetching);
  fetching.catch(() => fetched.get(key) === fetching && fetched.delete(key));
  return fetching;
}

/** @returns {Promise<any[]>} The items of `GET /v1/rulesets`. */
export const rulesets = async () => (await inThisLanguage("rulesets")).items;

/** @param {string} ruleset @param {(string | null | undefined)[]} names By seat. */
export async function wordsFor(ruleset, names = []) {
  return new Words((await inThisLanguage(`rulesets/${ruleset}/catalogue`)).texts, names);
}

/** In a subject, a field that is still to be chosen. It is written as an ellipsis. */
export const UNCHOSEN = Symbol("unchosen");

/** An identifier such as `dice_each`, for where no catalogue has words for it. @param {string} name */
export function plainWords(name) {
  const spaced = name.replace(/[_-]+/g, " ");
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

/** A catalogue need not name its teams. @param {Words} words @param {number} team From 0. */
export const teamName = (words, team) => words.texts[`team.${team}`] ?? t(`Team ${team + 1}`, `第 ${team + 1} 队`);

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

  /** @param {string} reason As it was logged. */
  reason(reason) {
    return this.say("page.reason", { text: localReason(reason) });
  }

  /** @param {{kind: string}} prompt */
  prompt(prompt) {
    return this.say(`prompt.${prompt.kind}`, prompt);
  }

  /** @param {{type: string}} move */
  move(move) {
    return this.say(`move.${move.type}`, move);
  }

  /**
   * One field of a move, worded as the move's sentence words it.
   * @param {{type: string} & Record<string, unknown>} move @param {string} field
   */
  valueIn(move, field) {
    const blanks = (this.texts[`move.${move.type}`] ?? "").matchAll(BLANK);
    const [, , group] = [...blanks].find(([, name]) => name === field) ?? [];
    return this.#phrase(move[field], group, move);
  }

  /** The name of a move's field or of an option. A catalogue need not have one. @param {string} name */
  field(name) {
    return this.texts[`field.${name}`] ?? plainWords(name);
  }

  /**
   * Text that the server wrote, with the names that this page uses in place of the server's.
   * @param {string} text @param {import("api").GameSeat[]} seats As the server gave them.
   */
  rename(text, seats) {
    const shown = new Map(seats.flatMap(({ seat, name }) => (name ? [[name, this.seat(seat)]] : [])));
    if (!shown.size) return text;
    const longestFirst = [...shown.keys()].sort((one, other) => other.length - one.length);
    const escaped = longestFirst.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
    // Safari 16 has no look-behind, so the letter before is checked by hand.
    const anyName = new RegExp(`(?:${escaped.join("|")})(?![A-Za-z])`, "g");
    let renamed = "";
    let copied = 0;
    for (let found; (found = anyName.exec(text));) {
      if (/[A-Za-z]/.test(text.charAt(found.index - 1))) {
        anyName.lastIndex = found.index + 1;
        continue;
      }
      renamed += text.slice(copied, found.index) + shown.get(found[0]);
      copied = anyName.lastIndex;
    }
    return renamed + text.slice(copied);
  }

  /** @param {string} part @param {any} subject @param {boolean} optional */
  #fill(part, subject, optional) {
    let absent = false;
    const filled = part.replace(BLANK, (_, name, group) => {
      const value = subject[name] ?? null;
      absent ||= value === null || value === false || (Array.isArray(value) && !value.length);
      return optional && absent ? "" : this.#phrase(value, group, subject);
    });
    return optional && absent ? "" : filled;
  }

  /** @param {any} value @param {string | undefined} group @param {any} subject @returns {string} */
  #phrase(value, group, subject) {
    if (value === UNCHOSEN) return "…";
    if (Array.isArray(value)) {
      const items = value.map((item) => this.#phrase(item, group, subject));
      return items.length ? items.join(this.say("list.separator")) : this.say("list.empty");
    }
    if (!group) return String(value);
    if (group === "seat" && typeof value === "number") return this.seat(value);
    return value && typeof value === "object" ? this.say(group, value) : this.say(`${group}.${value}`, subject);
  }
}
