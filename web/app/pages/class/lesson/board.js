// One assignment and its tables.

import { ask, toast } from "../../../components/dialogs.js";
import { post } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { explain } from "../../../core/errors.js";
import { language, t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { tiles } from "./tile.js";

/** @typedef {import("./tile.js").ClassTable} ClassTable */

/** @typedef {import("./monitor.js").Monitor} Monitor */

/** @param {import("api").Assignment} assignment */
function describe({ kind, created_at }) {
  const day = new Date(created_at).toLocaleDateString(language(), { month: "short", day: "numeric" });
  return h(
    "span",
    { class: "soft small" },
    `${kind === "pairs" ? t("Pairs", "同学对战") : t("Exercise", "同题练习")} · ${day}`,
  );
}

export class Board {
  /** @type {ClassTable[]} */
  tables = [];
  #grid = h("ol", { class: "tiles" });
  #meter = h("progress", { "aria-hidden": "true" });
  #count = h("span", { class: "small count" });
  #close = h("button", { class: "button small", onclick: () => this.#askToClose() }, t("Close…", "结束作业…"));
  #review;
  #embargo = h("p", { class: "soft small", hidden: true });

  /** @param {Monitor} monitor @param {import("api").Assignment} assignment */
  constructor(monitor, assignment) {
    this.monitor = monitor;
    this.assignment = assignment;
    const href = `#/class/${monitor.classId}/review`;
    this.#review = h("a", { class: "button small primary", href }, t("Review the games", "去批改"));
    const title = h("h2", {}, assignment.title);
    const heading = [title, describe(assignment), this.#meter, this.#count, this.#close, this.#review];
    this.element = h(
      "section",
      { class: "assignment" },
      h("div", { class: "row" }, heading),
      this.#embargo,
      this.#grid,
    );
  }

  get finished() {
    return this.tables.every(({ outcome }) => outcome);
  }

  /** @param {import("api").Assignment} assignment @param {ClassTable[]} tables */
  show(assignment, tables) {
    this.assignment = assignment;
    this.tables = tables;
    patch(this.#grid, tiles(this.monitor, tables));
    const over = tables.filter(({ outcome }) => outcome).length;
    Object.assign(this.#meter, { max: tables.length, value: over });
    this.#count.textContent = t(`${over} of ${tables.length} over`, `已结束 ${over}/${tables.length}`);
    this.#close.hidden = this.finished;
    this.#review.hidden = !this.finished;
    patch(this.#embargo, this.finished && this.#heldBy());
    this.#embargo.hidden = !this.#embargo.hasChildNodes();
  }

  /** Why closing this exercise does not open its replays, if it does not. */
  #heldBy() {
    const holders = this.monitor.assignments.filter(({ id }) => this.assignment.held_by.includes(id));
    if (!holders.length) return undefined;
    const titles = holders.map(({ title }) => `“${title}”`).join(t(", ", "、"));
    return t(
      `Pupils cannot see their replays while the same deal is still being played in ${titles}.`,
      `${titles}用的是同一副牌局，在那边结束之前，学生还不能查看棋谱。`,
    );
  }

  async #askToClose() {
    const { id, title, kind } = this.assignment;
    const unfinished = this.tables.filter(({ outcome }) => !outcome);
    const left = unfinished.length;
    const pupils = unfinished.flatMap(({ seats }) => seats).filter(({ pupil }) => pupil);
    const who = pupils.map(({ pupil, name }) => this.monitor.nameOf(pupil) ?? name).join(t(", ", "、"));
    const lines = [
      t(
        `${left} unfinished ${left === 1 ? "game" : "games"} will end with no result. This cannot be undone.`,
        `还有 ${left} 局没下完，将直接结束、不计胜负，且无法恢复。`,
      ),
      t(`It stops the games of ${who}.`, `涉及的学生：${who}。`),
      kind === "exercise" &&
        (this.#heldBy() ?? t("Pupils can then see their replays.", "结束后，学生即可查看自己的棋谱。")),
      t(
        "You need not close it: unfinished games can simply wait for next week. If they have a clock, freeze them.",
        "也可以不结束：没下完的对局会一直保留，下周接着下。如果设了计时，请先全部暂停。",
      ),
    ];
    const close = async () => {
      await post(`${this.monitor.path}/assignments/${id}/close`);
      await this.monitor.refresh();
    };
    const content = lines.map((line) => line && h("p", {}, line));
    if (await ask(t(`Close “${title}”?`, `结束“${title}”？`), content, t("Close it", "结束作业"), close))
      this.#review.focus();
  }
}

/** Its tables are fetched when it is unfolded. @param {Monitor} monitor @param {import("api").Assignment} assignment */
export function pastAssignment(monitor, assignment) {
  const grid = h("ol", { class: "tiles" });
  const load = async () => {
    if (grid.childElementCount) return;
    const tables = await monitor.tablesOf(assignment.id, monitor.signal);
    patch(grid, tiles(monitor, tables));
  };
  const ontoggle = () => load().catch((error) => monitor.signal.aborted || toast(explain(error)));
  const { id, title, games } = assignment;
  const size = h("span", { class: "soft small" }, t(` · ${games} ${games === 1 ? "game" : "games"}`, ` · ${games} 局`));
  return h(
    "details",
    { key: id, permanent: true, ontoggle },
    h("summary", {}, h("strong", {}, title), describe(assignment), size),
    grid,
  );
}
