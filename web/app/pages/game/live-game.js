// A game being played or watched. The stream is the only source of positions: a move is sent, and
// shown when it comes back.

import { action, ask, toast } from "../../components/dialogs.js";
import { Log } from "../../components/log.js";
import { get, getAll, post } from "../../core/api.js";
import { h, prefersStillness, redraw } from "../../core/dom.js";
import { explain, isRefusal } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { patch } from "../../core/patch.js";
import { keepReceipt } from "../../core/proof.js";
import { anySignal } from "../../core/signals.js";
import { followGame } from "../../core/stream.js";
import { controls, takebackRequest } from "./controls.js";
import { ending } from "./ending.js";
import { introduceLevel } from "./introduction.js";
import { Players } from "./players.js";

/** Further behind than this, entries are shown without being acted out. */
const LONGEST_BACKLOG = 150;

export class LiveGame {
  /** Entries that have arrived and are yet to be shown. @type {import("api").StreamEntry[]} */
  #backlog = [];
  /** Those of the entry being shown. @type {import("api").Happening[]} */
  #happenings = [];
  #draining = false;
  #hurrying = false;
  /** The prompt whose answer is on its way. @type {number | undefined} */
  #answered;
  #following = new AbortController();
  #log = new Log();
  #players = new Players();
  #banner = h("div", { class: "stack" });
  #controls = h("div", { class: "stack" });
  #curtain = h("div", { class: "curtain panel stack", hidden: true });
  #skip = h(
    "button",
    { class: "button small", hidden: true, onclick: () => (this.#hurrying = true) },
    t("Skip ahead", "快进"),
  );

  /**
   * @param {import("../../routes.js").Page} page @param {import("api").Game} game
   * @param {import("../../tables/table.js").Table} table @param {import("../../core/words.js").Words} words
   */
  constructor(page, game, table, words) {
    this.page = page;
    this.game = game;
    this.table = table;
    this.words = words;
    this.path = `games/${game.id}`;
    this.link = page.query.get("link");
    /** @type {import("api").Position} */
    this.position = game;
    this.mine = game.seats.filter((seat) => seat.mine).map((seat) => seat.seat);
    this.passedRound = table.hasSecrets && this.mine.length > 1;
    this.board = h("div", { class: "board stack" }, this.#banner, table);
    this.side = h("aside", { class: "side stack" });
  }

  async run() {
    const name = this.words.say("name");
    const heading = h(
      "div",
      { class: "row spread" },
      h("h1", {}, name),
      this.game.practice && h("span", { class: "badge" }, t("Practice", "练习局")),
      this.#skip,
    );
    redraw(
      this.side,
      h("div", { class: "panel stack seated" }, heading, this.#players),
      h("div", { class: "panel" }, this.#log),
      this.#controls,
    );
    redraw(
      this.page.root,
      this.#curtain,
      h("div", { class: this.game.clock ? "game timed" : "game" }, this.board, this.side),
    );
    this.table.play = (move) => void this.#send(move);
    await this.#lookAs(this.passedRound ? "public" : undefined);
    await introduceLevel(this.game, this.words);
  }

  /** Starts afresh from one viewpoint. @param {import("api").Viewer | undefined} viewer */
  async #lookAs(viewer) {
    this.#following.abort();
    this.#following = new AbortController();
    const signal = anySignal(this.page.signal, this.#following.signal);
    const query = { as: viewer, link: this.link };
    this.game = await get(this.path, query, signal);
    let { seq: after } = this.game;
    const events = (await getAll(`${this.path}/events`, query, signal)).filter((event) => event.seq <= after);
    this.#backlog = [];
    this.#happenings = events.at(-1)?.happenings ?? [];
    this.#log.replaceChildren();
    this.#players.setTime(this.game);
    this.#show(this.game);
    this.#log.add(events, this.words);
    /** @param {import("api").StreamEntry} entry */
    const receive = (entry) => {
      after = entry.seq;
      this.#players.setTime(entry.position);
      this.#backlog.push(entry);
      void this.#drain();
    };
    if (this.game.outcome) return;
    followGame(this.path, () => ({ ...query, after }), receive, signal).catch((error) => toast(explain(error)));
  }

  async #drain() {
    if (this.#draining) return;
    this.#draining = true;
    for (let entry; !this.page.signal.aborted && (entry = this.#backlog.shift());) {
      const latest = (this.#backlog.at(-1) ?? entry).position;
      // Nobody should lose on time while watching what has already happened.
      const pressed = latest.clocks && latest.prompt && this.#backlog.length > 2;
      const quick = pressed || this.#hurrying || this.#backlog.length > LONGEST_BACKLOG || document.hidden;
      this.#skip.hidden = this.#backlog.length < 3;
      this.#happenings = entry.happenings;

      const { signal: viewpoint } = this.#following;
      if (!quick && !prefersStillness()) {
        await this.table.enact(entry.happenings, this.#scene(entry.position)).catch(console.error);
      }
      // The device has changed hands meanwhile, and this entry was for the last holder.
      if (viewpoint.aborted) continue;
      this.#log.add([entry], this.words);
      this.#show(entry.position);
    }
    this.#draining = this.#hurrying = false;
    this.#skip.hidden = true;
  }

  /** A prompt is offered only if it is still open. @param {import("api").Position} position */
  #scene(position) {
    const latest = this.#backlog.at(-1)?.position ?? position;
    const id = position.prompt?.id;
    const open = id === latest.prompt?.id && id !== this.#answered && !latest.paused;
    const { game, words } = this;
    return { game, words, position: open ? position : { ...position, prompt: null }, happenings: this.#happenings };
  }

  /** @param {import("api").Position} position */
  #show(position) {
    const [caughtUp, wasOver] = [!this.#backlog.length, this.#banner.querySelector(".ending")];
    this.position = position;
    const next =
      this.passedRound && !position.prompt ? position.waiting_for.find((seat) => this.mine.includes(seat)) : undefined;
    // Until then it stays as it is, or it could lift on the last seat's hand.
    if (caughtUp) this.#drawCurtain(next);
    this.table.resign = this.mine.length && !position.outcome ? () => void this.#resign() : undefined;
    this.table.show(this.#scene(position));
    this.#players.show(this.game, position, this.words);
    this.page.root.dataset.seq = String(position.seq);
    if (!caughtUp || wasOver) return;
    const paused = position.paused && h("p", { class: "notice", role: "status" }, this.words.say("page.paused"));
    redraw(this.#banner, position.outcome ? ending(this, position.outcome) : [paused, takebackRequest(this)]);
    this.#banner.querySelector("h2")?.focus();
    patch(this.#controls, controls(this));
    // The next entry brings another chance.
    if (this.mine.length && !position.outcome) keepReceipt(this.game, this.page.signal).catch(() => {});
  }

  /** Covers everything until `seat` has the device. @param {number | undefined} seat */
  #drawCurtain(seat) {
    this.#curtain.hidden = seat === undefined;
    this.board.hidden = this.side.hidden = seat !== undefined;
    if (seat === undefined) return;
    const name = this.words.seat(seat);
    const lift = h(
      "button",
      { class: "button primary", onclick: action(() => this.#lookAs(seat)) },
      t(`I am ${name}`, `我是${name}`),
    );
    redraw(
      this.#curtain,
      h("h1", {}, t(`Pass the device to ${name}`, `请把设备交给${name}`)),
      h("p", { class: "soft" }, t("Everybody else, look away.", "其他人请回避。")),
      lift,
    );
    lift.focus();
  }

  /** @param {import("api").OfferedMove} move */
  async #send(move) {
    const prompt = this.position.prompt?.id;
    if (prompt === undefined || prompt === this.#answered) return;
    this.#answered = prompt;
    this.table.show(this.#scene(this.position));
    try {
      await post(`${this.path}/moves`, { prompt, move });
    } catch (error) {
      // If the prompt has closed, the stream is about to say why.
      if (isRefusal(error, "stale_prompt", "game_over")) return;
      this.#answered = undefined;
      toast(explain(error));
      if (!this.#draining) this.#show(this.position);
    }
  }

  async #resign() {
    const seat = this.mine.find((it) => it === this.position.viewer) ?? this.mine[0];
    const warning = h(
      "p",
      {},
      t(`${this.words.seat(seat)} will leave the game for good.`, `${this.words.seat(seat)}将退出本局，无法撤销。`),
    );
    await ask(t("Give up?", "要认输吗？"), warning, t("Give up", "认输"), () => post(`${this.path}/resign`, { seat }));
  }
}
