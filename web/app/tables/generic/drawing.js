// A position as the server draws it in text.

import { getText } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { pollUntil } from "../../core/poll.js";

const RETRY_MS = 1000;
/** In a terminal, which is what drawings are made for, these take two columns. */
const WIDE = /([\p{Script=Han}\u3000-\u30ff\uff01-\uff60])/gu;

/** @param {import("../table.js").Source} source @param {import("api").Position} position */
export async function fetchDrawing({ game, link, drawing, signal }, position) {
  if (drawing !== undefined) return (typeof drawing === "string" ? drawing : drawing(position)).trimEnd();
  const query = { at: position.seq, as: position.viewer, link };
  const schedule = { signal, intervalMs: RETRY_MS, whileHidden: true };
  const page = await pollUntil((run) => getText(`games/${game.id}`, query, run.signal), schedule);
  const hasPrompt = position.waiting_for.some((seat) => seat === position.viewer);
  return drawingIn(page, hasPrompt);
}

/**
 * The page is paragraphs: a title, the drawing, the latest sentences and, for a viewer who is awaited, the prompt.
 * Only the drawing can have a blank line in it, so it is found by counting from both ends.
 * @param {string} page @param {boolean} hasPrompt
 */
function drawingIn(page, hasPrompt) {
  const paragraphs = page.split("\n\n");
  const following = hasPrompt ? 2 : 1;
  return paragraphs.slice(1, -following).join("\n\n").trimEnd();
}

/** Its size in characters lets the styles make it as large as will fit. @param {string} drawing */
export function drawingElement(drawing) {
  const lines = drawing.split("\n");
  const columns = Math.max(1, ...lines.map((line) => line.replace(WIDE, "xx").length));
  const style = { "--columns": columns, "--rows": lines.length };
  // Splitting on a group puts the wide characters at the odd places. Few fonts make them exactly two columns wide.
  const parts = drawing.split(WIDE).map((part, place) => (place % 2 ? h("span", { class: "wide" }, part) : part));
  // It can take the focus so that a keyboard can scroll it.
  return h("pre", { role: "group", "aria-label": t("The position", "局面"), tabindex: 0, style }, parts);
}
