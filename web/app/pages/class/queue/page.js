// The review tab: finished games that no teacher has looked at, and replies that none has answered.

import { action } from "../../../components/dialogs.js";
import { getAll, post, queryString } from "../../../core/api.js";
import { field, h, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { namesApart } from "../../../core/namesakes.js";
import { patch } from "../../../core/patch.js";
import { poll } from "../../../core/poll.js";
import { accuracyMeaning } from "../../replay/figures.js";
import { classFrame } from "../frame.js";
import { replyLine, unanswered, workLine } from "./lines.js";
import { filterIn, named, queueOf, reviewRoute, when } from "./work.js";

useStyles(import.meta.url, "./page.css");

const POLL_MS = 4000;

/** @param {import("../../../routes.js").Page} page */
export default async function queuePage(page) {
  const frame = await classFrame(page, "review");
  if (!frame) return;
  const queue = new Queue(frame.group, page);
  await queue.refresh();
  frame.body.append(queue.element);
}

class Queue {
  #replies = h("section", { class: "replies panel stack", hidden: true });
  #heading = h("h2", { tabindex: -1 });
  #start = h("div");
  #filters = h("div", { class: "filters" });
  #list = h("div", { class: "stack" });
  element = h(
    "div",
    { class: "review-queue stack" },
    this.#replies,
    h("div", { class: "row spread" }, this.#heading, this.#start),
    this.#filters,
    this.#list,
  );
  #group;
  #filter;
  #reviewed;

  /** @param {import("api").Class} group @param {import("../../../routes.js").Page} page */
  constructor(group, { query, signal }) {
    this.#group = group;
    this.#filter = filterIn(query);
    this.#reviewed = query.has("reviewed");
    this.refresh = poll((run) => this.#load(run.signal), { signal, intervalMs: POLL_MS });
  }

  /** @param {AbortSignal} signal */
  async #load(signal) {
    const { id } = this.#group;
    const reviewed = this.#reviewed;
    const [queue, comments, assignments] = await Promise.all([
      queueOf(id, { ...this.#filter, reviewed }, signal),
      getAll(`classes/${id}/comments`, {}, signal),
      getAll(`classes/${id}/assignments`, {}, signal),
    ]);
    /** @type {[string, string][]} */
    const titles = assignments.map((/** @type {import("api").Assignment} */ it) => [
      it.id,
      `${it.title} · ${when(it.created_at)}`,
    ]);
    this.#drawReplies(unanswered(comments));
    this.#drawFilters(titles);
    // Otherwise the box has been ticked meanwhile, and the next run is for that.
    if (reviewed === this.#reviewed) this.#drawQueue(named(this.#group, queue));
  }

  /** No filter hides these. @param {import("api").Comment[]} replies */
  #drawReplies(replies) {
    const { id } = this.#group;
    const count = replies.length;
    const nameOf = namesApart(this.#group.pupils);
    /** @param {import("api").Comment} reply */
    const acknowledge = (reply) =>
      action(async () => {
        await post(`classes/${id}/comments`, { reply_to: reply.id, text: t("Seen.", "已阅。") });
        await this.refresh();
        (this.#replies.querySelector("a") ?? this.#heading).focus();
      });
    this.#replies.hidden = !count;
    patch(
      this.#replies,
      h("h2", {}, t(`Replies to answer: ${count}`, `待回复的留言：${count} 条`)),
      h(
        "ul",
        {},
        replies.map((it) => replyLine(it, nameOf(it.pupil), reviewRoute(id, it, { at: it.seq }), acknowledge(it))),
      ),
    );
  }

  /** @param {[id: string, label: string][]} assignments */
  #drawFilters(assignments) {
    const apply = () => {
      const query = queryString({ ...this.#filter, reviewed: this.#reviewed || null });
      history.replaceState(null, "", `#/class/${this.#group.id}/review${query}`);
      void this.refresh();
    };
    /** @param {"assignment" | "pupil"} key @param {string[][]} choices */
    const menu = (key, choices) => {
      const options = [["", t("All", "全部")], ...choices].map(([value, label]) =>
        h("option", { key: value, value, selected: value === this.#filter[key] }, label),
      );
      /** @param {Event & {currentTarget: HTMLSelectElement}} event */
      const onchange = ({ currentTarget }) => {
        this.#filter[key] = currentTarget.value || null;
        apply();
      };
      return h("select", { key, onchange }, options);
    };
    /** @param {Event & {currentTarget: HTMLInputElement}} event */
    const onchange = ({ currentTarget }) => {
      this.#reviewed = currentTarget.checked;
      apply();
    };
    const reviewed = h("input", { type: "checkbox", key: "reviewed", checked: this.#reviewed, onchange });
    const nameOf = namesApart(this.#group.pupils);
    const pupils = this.#group.pupils.map(({ id, name }) => [id, nameOf(id) ?? name]);
    patch(
      this.#filters,
      field(t("Assignment", "作业"), menu("assignment", assignments)),
      field(t("Pupil", "学生"), menu("pupil", pupils)),
      h("label", { class: "check" }, reviewed, t("Show the reviewed ones", "查看已批改的")),
    );
  }

  /** @param {import("./work.js").Work[]} queue */
  #drawQueue(queue) {
    const count = queue.length;
    const route = (/** @type {import("./work.js").Work} */ work) => reviewRoute(this.#group.id, work, this.#filter);
    const heading = this.#reviewed
      ? t(`Reviewed: ${count}`, `已批改：${count} 份`)
      : t(`To review: ${count}`, `待批改：${count} 份`);
    patch(this.#heading, heading);
    const start = t("Start reviewing", "开始批改");
    patch(
      this.#start,
      count > 0 && !this.#reviewed && h("a", { class: "button primary", key: "start", href: route(queue[0]) }, start),
    );
    if (!count) return patch(this.#list, h("p", { class: "panel soft" }, this.#whyEmpty()));
    const order = t("The least accurate first. ", "准确度低的排在前面。");
    patch(
      this.#list,
      h("p", { class: "soft small" }, order, accuracyMeaning()),
      h(
        "ul",
        { class: "works panel" },
        queue.map((work) => workLine(work, route(work))),
      ),
    );
  }

  #whyEmpty() {
    if (this.#filter.assignment || this.#filter.pupil) return t("No game fits these filters.", "没有符合条件的对局。");
    if (this.#reviewed) return t("No game has been reviewed yet.", "还没有批改过的对局。");
    return t("Nothing is waiting. Games appear here as they end.", "没有待批改的对局。对局一结束，就会出现在这里。");
  }
}
