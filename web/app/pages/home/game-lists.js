// My games and the open ones, kept up to date.

import { action } from "../../components/dialogs.js";
import { optionTerms } from "../../components/option-terms.js";
import { get, getAll } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { patch } from "../../core/patch.js";
import { poll } from "../../core/poll.js";
import { me, sessionChanges } from "../../core/session.js";
import { wordsFor } from "../../core/words.js";
import { myGames } from "../../news/bar.js";
import { asksMe, tableWaits, waitingTables } from "../../news/items.js";
import { gameLine, needsMe } from "./game-line.js";

/**
 * @typedef {import("./game-line.js").Listed} Listed
 * @typedef {"current" | "open" | "finished"} List
 */

const FIRST_SHOWN = 6;
const MORE_SHOWN = 24;
/** Nothing tells of a new open game. */
const POLL_MS = 20_000;

/** Anybody can name me as a referee, so such games come last. @param {Listed} game */
const concern = (game) => Number(needsMe(game)) + Number(game.my_seats.length > 0);

/** @param {Listed} game @returns {Promise<[string, string[]]>} */
async function changedOptions(game) {
  const { id, ruleset, changed_options } = game;
  return [id, changed_options.length ? optionTerms(game, await wordsFor(ruleset), changed_options) : []];
}

export class GameLists {
  element = h("div", { class: "lists" });
  /** For the top of the page. */
  waiting = h("div", { class: "waiting-tables" });
  #shown = { current: FIRST_SHOWN, open: FIRST_SHOWN, finished: FIRST_SHOWN };
  /** Of each open game, the options that are not the usual ones. @type {Map<string, string[]>} */
  #options = new Map();
  #titles;
  #signal;
  #refresh;

  /** @param {{id: string, name: string}[]} rulesets @param {AbortSignal} signal */
  constructor(rulesets, signal) {
    this.#titles = new Map(rulesets.map(({ id, name }) => [id, name]));
    this.#signal = signal;
    this.#refresh = poll((run) => this.#load(run.signal), { signal, intervalMs: POLL_MS });
  }

  async keepFresh() {
    const signal = this.#signal;
    if (signal.aborted) return;
    const stateOfMyGames = () => myGames.list.map(({ id, seq }) => `${id} ${seq}`).join();
    let known = stateOfMyGames();
    const follow = () => {
      this.#drawWaiting();
      if (known !== stateOfMyGames()) void this.#refresh();
      known = stateOfMyGames();
    };
    myGames.addEventListener("change", follow, { signal });
    sessionChanges.addEventListener("change", () => void this.#refresh(), { signal });
    this.#drawWaiting();
    await this.#refresh();
  }

  #drawWaiting() {
    const lines = waitingTables(myGames.list).map((game) => this.#line(game));
    const section = h("section", { class: "notice stack" }, h("h2", {}, tableWaits()), h("ul", {}, lines));
    patch(this.waiting, lines.length > 0 && section);
  }

  /** @param {Listed} game */
  #line(game) {
    return gameLine(game, this.#titles.get(game.ruleset) ?? game.ruleset, this.#options.get(game.id));
  }

  /** @param {AbortSignal} signal */
  async #load(signal) {
    /** @type {Listed[][]} */
    const [open, playing, waiting, finished] = await Promise.all([
      this.#newest("open-games", {}, this.#shown.open, signal),
      me() ? getAll("games", { status: "playing" }, signal) : [],
      me() ? getAll("games", { status: "waiting" }, signal) : [],
      me() ? this.#newest("games", { status: "finished" }, this.#shown.finished, signal) : [],
    ]);
    this.#options = new Map(
      await Promise.all(open.filter(({ ruleset }) => this.#titles.has(ruleset)).map(changedOptions)),
    );
    // A tournament's next game is at the top of the page, and those after it must wait their turn.
    const notToJoin = waiting.filter((game) => !game.tournament || !asksMe(game));
    const current = [...playing, ...notToJoin].sort(
      (a, b) => concern(b) - concern(a) || b.updated_at.localeCompare(a.updated_at),
    );
    patch(
      this.element,
      this.#section("current", t("My games", "我的对局"), current),
      this.#section("open", t("Open games", "公开对局"), open),
      this.#section("finished", t("Finished games", "已结束的对局"), finished),
    );
  }

  /**
   * Up to one more than `count`, which tells whether there are more. Unfinished games of mine are listed elsewhere.
   * @param {string} path @param {import("../../core/api.js").Query} query @param {number} count
   * @param {AbortSignal} signal
   */
  async #newest(path, query, count, signal) {
    /** @type {Listed[]} */
    const games = [];
    let after;
    do {
      /** @type {{items: Listed[], next: string | null}} */
      const page = await get(path, { ...query, limit: count + 1, after }, signal);
      games.push(...page.items.filter((game) => game.outcome || !game.my_seats.length));
      after = page.next;
    } while (after !== null && games.length <= count);
    return games;
  }

  /** @param {List} list @param {string} title @param {Listed[]} games */
  #section(list, title, games) {
    const shown = this.#shown[list];
    const more = action(async () => {
      this.#shown[list] += MORE_SHOWN;
      await this.#refresh();
      this.element
        .querySelector(`.${list} li:nth-child(${shown + 1})`)
        ?.querySelector("a")
        ?.focus();
    });
    const lines = games.slice(0, shown).map((game) => this.#line(game));
    return (
      games.length > 0 &&
      h(
        "section",
        { class: `stack ${list}`, key: `list ${list}`, "aria-label": title },
        h("h2", {}, title),
        h("ul", {}, lines),
        games.length > shown && h("button", { class: "button", key: list, onclick: more }, t("Show more", "显示更多")),
      )
    );
  }
}
