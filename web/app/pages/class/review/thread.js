// A comment, its replies, and what may be done to each.

import { action, ask } from "../../../components/dialogs.js";
import { patch, post, remove } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { keepDraft } from "../../../core/drafts.js";
import { t } from "../../../core/i18n.js";
import { me } from "../../../core/session.js";
import { when } from "../queue/work.js";
import { Composer } from "./composer.js";

/**
 * @typedef {import("api").Comment} Comment
 * @typedef {import("./comments.js").Comments} Comments
 */

/** @type {(label: string, key: string, work: () => unknown) => HTMLElement} */
const tool = (label, key, work) =>
  h("button", { class: "button quiet small", type: "button", key, onclick: action(work) }, label);

/** @param {Comments} panel @param {Comment} first @param {Comment[]} replies */
export function thread(panel, first, replies) {
  const { id, seq, shared } = first;
  const reply = new Composer({
    key: `reply ${id}`,
    label: t("Write a reply", "写回复"),
    verb: t("Reply", "回复"),
    save: (text) => post(panel.path, { reply_to: id, text }),
    saved: () => panel.refresh(),
  });
  /** The button is for the keyboard. A pointer can take the words too. @param {Event} event */
  const visit = ({ target }) => {
    const onWords = target instanceof Element && target.matches(".words") && getSelection()?.isCollapsed;
    if (onWords) panel.visit?.(seq);
  };
  const step = t(`Step ${seq}`, `第 ${seq} 步`);
  return h(
    "li",
    { class: shared ? "thread" : "thread private", key: id, "data-step": seq, onclick: visit },
    h(
      "div",
      { class: "row spread" },
      panel.visit
        ? h("button", { class: "pin", key: `pin ${id}`, onclick: () => panel.visit?.(seq) }, step)
        : h("strong", {}, step),
      panel.teaching &&
        h("span", { class: "badge" }, shared ? t("Shared", "学生可见") : t("Teachers only", "仅教师可见")),
    ),
    [first, ...replies].map((it) => (panel.editing.has(it.id) ? editor(panel, it) : message(panel, it))),
    reply.element,
  );
}

/** @param {Comments} panel @param {Comment} comment */
function message(panel, comment) {
  const { id, author, author_name, text, shared, reply_to, created_at, edited_at } = comment;
  const own = author === me()?.id;
  const toggleSharing = () => patch(`${panel.path}/${id}`, { shared: !shared }).then(() => panel.refresh());
  const sharing = shared ? t("Make private", "设为仅教师可见") : t("Share", "给学生看");
  const notes = [when(created_at), edited_at && t("edited", "已修改")].filter(Boolean);
  return h(
    "div",
    { class: reply_to ? "message reply" : "message", key: `message ${id}` },
    h(
      "p",
      { class: "small" },
      h("strong", {}, author_name ?? t("A former teacher", "原任课教师")),
      h("span", { class: "soft" }, ` · ${notes.join(" · ")}`),
    ),
    h("p", { class: "words" }, text),
    h(
      "div",
      { class: "tools" },
      own && tool(t("Edit", "修改"), `edit ${id}`, () => panel.setEditing(id, true)),
      own && !reply_to && tool(sharing, `share ${id}`, toggleSharing),
      (own || panel.teaching) && tool(t("Delete", "删除"), `delete ${id}`, () => confirmDeletion(panel, comment)),
    ),
  );
}

/** Its box has the key of the Edit button, so the focus goes there and back. @param {Comments} panel @param {Comment} comment */
function editor(panel, { id, text }) {
  const close = () => {
    composer.box.focus();
    panel.setEditing(id, false);
  };
  /** @type {Composer} */
  const composer = new Composer({
    key: `edit ${id}`,
    label: t("Edit the comment", "修改内容"),
    verb: t("Save", "保存"),
    text,
    save: (text) => patch(`${panel.path}/${id}`, { text }),
    saved: () => panel.refresh().then(close),
    extra: tool(t("Cancel", "取消"), `cancel ${id}`, () => {
      composer.discard();
      close();
    }),
  });
  return composer.element;
}

/** @param {Comments} panel @param {Comment} comment */
async function confirmDeletion(panel, { id, reply_to }) {
  const [title, warning] = reply_to
    ? [t("Delete this reply?", "删除这条回复？"), t("It cannot be brought back.", "删除后无法恢复。")]
    : [t("Delete this comment?", "删除这条评语？"), t("Its replies go with it.", "下面的回复也会一并删除。")];
  if (!(await ask(title, h("p", {}, warning), t("Delete", "删除"), () => remove(`${panel.path}/${id}`)))) return;
  for (const draft of [`reply ${id}`, `edit ${id}`]) keepDraft(draft, undefined);
  await panel.refresh();
  panel.element.focus();
}
