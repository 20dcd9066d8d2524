// What has happened, in words.

import { h, useStyles } from "../core/dom.js";
import { t } from "../core/i18n.js";

useStyles(import.meta.url, "./log.css");

/** A long game's log would slow the page. */
const LINES_KEPT = 400;
const NEAR_THE_END_PX = 40;

export class Log extends HTMLElement {
  /** The step that the last line asked to take back. @type {number | undefined} */
  #takebackOf;

  connectedCallback() {
    Object.assign(this, { role: "log", ariaLabel: t("What has happened", "对局记录"), tabIndex: 0 });
  }

  /** @param {import("api").Event[]} events @param {import("../core/words.js").Words} words */
  add(events, words) {
    const following = this.scrollHeight - this.scrollTop - this.clientHeight < NEAR_THE_END_PX;
    for (const { happenings, reason } of events.slice(-LINES_KEPT)) {
      for (const it of happenings) this.append(h("p", { "data-type": it.type }, this.#sentence(it, words)));
      if (reason) this.append(h("p", {}, words.reason(reason)));
    }
    while (this.childElementCount > LINES_KEPT) this.firstElementChild?.remove();
    if (following) this.scrollTop = this.scrollHeight;
  }

  /** Asking for a takeback and agreeing to one are logged alike. @param {any} happening @param {import("../core/words.js").Words} words */
  #sentence(happening, words) {
    const isAgreement = happening.type === "takeback_asked" && this.#takebackOf === happening.seq;
    this.#takebackOf = happening.type === "takeback_asked" ? happening.seq : undefined;
    if (!isAgreement) return words.happening(happening);
    const name = words.seat(happening.seat);
    return t(`${name} agrees to the takeback.`, `${name}同意悔棋。`);
  }
}

customElements.define("fupan-log", Log);
