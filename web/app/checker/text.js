// The text of a file, as editors and shells save it: UTF-8, or UTF-16 with a byte-order mark.

import { Unreadable } from "./findings.js";

export const MIB = 2 ** 20;
export const LARGEST_REPLAY = 64 * MIB;

/** @param {number} bytes */
export const tooLarge = (bytes) =>
  new Unreadable(`It is over the limit of ${bytes / MIB} MiB.`, `超过了 ${bytes / MIB} MiB 的上限。`);

/** @param {Blob} file */
async function encodingOf(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/** @param {Blob} file */
async function* piecesOf(file) {
  const decoder = new TextDecoder(await encodingOf(file), { fatal: true });
  for (let start = 0; start < file.size; start += MIB) {
    const bytes = await file.slice(start, start + MIB).arrayBuffer();
    try {
      yield decoder.decode(bytes, { stream: start + MIB < file.size });
    } catch {
      throw new Unreadable("It is not text in UTF-8 or UTF-16.", "这不是 UTF-8 或 UTF-16 文本。");
    }
  }
}

/** Enough of it to tell what kind of file it is. @param {Blob} file */
export async function openingOf(file) {
  const { value = "" } = await piecesOf(file).next();
  return value.trimStart();
}

/** @param {Blob} file @param {number} largest In bytes. */
export async function textOf(file, largest) {
  if (file.size > largest) throw tooLarge(largest);
  let text = "";
  for await (const piece of piecesOf(file)) text += piece;
  return text;
}

/** Only one is in memory at a time, with its number from 1. Blank ones are left out. @param {Blob} file */
export async function* linesOf(file) {
  let number = 0;
  let unfinished = "";
  for await (const piece of piecesOf(file)) {
    const [first, ...later] = piece.split("\n");
    const lines = [unfinished + first, ...later];
    if (lines[0].length > LARGEST_REPLAY) throw tooLarge(LARGEST_REPLAY);
    unfinished = lines.pop() ?? "";
    for (const text of lines) {
      number++;
      if (text.trim()) yield { number, text };
    }
  }
  if (unfinished.trim()) yield { number: number + 1, text: unfinished };
}
