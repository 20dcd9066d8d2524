// Adding people from a list: preview first, and then confirm.

import { action, toast } from "../dialogs.js";
import { post } from "../../core/api.js";
import { h, redraw, sleep, useStyles } from "../../core/dom.js";
import { explain, isRefusal } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { asQuery, columnMenus, encodingMenu, sheetMenu } from "./choices.js";
import { dropZone, pasteBox } from "./list-source.js";
import { namesAndNotes } from "./preview.js";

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
 * @property {import("./choices.js").Choices} choices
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
    const scrolled = this.#details.querySelector(".found")?.scrollTop;
    redraw(this.#details, ...details);
    this.#details.querySelector(".found")?.scrollTo({ top: scrolled });
  }

  /** @param {string} text */
  async #takeText(text) {
    const stale = this.#supersede();
    if (!text.trim()) return this.#show();
    await sleep(TYPING_PAUSE_MS, stale);
    if (!stale.aborted) await this.#preview({ bytes: new Blob([text]), choices: { encoding: "UTF-8" } });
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
    if (copy) await this.#preview({ bytes: new Blob([copy]), fileName: file.name, choices: {} });
    else this.#show("", unreadable);
    this.#refusal.parentElement?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Draft} draft */
  async #preview(draft) {
    const stale = this.#supersede();
    const { fileName } = draft;
    try {
      const found = await this.#send(draft, { preview: true });
      if (stale.aborted) return;
      const foot = h("div", { class: "row" }, this.#confirmButton(draft, found));
      const tally = this.#wording.tally(found.people.length, found.added);
      this.#show(`${fileName ? `${fileName} · ` : ""}${tally}`, "", this.#corrections(draft, found), foot);
    } catch (error) {
      // Other choices may mend a refused list. If there are none, the refusal says all there is to say.
      const isMendable = isRefusal(error, "invalid_roster", "limit_reached") && !stale.aborted;
      const outline = isMendable && (await this.#send(draft, { outline: true }).catch(() => undefined));
      if (!stale.aborted) this.#show(fileName, explain(error), outline && this.#corrections(draft, outline));
    }
  }

  /** @param {Draft} draft @param {{preview?: boolean, outline?: boolean}} mode @returns {Promise<Found>} */
  #send({ bytes, choices }, mode = {}) {
    return post(`${this.#path}/roster`, bytes, { ...asQuery(choices), ...mode });
  }

  /** @param {Draft} draft @param {Found} found */
  #corrections(draft, found) {
    // Choices add up here, since a second can be made before the first is answered.
    /** @type {Draft["choices"]} */
    let choices = { ...draft.choices, sheet: found.sheet ?? undefined };
    /** @type {import("./choices.js").Choose} */
    const choose = (change) => {
      choices = change(choices);
      return this.#preview({ ...draft, choices });
    };
    const menus = [sheetMenu(found, choose), columnMenus(found, choose), draft.fileName && encodingMenu(found, choose)];
    return [
      namesAndNotes(found, (cell, ticked) => choose((old) => ({ ...old, ticks: { ...old.ticks, [cell]: ticked } }))),
      h("div", { class: "choices small" }, menus),
    ];
  }

  /** Offered even if nobody is new, since the list may give them numbers. @param {Draft} draft @param {Found} found */
  #confirmButton(draft, found) {
    const onclick = action(async () => {
      try {
        const { added } = await this.#send(draft);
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
