// Adding people from a list: preview first, and then confirm.

import { action, toast } from "../dialogs.js";
import { post } from "../../core/api.js";
import { h, redraw, sleep, useStyles } from "../../core/dom.js";
import { explain } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { dropZone, pasteBox } from "./list-source.js";
import { encodingChoice, namesAndNotes } from "./preview.js";

useStyles(import.meta.url, "./importer.css");

/**
 * @typedef {import("api").RosterImport } Found
 * @typedef {object} Wording What the people in the list are called.
 * @property {string} title
 * @property {(count: number) => string} count
 * @property {(listed: number, added: number) => string} tally
 */

/**
 * @typedef {object} Draft
 * @property {Blob} bytes
 * @property {string} [fileName] Missing for pasted text, whose encoding is known.
 * @property {string} [encoding] By default the server guesses.
 */

const TYPING_PAUSE_MS = 250;
/** The server reads nothing larger. */
const LARGEST_MB = 2;

export class Importer {
  #path;
  #wording;
  #imported;
  #paste = pasteBox((text) => this.#takeText(text));
  #status = h("p", { role: "status" });
  #refusal = h("p", { class: "bad", role: "alert" });
  #details = h("div", { class: "stack" });
  /** Aborted when the draft is replaced, so that a slow answer about it is never shown. */
  #current = new AbortController();

  /**
   * @param {string} path The class's or the tournament's. @param {Wording} wording
   * @param {() => Promise<void>} imported @param {AbortSignal} signal
   */
  constructor(path, wording, imported, signal) {
    this.#wording = wording;
    this.#path = path;
    this.#imported = imported;
    const { title } = wording;
    const zone = dropZone((file) => this.#takeFile(file), signal);
    this.element = h(
      "section",
      { class: "importer panel stack", "aria-label": title },
      h("h2", {}, title),
      h("div", { class: "sources" }, zone, this.#paste.element),
      h("div", { class: "preview" }, this.#status, this.#refusal, this.#details),
    );
  }

  #supersede() {
    this.#current.abort();
    this.#current = new AbortController();
    this.#details.querySelector("button")?.setAttribute("disabled", "");
    return this.#current.signal;
  }

  /** @param {string} status @param {string} refusal @param {import("../../core/dom.js").Child[]} details */
  #show(status = "", refusal = "", ...details) {
    this.#status.textContent = status;
    this.#refusal.textContent = refusal;
    redraw(this.#details, ...details);
  }

  /** @param {string} text */
  async #takeText(text) {
    const stale = this.#supersede();
    if (!text.trim()) return this.#show();
    await sleep(TYPING_PAUSE_MS, stale);
    if (!stale.aborted) await this.#preview({ bytes: new Blob([text]), encoding: "UTF-8" });
  }

  /** @param {File} file */
  async #takeFile(file) {
    const stale = this.#supersede();
    this.#paste.clear();
    // A copy, so that what is confirmed is what was previewed, even if the file is saved again meanwhile.
    const copy = file.size <= LARGEST_MB * 2 ** 20 && (await file.arrayBuffer().catch(() => undefined));
    if (stale.aborted) return;
    const unreadable = t(
      `${file.name} cannot be read. A list is a file of at most ${LARGEST_MB} MB.`,
      `无法读取 ${file.name}。名单文件不能超过 ${LARGEST_MB} MB。`,
    );
    if (copy) await this.#preview({ bytes: new Blob([copy]), fileName: file.name });
    else this.#show("", unreadable);
    this.#refusal.parentElement?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Draft} draft */
  async #preview(draft) {
    const stale = this.#supersede();
    const { bytes, fileName, encoding } = draft;
    /** @param {string | undefined} chosen */
    const reread = (chosen) => this.#preview({ ...draft, encoding: chosen });
    try {
      /** @type {Found} */
      const found = await post(`${this.#path}/roster`, bytes, { preview: true, encoding });
      if (stale.aborted) return;
      const choice = fileName && found.encoding && encodingChoice(found.encoding, found.other_encodings, reread);
      const foot = h("div", { class: "row spread" }, this.#confirmButton(draft, found), choice);
      const { people } = found;
      const tally = this.#wording.tally(people.length, found.added);
      this.#show(`${fileName ? `${fileName} · ` : ""}${tally}`, "", namesAndNotes(people, found.notes), foot);
    } catch (error) {
      if (!stale.aborted) this.#show(fileName, explain(error), fileName && encodingChoice(encoding, [], reread));
    }
  }

  /** Offered even if nobody is new, since the list may give them numbers. @param {Draft} draft @param {Found} found */
  #confirmButton({ bytes, encoding }, found) {
    const onclick = action(async () => {
      try {
        /** @type {Found} */
        const { added } = await post(`${this.#path}/roster`, bytes, { encoding });
        this.#paste.clear();
        this.#show();
        toast(
          added
            ? t(`Added ${this.#wording.count(added)}.`, `已添加 ${this.#wording.count(added)}。`)
            : t("The list is up to date.", "名单已更新。"),
        );
        await this.#imported();
      } catch (error) {
        this.#refusal.textContent = explain(error);
      }
    });
    const count = this.#wording.count(found.added);
    const label = found.added ? t(`Add ${count}`, `添加 ${count}`) : t("Update the list", "更新名单");
    return h("button", { class: "button primary", key: "confirm", onclick }, label);
  }
}
