// What has happened, in words.

import { h, useStyles } from "../core/dom.js";
import { t } from "../core/i18n.js";

useStyles(import.meta.url, "./log.css");

/** A long game's log would slow the page. */
const LINES_KEPT = 400;
const NEAR_THE_END_PX = 40;

export class Log extends HTMLElement {
  connectedCallback() {
    Object.assign(this, { role: "log", ariaLabel: t("What has happened", "对局记录"), tabIndex: 0 });
  }

  /** @param {import("api").Event[]} events @param {import("../core/words.js").Words} words */
  add(events, words) {
    const following = this.scrollHeight - this.scrollTop - this.clientHeight < NEAR_THE_END_PX;
    for (const { happenings, reason } of events.slice(-LINES_KEPT)) {
      for (const it of happenings) this.append(h("p", { "data-type": it.type }, words.happening(it)));
      if (reason) this.append(h("p", {}, words.reason(reason)));
    }
    while (this.childElementCount > LINES_KEPT) this.firstElementChild?.remove();
    if (following) this.scrollTop = this.scrollHeight;
  }
}

customElements.define("fupan-log", Log);
