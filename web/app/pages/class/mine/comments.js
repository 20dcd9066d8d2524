// What the teacher has said about a pupil's games.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { embargoNote, reviewOf, section } from "./games.js";

/** @typedef {import("api").Comment} Comment */

/**
 * The thread that was last written in comes first.
 * @param {string} classId @param {Comment[]} comments Oldest first. @param {import("./games.js").WorkItem[]} work
 */
export function commentThreads(classId, comments, work) {
  /** @type {Map<string, Comment[]>} */
  const threads = new Map();
  for (const comment of [...comments].reverse()) {
    const id = comment.reply_to ?? comment.id;
    threads.set(id, [comment, ...(threads.get(id) ?? [])]);
  }
  const items = [...threads.values()].map((all) => {
    const about = work.find(({ game }) => game === all[0].game);
    return about && thread(classId, all, about);
  });
  return items.length > 0 && section(t("From your teacher", "老师的评语"), h("ul", {}, items));
}

/** @param {string} classId @param {Comment[]} comments @param {import("./games.js").WorkItem} work */
function thread(classId, comments, work) {
  const [{ id, seq }] = comments;
  const label = t(`See step ${seq} and reply`, `查看第 ${seq} 步并回复`);
  return h(
    "li",
    { class: "thread panel stack", key: `thread ${id}` },
    h("h3", {}, work.title),
    comments.map(({ author_name, text, reply_to }) =>
      h(
        "p",
        { class: reply_to && "reply" },
        h("b", { class: "soft small" }, author_name ?? t("Teacher", "老师")),
        text,
      ),
    ),
    work.outcome
      ? h("a", { key: id, href: `${reviewOf(classId, work)}?at=${seq}` }, label)
      : h("span", { class: "soft small" }, embargoNote()),
  );
}
