// Every step of a game in words, from the checked file alone.

import { printable } from "../checker/findings.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { tell } from "../pages/replay/sentences.js";
import { wordsOf } from "./contents.js";
import { eventsOf } from "./recording.js";

/** A long game is listed a stretch at a time, which keeps the page quick. */
const STRETCH = 500;

/** Of a game that this page has no words for, it lists the happenings as they are. @param {import("../checker/record.js").Replay} replay */
export function story(replay) {
  const words = wordsOf(replay);
  const untold = eventsOf(replay);
  const list = h("ol", { start: 0 });
  const more = h("button", { class: "button small", onclick: tellMore }, t("Later steps", "之后的记录"));
  function tellMore() {
    const lines = untold.splice(0, STRETCH).map((it) => (words ? tell(it, words) : JSON.stringify(it.happenings)));
    list.append(...lines.map((line) => h("li", {}, printable(line))));
    more.hidden = !untold.length;
  }
  tellMore();
  const title = t("Every step, as the checked file has it", "经过校验的文件中的每一步");
  return h("details", { class: "panel story" }, h("summary", {}, title), list, more);
}
