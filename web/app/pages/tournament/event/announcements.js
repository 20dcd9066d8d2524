// What the organisers have told the hall.

import { ask } from "../../../components/dialogs.js";
import { post } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { clockTime } from "../wording.js";
import { textField } from "./acts.js";

/** @typedef {import("./view.js").View} View */

const SHOWN = 2;

/** @param {View} view */
export function announce({ path }) {
  const text = textField(t("Announcement", "公告内容"), `announcement ${path}`);
  const effect = t("It appears at once on everybody's Event tab.", "公告会立即显示在所有人的“赛程”页上。");
  return ask(
    t("Make an announcement", "发布公告"),
    [h("p", {}, effect), text.element],
    t("Announce", "发布"),
    async () => {
      await post(`${path}/announcements`, { text: text.read() });
      text.sent();
    },
  );
}

/** The newest first. @param {View} view */
export function announcements(view) {
  const lines = [...view.tournament.announcements]
    .reverse()
    .map(({ seq, at, by, text }) =>
      h(
        "li",
        { key: seq },
        h("p", { class: "said", dir: "auto" }, text),
        h("p", { class: "soft small" }, `${view.organiserName(by)} · ${clockTime(at)}`),
      ),
    );
  if (!lines.length) return undefined;
  const earlier = lines.slice(SHOWN);
  return [
    h("h2", {}, t("Announcements", "公告")),
    h("ul", { class: "messages", "aria-live": "polite" }, lines.slice(0, SHOWN)),
    earlier.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, t(`Earlier (${earlier.length})`, `更早的公告（${earlier.length}）`)),
        h("ul", { class: "messages" }, earlier),
      ),
  ];
}
