// Every assignment of a class: the open ones live, and the past ones on request.

import { action } from "../../../components/dialogs.js";
import { getAll, post } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { namesApart } from "../../../core/namesakes.js";
import { patch } from "../../../core/patch.js";
import { poll } from "../../../core/poll.js";
import { Board, pastAssignment } from "./board.js";
import { resumeClass } from "./resuming.js";

/** @typedef {import("./tile.js").ClassTable} ClassTable */

const POLL_MS = 2000;

export class Monitor {
  /** Newest first. @type {import("api").Assignment[]} */
  assignments = [];
  /** By assignment. One that ends while the teacher watches stays, to show its results. @type {Map<string, Board>} */
  #boards = new Map();
  #frozen = false;
  #tally = h("p", { class: "row tally" });
  #freeze = h("button", { class: "button primary", onclick: action(() => this.#setFrozen(!this.#frozen)) });
  /** For games that began after the rest were frozen. */
  #freezeRest = h(
    "button",
    { class: "button", onclick: action(() => this.#setFrozen(true).then(() => this.#freeze.focus())) },
    t("Freeze the rest", "暂停其余对局"),
  );

  toolbar = h("div", { class: "row toolbar", tabindex: -1 }, this.#tally, this.#freezeRest, this.#freeze);
  boards = h("div", { class: "stack" });
  past = h("section", { class: "stack past" });

  /** @param {import("api").Class} group @param {AbortSignal} signal */
  constructor({ id, pupils }, signal) {
    this.classId = id;
    this.nameOf = namesApart(pupils);
    this.path = `classes/${id}`;
    this.signal = signal;
    this.refresh = poll((run) => this.#load(run.signal), { signal, intervalMs: POLL_MS });
  }

  /** @param {AbortSignal} signal */
  async #load(signal) {
    /** @type {import("api").Assignment[]} */
    const assignments = await getAll(`${this.path}/assignments`, {}, signal);
    const watched = assignments.filter(({ id, unfinished }) => unfinished || this.#boards.has(id));
    const isAnyOpen = watched.some(({ unfinished }) => unfinished);
    /** @type {ClassTable[]} */
    const running = isAnyOpen ? await getAll(`${this.path}/tables`, { unfinished: true }, signal) : [];
    const runningByGame = new Map(running.map((table) => [table.game, table]));
    /**
     * A game that is over never changes, so all the tables are fetched again only when another has ended.
     * @param {import("api").Assignment} assignment
     */
    const tablesFor = async ({ id }) => {
      const known = this.#boards.get(id)?.tables ?? [];
      const current = known.flatMap((table) => (table.outcome ? table : (runningByGame.get(table.game) ?? [])));
      return known.length && current.length === known.length ? current : this.tablesOf(id, signal);
    };
    const tables = await Promise.all(watched.map(tablesFor));
    this.assignments = assignments;
    for (const [place, assignment] of [...watched.entries()].reverse())
      this.#boardFor(assignment).show(assignment, tables[place]);
    this.#drawToolbar(tables.flat());
    this.#drawPast();
  }

  /** Clears the room for a new assignment. */
  shelveFinished() {
    for (const [id, board] of this.#boards) {
      if (!board.finished) continue;
      board.element.remove();
      this.#boards.delete(id);
    }
  }

  /** @param {string} assignment @param {AbortSignal} signal @returns {Promise<ClassTable[]>} */
  tablesOf(assignment, signal) {
    return getAll(`${this.path}/tables`, { assignment }, signal);
  }

  /** @param {import("api").Assignment} assignment */
  #boardFor(assignment) {
    const board = this.#boards.get(assignment.id) ?? new Board(this, assignment);
    if (!this.#boards.has(assignment.id)) this.boards.prepend(board.element);
    this.#boards.set(assignment.id, board);
    return board;
  }

  /** @param {boolean} frozen */
  async #setFrozen(frozen) {
    const tables = [...this.#boards.values()].flatMap((board) => board.tables);
    await (frozen ? post(`${this.path}/pause`) : resumeClass(this.path, tables));
    await this.refresh();
  }

  /** @param {ClassTable[]} tables */
  #drawToolbar(tables) {
    const running = tables.filter(({ outcome }) => !outcome);
    const unopened = running.filter(({ status, paused }) => status === "waiting" && !paused).length;
    const frozen = running.filter(({ paused }) => paused).length;
    const [playing, over] = [running.length - frozen - unopened, tables.length - running.length];
    const stuck = running.flatMap(({ seats }) => seats).filter((seat) => seat.stuck).length;
    this.#frozen = frozen > 0;
    this.toolbar.hidden = !tables.length;
    this.#freeze.hidden = !running.length;
    patch(this.#freeze, frozen ? t("Resume all", "全部继续") : t("Freeze all", "全部暂停"));
    this.#freezeRest.hidden = !frozen || frozen === running.length;
    patch(
      this.#tally,
      playing > 0 && h("strong", {}, t(`${playing} playing`, `${playing} 桌进行中`)),
      frozen > 0 && h("strong", {}, t(`${frozen} frozen`, `${frozen} 桌已暂停`)),
      unopened > 0 && h("span", {}, t(`${unopened} not started`, `${unopened} 桌未开始`)),
      over > 0 && h("span", {}, t(`${over} over`, `${over} 桌已结束`)),
      stuck > 0 && h("strong", { class: "alarm" }, t(`${stuck} stuck`, `${stuck} 人卡住了`)),
    );
  }

  #drawPast() {
    const past = this.assignments.filter(({ id }) => !this.#boards.has(id));
    this.past.hidden = !past.length;
    patch(
      this.past,
      h("h2", {}, t("Past assignments", "以往的作业")),
      past.map((assignment) => pastAssignment(this, assignment)),
    );
  }
}
