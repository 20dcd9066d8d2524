// Every assignment of a class: the open ones live, and the past ones on request.

import { action } from "../../../components/dialogs.js";
import { getAll, post } from "../../../core/api.js";
import { h, redraw } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { Board, pastAssignment } from "./board.js";

/** @typedef {import("./tile.js").ClassTable} ClassTable */

export class Monitor {
  /** Newest first. @type {import("api").Assignment[]} */
  assignments = [];
  /** By assignment. One that ends while the teacher watches stays, to show its results. @type {Map<string, Board>} */
  #boards = new Map();
  /** The ids of the assignments that are listed as past. */
  #shelved = "";
  #refreshes = 0;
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

  /** @param {string} classId @param {AbortSignal} signal */
  constructor(classId, signal) {
    this.classId = classId;
    this.path = `classes/${classId}`;
    this.signal = signal;
  }

  async refresh() {
    const turn = ++this.#refreshes;
    /** @type {import("api").Assignment[]} */
    const assignments = await getAll(`${this.path}/assignments`, {}, this.signal);
    const watched = assignments.filter(({ id, unfinished }) => unfinished || this.#boards.has(id));
    const open = watched.some(({ unfinished }) => unfinished) ? await this.tablesOf() : [];
    /** @param {import("api").Assignment} assignment */
    const tablesFor = async ({ id }) => {
      const [listed, board] = [open.filter((table) => table.assignment === id), this.#boards.get(id)];
      if (listed.length) return listed;
      return board?.finished ? board.tables : this.tablesOf(id);
    };
    const tables = await Promise.all(watched.map(tablesFor));
    // A slow poll must not undo what a later one has shown.
    if (turn !== this.#refreshes) return;
    this.assignments = assignments;
    for (const [place, assignment] of [...watched.entries()].reverse()) this.#boardFor(assignment).show(tables[place]);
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

  /** @param {string} [assignment] By default, all that are open. @returns {Promise<ClassTable[]>} */
  async tablesOf(assignment) {
    return await getAll(`${this.path}/tables`, { assignment }, this.signal);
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
    await post(`${this.path}/${frozen ? "pause" : "resume"}`);
    await this.refresh();
  }

  /** @param {ClassTable[]} tables */
  #drawToolbar(tables) {
    const running = tables.filter(({ outcome }) => !outcome);
    const frozen = running.filter(({ paused }) => paused).length;
    const [playing, over] = [running.length - frozen, tables.length - running.length];
    const stuck = running.flatMap(({ seats }) => seats).filter((seat) => seat.stuck).length;
    this.#frozen = frozen > 0;
    this.toolbar.hidden = !tables.length;
    this.#freeze.hidden = !running.length;
    this.#freeze.textContent = frozen ? t("Resume all", "全部继续") : t("Freeze all", "全部暂停");
    this.#freezeRest.hidden = !frozen || !playing;
    redraw(
      this.#tally,
      playing > 0 && h("strong", {}, t(`${playing} playing`, `${playing} 桌进行中`)),
      frozen > 0 && h("strong", {}, t(`${frozen} frozen`, `${frozen} 桌已暂停`)),
      over > 0 && h("span", {}, t(`${over} over`, `${over} 桌已结束`)),
      stuck > 0 && h("strong", { class: "alarm" }, t(`${stuck} stuck`, `${stuck} 人卡住了`)),
    );
  }

  #drawPast() {
    const past = this.assignments.filter(({ id }) => !this.#boards.has(id));
    const ids = past.map(({ id }) => id).join();
    this.past.hidden = !past.length;
    if (ids === this.#shelved) return;
    this.#shelved = ids;
    redraw(
      this.past,
      h("h2", {}, t("Past assignments", "以往的作业")),
      past.map((assignment) => pastAssignment(this, assignment)),
    );
  }
}
