// What a downloaded page carries: gzip, written in base64. The page is read as text, and is never run.

import { Unreadable } from "./findings.js";
import { MIB, textOf, tooLarge } from "./text.js";

export const LARGEST_ARCHIVE = 1024 * MIB;
const LARGEST_PAGE = 384 * MIB;
const FILE_TAG = /<script id="fupan-file" type="application\/gzip">/g;

const damaged = () =>
  new Unreadable(
    "The data in the page is damaged, or has been cut short. Download it again.",
    "页面中的数据已损坏或不完整，请重新下载。",
  );

/** @param {string} base64 */
function decoded(base64) {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return new Blob([bytes]);
}

/** @param {string} base64 @returns {Promise<Blob>} */
export async function unpack(base64) {
  if (typeof DecompressionStream === "undefined") {
    throw new Unreadable(
      "This browser is too old to open the data in the page. On an iPhone or a Mac, it takes Safari 16.4.",
      "此浏览器版本过旧，无法打开页面中的数据。iPhone 或 Mac 需要 Safari 16.4 或更新的版本。",
    );
  }
  try {
    const reader = decoded(base64).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
    const pieces = [];
    let size = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      size += piece.value.length;
      if (size > LARGEST_ARCHIVE) throw tooLarge(LARGEST_ARCHIVE);
      pieces.push(piece.value);
    }
    return new Blob(pieces);
  } catch (error) {
    throw error instanceof Unreadable ? error : damaged();
  }
}

/** The replay or the archive that a page holds. @param {Blob} page */
export async function fileInPage(page) {
  const text = await textOf(page, LARGEST_PAGE);
  const [tag, another] = text.matchAll(FILE_TAG);
  if (!tag) throw new Unreadable("It is a web page with no game in it.", "这个网页里没有对局。");
  if (another) {
    throw new Unreadable(
      "The page holds more than one file, so it could show one and have another checked.",
      "页面中含有不止一份文件，显示的和被校验的可能不是同一份。",
    );
  }
  const start = tag.index + tag[0].length;
  const end = text.indexOf("<", start);
  if (end < 0) throw damaged();
  return unpack(text.slice(start, end));
}
