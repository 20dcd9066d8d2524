// Telling what kind each file is, and checking it. This is the slow part, and needs no key.

import { checkArchive } from "./archive.js";
import { Unreadable, both } from "./findings.js";
import { readJson } from "./json.js";
import { LARGEST_ARCHIVE, fileInPage } from "./packed.js";
import { checkReceipt, isReceipt } from "./receipts.js";
import { checkReplay } from "./replay.js";
import { LARGEST_REPLAY, openingOf, textOf, tooLarge } from "./text.js";

/**
 * @typedef {{kind: "unreadable", why: import("./findings.js").Text}} UnreadableReport
 * @typedef {import("./replay.js").ReplayReport | import("./archive.js").ArchiveReport
 *   | import("./receipts.js").ReceiptReport | UnreadableReport} Report
 *
 * @typedef {object} Exhibit A file that has been checked.
 * @property {string} name
 * @property {Blob} file For a page, the file that it held.
 * @property {boolean} [isFromPage]
 * @property {Report} report
 * @property {import("./record.js").Replay} [replay]
 */

/** @param {string} opening */
function isArchive(opening) {
  try {
    return JSON.parse(opening.split("\n", 1)[0]).format === "fupan-archive";
  } catch {
    return false;
  }
}

/** @param {string} name @param {Blob} file @param {(games: number) => void} onProgress @returns {Promise<Exhibit>} */
async function examineFile(name, file, onProgress) {
  if (isArchive(await openingOf(file))) {
    if (file.size > LARGEST_ARCHIVE) throw tooLarge(LARGEST_ARCHIVE);
    return { name, file, report: await checkArchive(file, onProgress) };
  }
  const document = readJson(await textOf(file, LARGEST_REPLAY));
  if (isReceipt(document)) return { name, file, report: await checkReceipt(document) };
  // A replay whose `format` was changed is an unsound replay, and not some other kind of file.
  if (document?.format === "fupan-replay" || (document?.header && document.entries)) {
    return { name, file, replay: document, report: await checkReplay(document, new Map()) };
  }
  throw new Unreadable("It is not a replay, an archive or a receipt of Fupan's.", "这不是复盘的棋谱、存档或回执。");
}

/** @param {string} name @param {unknown} error @returns {Exhibit} */
export function unreadable(name, error) {
  if (!(error instanceof Unreadable || error instanceof DOMException)) throw error;
  const why = error instanceof Unreadable ? error.text : both("It could not be opened.", "无法打开。");
  return { name, file: new Blob(), report: { kind: "unreadable", why } };
}

/**
 * @param {string} name @param {Blob} file @param {(games: number) => void} onProgress For an archive.
 * @returns {Promise<Exhibit>}
 */
export async function examine(name, file, onProgress = () => {}) {
  try {
    const isFromPage = (await openingOf(file)).startsWith("<");
    return { ...(await examineFile(name, isFromPage ? await fileInPage(file) : file, onProgress)), isFromPage };
  } catch (error) {
    return unreadable(name, error);
  }
}

/** A fork's cards can be followed only beside the game that it came from. @param {Exhibit[]} exhibits */
export async function examineForks(exhibits) {
  /** @type {import("./dice.js").Others} */
  const others = new Map();
  for (const { report, replay } of exhibits) {
    if (replay && report.kind === "replay" && report.game) others.set(replay.header.id, replay);
  }
  for (const exhibit of exhibits) {
    if (exhibit.replay?.header?.fork) exhibit.report = await checkReplay(exhibit.replay, others);
  }
}
