// What the checks find. Each text is kept in both languages, so a change of language needs no second check.

/**
 * @typedef {{en: string, zh: string}} Text
 *
 * @typedef {object} Finding
 * @property {string} check
 * @property {"passed" | "failed" | "noted" | "skipped"} result `noted` is no fault, but the reader must not miss it.
 * @property {Text} text
 * @property {number} [entry] The one at fault.
 * @property {boolean} [isGap] A check that was due could not be made, so the file cannot be called sound.
 *
 * @typedef {"sound" | "unsound" | "incomplete" | "unreadable"} Verdict
 */

const MOST_LISTED = 12;
/** They move a cursor, break a line or reverse the text around them. */
const STEERING = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** @type {(en: string, zh: string) => Text} */
export const both = (en, zh) => ({ en, zh });

/** With whatever could steer the display spelled out. @param {string} text */
export const printable = (text) =>
  text.replace(STEERING, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Something from a file, fit to go in a sentence. Writing that runs leftwards stays within it. @param {unknown} value */
export const quoted = (value) => `\u2068${printable(String(value).slice(0, 200))}\u2069`;

/** Such as "steps 4, 7". @param {number[]} entries */
export function steps(entries) {
  const listed = entries.slice(0, MOST_LISTED);
  const rest = entries.length - listed.length;
  return both(
    `${entries.length === 1 ? "step" : "steps"} ${listed.join(", ")}${rest ? ` and ${rest} more` : ""}`,
    `第 ${listed.join("、")} 步${rest ? `等共 ${entries.length} 步` : ""}`,
  );
}

class Trouble extends Error {
  /** @param {string} en @param {string} zh */
  constructor(en, zh) {
    super(en);
    this.text = both(en, zh);
  }
}

/** The file is not what its seed and signatures say that it must be. */
export class Unsound extends Trouble {
  /** @type {number | undefined} */
  entry;
}

/** This checker cannot tell. */
export class Unsupported extends Trouble {}

/** It is no file of a kind that can be checked. */
export class Unreadable extends Trouble {}

/** @param {unknown} holds @param {string} en @param {string} zh @returns {asserts holds} */
export function demand(holds, en, zh) {
  if (!holds) throw new Unsound(en, zh);
}

/** @param {unknown} holds @returns {asserts holds} */
export function demandWellFormed(holds) {
  if (!holds) throw malformed();
}

/** @param {number} version @param {number} latest */
export function demandKnownVersion(version, latest) {
  demandWellFormed(Number.isInteger(version) && version >= 1);
  if (version <= latest) return;
  throw new Unsupported(
    "It is of a later format than this checker knows. That does not mean that it was altered.",
    "它的格式比本校验器更新。这不代表文件被改动过。",
  );
}

const malformed = () => new Unsound("Part of the file is missing or malformed.", "文件有内容缺失，或格式不对。");

/** A file may hold anything, so a field of the wrong type is a fault like another. @param {unknown} error */
const asTrouble = (error) => (error instanceof TypeError || error instanceof RangeError ? malformed() : error);

/** Lays any fault at this entry. @template T @param {number} entry @param {() => T} work */
export function atEntry(entry, work) {
  try {
    return work();
  } catch (error) {
    const trouble = asTrouble(error);
    if (trouble instanceof Unsound) trouble.entry = entry;
    throw trouble;
  }
}

/** @type {(check: string, en: string, zh: string) => Finding} */
export const passed = (check, en, zh) => ({ check, result: "passed", text: both(en, zh) });

/** @type {typeof passed} */
export const failed = (check, en, zh) => ({ check, result: "failed", text: both(en, zh) });

/** @type {typeof passed} */
export const noted = (check, en, zh) => ({ check, result: "noted", text: both(en, zh) });

/** For what this checker never sets out to check. @type {typeof passed} */
export const skipped = (check, en, zh) => ({ check, result: "skipped", text: both(en, zh) });

/** @type {typeof passed} */
export const gap = (check, en, zh) => ({ ...noted(check, en, zh), isGap: true });

/** What a check found that ended in `error`. @param {string} check @param {unknown} error @returns {Finding} */
export function findingOf(check, error) {
  const trouble = asTrouble(error);
  if (trouble instanceof Unsupported) return gap(check, trouble.text.en, trouble.text.zh);
  if (!(trouble instanceof Unsound)) throw trouble;
  const { entry, text } = trouble;
  if (entry === undefined) return failed(check, text.en, text.zh);
  return { ...failed(check, `Step ${entry}: ${text.en}`, `第 ${entry} 步：${text.zh}`), entry };
}

/** @param {string} check @param {() => Finding[] | Promise<Finding[]>} work */
export async function attempt(check, work) {
  try {
    return await work();
  } catch (error) {
    return [findingOf(check, error)];
  }
}

/** For a check that has nothing to say unless it fails. @param {string} check @param {() => unknown} work */
export const faultsOf = (check, work) =>
  attempt(check, async () => {
    await work();
    return [];
  });

/** @param {Finding[]} findings */
export const hasFailure = (findings) => findings.some(({ result }) => result === "failed");

/** @param {Finding[]} findings @returns {Verdict} */
export function verdictOf(findings) {
  if (hasFailure(findings)) return "unsound";
  return findings.some(({ isGap }) => isGap) ? "incomplete" : "sound";
}
