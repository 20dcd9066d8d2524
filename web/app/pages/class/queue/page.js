// The review tab: finished games that no teacher has looked at, and replies that none has answered.

import { action } from "../../../components/dialogs.js";
import { getAll, post, queryString } from "../../../core/api.js";
import { field, h, redraw, sleep, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { classFrame } from "../frame.js";
import { replyLine, unanswered, workLine } from "./lines.js";
import { filterIn, queueOf, reviewRoute, when } from "./work.js";

await useStyles(import.meta.resolve("./page.css"));

const POLL_MS = 4000;

/** @param {import("../../../routes.js").Page} page */
export default async function queuePage(page) {
  const frame = await classFrame(page, "review");
  if (!frame) return;
  const queue = new Queue(frame.group, page);
  await queue.refresh();
  frame.body.append(queue.element);
  while (!page.signal.aborted) await sleep(POLL_MS, page.signal).then(() => queue.refresh());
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
  /** Counts refreshes, so that one which has been overtaken can tell. */
  #refreshes = 0;
  /** What each part was last drawn from. @type {Map<HTMLElement, string>} */
  #drawn = new Map();
  #group;
  #signal;
  #filter;
  #reviewed;

  /** @param {import("api").Class} group @param {import("../../../routes.js").Page} page */
  constructor(group, { query, signal }) {
    this.#group = group;
    this.#signal = signal;
    this.#filter = filterIn(query);
    this.#reviewed = query.has("reviewed");
  }

  async refresh() {
    const [{ id }, turn] = [this.#group, ++this.#refreshes];
    const [queue, comments, assignments] = await Promise.all([
      queueOf(id, { ...this.#filter, reviewed: this.#reviewed }, this.#signal),
      getAll(`classes/${id}/comments`, {}, this.#signal),
      getAll(`classes/${id}/assignments`, {}, this.#signal),
    ]);
    if (turn !== this.#refreshes) return;
    const replies = unanswered(comments);
    /** @type {[string, string][]} */
    const titles = assignments.map((/** @type {import("api").Assignment} */ it) => [
      it.id,
      `${it.title} · ${when(it.created_at)}`,
    ]);
    if (this.#changed(this.#replies, replies)) this.#drawReplies(replies);
    if (this.#changed(this.#filters, titles)) this.#drawFilters(titles);
    if (this.#changed(this.#list, [queue, this.#filter, this.#reviewed])) this.#drawQueue(queue);
  }

  /** A needless redraw would close an open menu, or swallow a click. @param {HTMLElement} part @param {unknown} facts */
  #changed(part, facts) {
    const [before, now] = [this.#drawn.get(part), JSON.stringify(facts)];
    this.#drawn.set(part, now);
    return before !== now;
  }

  /** No filter hides these. @param {import("api").Comment[]} replies */
  #drawReplies(replies) {
    const [{ id }, count] = [this.#group, replies.length];
    /** @param {import("api").Comment} reply */
    const acknowledge = (reply) =>
      action(async () => {
        await post(`classes/${id}/comments`, { reply_to: reply.id, text: t("Seen.", "已阅。") });
        await this.refresh();
        (this.#replies.querySelector("a") ?? this.#heading).focus();
      });
    this.#replies.hidden = !count;
    redraw(
      this.#replies,
      h("h2", {}, t(`Replies to answer: ${count}`, `待回复的留言：${count} 条`)),
      h(
        "ul",
        {},
        replies.map((it) => replyLine(it, reviewRoute(id, it, { at: it.seq }), acknowledge(it))),
      ),
    );
  }

  /** @param {[id: string, label: string][]} assignments */
  #drawFilters(assignments) {
    const apply = () => {
      const query = queryString({ ...this.#filter, reviewed: this.#reviewed || null });
      history.replaceState(null, "", `#/class/${this.#group.id}/review${query}`);
      return this.refresh();
    };
    /** @param {"assignment" | "pupil"} key @param {string[][]} choices */
    const menu = (key, choices) => {
      const options = [["", t("All", "全部")], ...choices].map(([value, label]) =>
        h("option", { value, selected: value === this.#filter[key] }, label),
      );
      const select = h("select", { key }, options);
      select.addEventListener("change", (event) => {
        this.#filter[key] = select.value || null;
        void action(apply)(event);
      });
      return select;
    };
    const reviewed = h("input", { type: "checkbox", key: "reviewed", checked: this.#reviewed });
    reviewed.addEventListener("change", (event) => {
      this.#reviewed = reviewed.checked;
      void action(apply)(event);
    });
    const pupils = this.#group.pupils.map(({ id, name, number }) => [id, number ? `${name} (${number})` : name]);
    redraw(
      this.#filters,
      field(t("Assignment", "作业"), menu("assignment", assignments)),
      field(t("Pupil", "学生"), menu("pupil", pupils)),
      h("label", { class: "check" }, reviewed, t("Show the reviewed ones", "查看已批改的")),
    );
  }

  /** @param {import("./work.js").Work[]} queue */
  #drawQueue(queue) {
    const [count, worst] = [queue.length, queue[0]?.analysis?.mistake_cost ?? 0];
    const route = (/** @type {import("./work.js").Work} */ work) => reviewRoute(this.#group.id, work, this.#filter);
    this.#heading.textContent = this.#reviewed
      ? t(`Reviewed: ${count}`, `已批改：${count} 份`)
      : t(`To review: ${count}`, `待批改：${count} 份`);
    const start = t("Start reviewing", "开始批改");
    redraw(
      this.#start,
      count > 0 && !this.#reviewed && h("a", { class: "button primary", key: "start", href: route(queue[0]) }, start),
    );
    if (!count) return redraw(this.#list, h("p", { class: "panel soft" }, this.#whyEmpty()));
    const order = t(
      "The costliest first. A cost is the winning chance that the mistakes gave away, in percentage points.",
      "损失大的排在前面。损失是指因失误丢掉的胜率，以百分点计。",
    );
    redraw(
      this.#list,
      h("p", { class: "soft small" }, order),
      h(
        "ul",
        { class: "works panel" },
        queue.map((work) => workLine(work, route(work), worst)),
      ),
    );
  }

  #whyEmpty() {
    if (this.#filter.assignment || this.#filter.pupil) return t("No game fits these filters.", "没有符合条件的对局。");
    if (this.#reviewed) return t("No game has been reviewed yet.", "还没有批改过的对局。");
    return t("Nothing is waiting. Games appear here as they end.", "没有待批改的对局。对局一结束，就会出现在这里。");
  }
}
