// One round's tables and results.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { roundName } from "../wording.js";
import { sittingOut } from "./byes.js";
import { Finder } from "./finder.js";
import { tableCard } from "./table-card.js";

/** @typedef {import("./view.js").View} View @typedef {import("./view.js").Table} Table */

const TABLES_AT_FIRST = 24;

export class Rounds {
  #changed;
  #finder;
  /** An earlier round that is being looked at. 0 follows the latest. */
  #lookingAt = 0;
  #onlyUnfinished = false;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    this.#finder = new Finder(t("Find a name or a table's number", "按姓名或桌号查找"), TABLES_AT_FIRST, changed);
  }

  /** @param {View} view */
  shown(view) {
    return this.#lookingAt || view.tournament.rounds.length;
  }

  /** @param {import("./table-card.js").Context} context */
  draw(context) {
    const { view } = context;
    const number = this.shown(view);
    if (!number) return undefined;
    const { id, rounds } = view.tournament;
    const all = view.tables(number);
    const unfinished = all.filter(({ points }) => !points);
    const canFilter = all.length > TABLES_AT_FIRST / 2 && unfinished.length > 0;
    const tables = mineFirst(view, canFilter && this.#onlyUnfinished ? unfinished : all);
    const { box, shown, foot } = this.#finder.sift(tables, (table) => [
      table.number,
      ...table.entrants.map((it) => view.name(it)),
    ]);
    const printing = { class: "small", href: `#/tournament/${id}/pairings?round=${number}` };
    return [
      h(
        "div",
        { class: "row spread" },
        h(
          "div",
          { class: "row" },
          h("h2", {}, roundName(number)),
          h("a", printing, t("Print the pairings", "打印对阵表")),
        ),
        rounds.length > 1 &&
          h(
            "div",
            { class: "row" },
            rounds.map((round) => this.#choice(view, round.number)),
          ),
      ),
      damageNotice(view, unfinished),
      box && h("div", { class: "row", key: "finding" }, box, canFilter && this.#filter(unfinished.length)),
      h(
        "ul",
        { class: "tables" },
        shown.map((table) => tableCard(context, table)),
      ),
      foot,
      sittingOut(view, rounds[number - 1]),
    ];
  }

  /** @param {View} view @param {number} number */
  #choice(view, number) {
    const onclick = () => {
      this.#lookingAt = number === view.tournament.rounds.length ? 0 : number;
      this.#changed();
    };
    const named = { key: `round ${number}`, "aria-label": roundName(number) };
    return h(
      "button",
      { class: "button small", ...named, "aria-pressed": String(number === this.shown(view)), onclick },
      number,
    );
  }

  /** @param {number} count */
  #filter(count) {
    const onchange = () => {
      this.#onlyUnfinished = !this.#onlyUnfinished;
      this.#changed();
    };
    const box = h("input", { type: "checkbox", checked: this.#onlyUnfinished, onchange });
    return h(
      "label",
      { class: "check small" },
      box,
      t(`Only unfinished tables (${count})`, `只看未结束的（${count} 桌）`),
    );
  }
}

/** Only where it would be out of sight. @param {View} view @param {Table[]} tables */
function mineFirst({ mine }, tables) {
  const own = mine && tables.slice(TABLES_AT_FIRST).find(({ entrants }) => entrants.includes(mine.id));
  return own ? [own, ...tables.filter((table) => table !== own)] : tables;
}

/** Such a table may be far down the list. @param {View} view @param {Table[]} tables */
function damageNotice(view, tables) {
  const damaged = tables.filter((table) => view.gamesAt(table).some((game) => game.damaged && !game.corrected));
  if (!view.organising || !damaged.length) return undefined;
  const numbers = damaged.map(({ number }) => number).join(t(", ", "、"));
  const text = t(
    `The server cannot read a game at table ${numbers}. The round cannot end until you choose “Give points” there.`,
    `服务器无法读取第 ${numbers} 桌的对局记录。请在该桌点“给定积分”，否则本轮无法结束。`,
  );
  return h("p", { class: "notice", key: "damage" }, text);
}
