// My games and the open ones, kept up to date.

import { action, toast } from "../../components/dialogs.js";
import { get, getAll } from "../../core/api.js";
import { awardIn } from "../../core/awards.js";
import { h } from "../../core/dom.js";
import { explain, isRefusal } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { patch } from "../../core/patch.js";
import { poll } from "../../core/poll.js";
import { me, sessionChanges } from "../../core/session.js";
import { anySignal } from "../../core/signals.js";
import { followNotices } from "../../core/stream.js";
import { gameLine, needsMe } from "./game-line.js";

/**
 * @typedef {import("./game-line.js").Listed} Listed
 * @typedef {"current" | "open" | "finished"} List
 */

const FIRST_SHOWN = 6;
const MORE_SHOWN = 24;
/** No notice tells of a new open game, or of one that somebody else has ended. */
const POLL_MS = 20_000;

/** Anybody can name me as a referee, so such games come last. @param {Listed} game */
const concern = (game) => Number(needsMe(game)) + Number(game.my_seats.length > 0);

export class GameLists {
  element = h("div", { class: "lists" });
  #shown = { current: FIRST_SHOWN, open: FIRST_SHOWN, finished: FIRST_SHOWN };
  #titles;
  #signal;
  #following = new AbortController();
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
    sessionChanges.addEventListener("change", () => void this.#startAfresh(), { signal });
    await this.#startAfresh();
  }

  #startAfresh() {
    this.#following.abort();
    this.#following = new AbortController();
    const signal = anySignal(this.#signal, this.#following.signal);
    if (me()) followNotices(() => void this.#refresh(), signal).catch((error) => this.#report(error));
    return this.#refresh();
  }

  /** A revoked token has already ended the session, and the page has become a newcomer's. @param {unknown} error */
  #report(error) {
    if (!this.#signal.aborted && !isRefusal(error, "unauthenticated")) toast(explain(error));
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
    const current = [...playing, ...waiting].sort(
      (a, b) => concern(b) - concern(a) || b.updated_at.localeCompare(a.updated_at),
    );
    /** @type {Listed[]} */
    const corrected = await Promise.all(
      finished.map(async (game) => ({ ...game, award: await awardIn(game, signal) })),
    );
    patch(
      this.element,
      this.#section("current", t("My games", "我的对局"), current),
      this.#section("open", t("Open games", "公开对局"), open),
      this.#section("finished", t("Finished games", "已结束的对局"), corrected),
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
    const lines = games.slice(0, shown).map((game) => gameLine(game, this.#titles.get(game.ruleset) ?? game.ruleset));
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
