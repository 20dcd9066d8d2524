// A game being played or watched. The stream is the only source of positions: a move is sent, and
// shown when it comes back.

import { toast } from "../../components/dialogs.js";
import { Log } from "../../components/log.js";
import { signedLabel } from "../../components/signed-box.js";
import { HASTE_MS, getAll, getInHaste, post, postInHaste } from "../../core/api.js";
import { h, prefersStillness, redraw } from "../../core/dom.js";
import { explainEnding, wordEnding } from "../../core/endings.js";
import { explain, isRefusal } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { sendMove } from "../../core/moves.js";
import { patch } from "../../core/patch.js";
import { keepReceipt } from "../../core/proof.js";
import { anySignal } from "../../core/signals.js";
import { followGame } from "../../core/stream.js";
import { postNews } from "../../news/bar.js";
import { hasSecrets } from "../../tables/presentation.js";
import { isCutShort } from "../replay/embargo.js";
import { controls } from "./controls.js";
import { Curtain } from "./curtain.js";
import { drawRequest, noteFailedDraw } from "./draws.js";
import { ending } from "./ending.js";
import { Hints } from "./hints.js";
import { introduceLevel } from "./introduction.js";
import { Players } from "./players.js";
import { resign } from "./resigning.js";
import { replacedKeys } from "./signed/warnings.js";
import { noteFailedTakeback, takebackButton, takebackRequest } from "./takebacks.js";

/** Further behind than this, entries are shown without being acted out. */
const LONGEST_BACKLOG = 150;
/** However little time is left, a move gets this long to be answered before it is sent again. */
const LEAST_PATIENCE_MS = 600;

export class LiveGame {
  /** Entries that have arrived and are yet to be shown. @type {import("api").StreamEntry[]} */
  #backlog = [];
  /** Those of the entry being shown. @type {import("api").Happening[]} */
  #happenings = [];
  #draining = false;
  #hurrying = false;
  /** Whether the holder of a shared device is still looking at what their move did. */
  #studying = false;
  /** The prompt whose answer is on its way. @type {number | undefined} */
  #answered;
  #following = new AbortController();
  #log = new Log();
  #players = new Players();
  #banner = h("div", { class: "stack" });
  #controls = h("div", { class: "stack" });
  #undo = h("div", { class: "undo" });
  #hints = new Hints(this, () => this.#draining || this.#show(this.position));
  #curtain = new Curtain((seat) => this.#handTo(seat));
  #skip = h(
    "button",
    { class: "button small", hidden: true, onclick: () => (this.#hurrying = true) },
    t("Skip ahead", "快进"),
  );

  /**
   * @param {import("../../routes.js").Page} page @param {import("api").Game} game
   * @param {import("../../tables/table.js").Table} table @param {import("../../core/words.js").Words} words
   * @param {import("./tournament/fixture.js").Fixture} [fixture]
   * @param {import("./signed/seat.js").SignedSeat} [signed]
   */
  constructor(page, game, table, words, fixture, signed) {
    this.signed = signed;
    this.fixture = fixture;
    this.page = page;
    this.game = game;
    this.table = table;
    this.words = words;
    this.path = `games/${game.id}`;
    this.link = page.query.get("link");
    /** @type {import("api").Position} */
    this.position = game;
    this.mine = game.seats.filter((seat) => seat.mine).map((seat) => seat.seat);
    this.passedRound = hasSecrets(game) && this.mine.length > 1;
    this.board = h("div", { class: "board stack" }, signed?.element, this.#banner, table);
    this.side = h("aside", { class: "side stack" });
  }

  /** My seats that can still play. */
  get inPlay() {
    const { outcome, out_of_play } = this.position;
    return outcome ? [] : this.mine.filter((seat) => !out_of_play.includes(seat));
  }

  get #isCutShort() {
    return isCutShort(this.game, this.position);
  }

  /**
   * Does something besides moving, with a proof if the game is signed.
   * @param {string} route @param {object} body For a plain game.
   * @param {import("../../core/signing/signer.js").Statement} statement For a signed one.
   * @param {import("api").Position} [seen] For an act that is only meant for this position.
   */
  act(route, body, statement, seen) {
    return this.signed ? this.signed.act(route, statement, seen) : post(`${this.path}/${route}`, body);
  }

  /** For when an embargo has lifted, or the history has changed. */
  async startAfresh() {
    this.#answered = undefined;
    this.#banner.replaceChildren();
    await this.#lookAs(undefined);
  }

  /** @param {HTMLElement} [panel] More to show beside the table. */
  async run(panel) {
    const name = this.words.say("name");
    const heading = h(
      "div",
      { class: "row spread" },
      h("h1", {}, name),
      this.game.practice && h("span", { class: "badge" }, t("Practice", "练习局")),
      this.game.rated && h("span", { class: "badge" }, t("Rated", "积分局")),
      this.game.signed && h("span", { class: "badge" }, signedLabel()),
      this.#skip,
    );
    redraw(
      this.side,
      h("div", { class: "panel stack seated" }, heading, this.#players, this.#undo),
      h("div", { class: "panel" }, this.#log),
      this.#controls,
      panel,
    );
    redraw(
      this.page.root,
      this.#curtain.element,
      h("div", { class: this.game.clock || takebackButton(this) ? "game with-strip" : "game" }, this.board, this.side),
    );
    this.table.play = (move) => void this.#send(move);
    if (this.signed) await this.#prepareToSign(this.signed);
    await this.#lookAs(this.passedRound ? "public" : undefined);
    await introduceLevel(this.game, this.words);
  }

  /** Alone with bots, a plain game passes automatically. A signed one must be told to. @param {import("./signed/seat.js").SignedSeat} signed */
  async #prepareToSign(signed) {
    signed.onAfresh = () => this.startAfresh();
    const isAlone = this.game.seats.every(({ mine, kind }) => mine || kind === "bot");
    if (!isAlone || !this.inPlay.length || !this.table.asksForPasses) return;
    await signed.passByDefault().catch((error) => this.#report(error));
  }

  /** Starts afresh from one viewpoint. @param {import("api").Viewer | undefined} viewer */
  async #lookAs(viewer) {
    this.#following.abort();
    this.#following = new AbortController();
    const signal = anySignal(this.page.signal, this.#following.signal);
    const query = { as: viewer, link: this.link };
    this.game = await getInHaste(this.path, query, signal);
    this.signed?.observe(this.game);
    let { seq: after } = this.game;
    const events = (await getAll(`${this.path}/events`, query, signal, getInHaste)).filter(
      (event) => event.seq <= after,
    );
    this.#backlog = [];
    this.#studying = false;
    this.#happenings = events.at(-1)?.happenings ?? [];
    this.#log.replaceChildren();
    this.#players.setTime(this.game);
    this.#show(this.game);
    this.#log.add(events, this.words);
    /** @param {import("api").StreamEntry} entry */
    const receive = (entry) => {
      after = entry.seq;
      this.signed?.observe(entry.position);
      this.#players.setTime(entry.position);
      this.#backlog.push(entry);
      void this.#drain();
    };
    if (this.game.outcome || this.#isCutShort) return;
    const onResume = () => this.signed?.doubtHistory();
    followGame(this.game.id, () => ({ ...query, after }), receive, signal, onResume).catch((error) =>
      this.#report(error),
    );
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
      noteFailedTakeback(this, entry);
      noteFailedDraw(this, entry);
      if (entry.seat === entry.position.viewer) this.#studying = this.table.isWorthStudying(entry.happenings);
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
    const shown = open ? position : { ...position, prompt: null };
    const suggestion = /** @type {import("api").OfferedMove | undefined} */ (this.#hints.for(shown)?.move);
    return { game, words, position: shown, happenings: this.#happenings, suggestion };
  }

  /** @param {import("api").Position} position */
  #show(position) {
    const isCaughtUp = !this.#backlog.length;
    const wasInPlay = this.inPlay.length > 0;
    // Under embargo nobody is awaited in sight.
    if (isCutShort(this.game, position)) position = { ...position, waiting_for: [] };
    this.position = position;
    // The page may be scrolled far down, to the button for giving up.
    if (wasInPlay && !this.inPlay.length) scrollTo(0, 0);
    // Until then it stays as it is, or it could lift on the last seat's hand.
    if (isCaughtUp) this.#drawCurtain();
    this.table.resign = this.inPlay.length ? () => void resign(this) : undefined;
    this.table.show(this.#scene(position));
    this.#players.show(this.game, position, this.words, this.table.isOutOfTurn(position));
    this.page.root.dataset.seq = String(position.seq);
    if (!isCaughtUp || this.#banner.querySelector(".ending")) return;
    if (position.outcome || this.#isCutShort) {
      redraw(this.#banner, ending(this));
      this.#banner.querySelector("h2")?.focus();
    } else patch(this.#banner, this.#notices());
    patch(this.#undo, this.#hints.button(), takebackButton(this));
    patch(this.#controls, controls(this));
    const myTurn = position.prompt &&
      !position.paused && { key: "turn", text: t("Your turn", "轮到你"), titleOnly: true };
    if (!this.page.signal.aborted) postNews(takebackRequest(this) ?? drawRequest(this) ?? (myTurn || undefined));
    // The next entry brings another chance.
    if (this.signed) this.signed.checkReceipt();
    else if (this.inPlay.length) keepReceipt(this.game, this.page.signal).catch(() => {});
  }

  #notices() {
    const { position, words, mine } = this;
    const out = wordEnding(position, mine);
    const next = this.#nextHolder;
    const passOn = () => {
      this.#studying = false;
      this.#show(this.position);
    };
    return [
      this.#hints.notice(),
      replacedKeys(position, (seat) => words.seat(seat)),
      position.paused && h("p", { class: "notice", role: "status" }, words.say("page.paused")),
      out &&
        h(
          "p",
          { class: "notice", role: "status" },
          h("b", {}, out.headline),
          " · ",
          explainEnding({ ...position, teams: this.game.teams }, words),
        ),
      this.#studying &&
        next !== undefined &&
        h(
          "button",
          { class: "button primary", onclick: passOn },
          t(`Pass the device to ${words.seat(next)}`, `把设备交给${words.seat(next)}`),
        ),
    ];
  }

  /** On a shared device, the seat that is awaited behind the curtain. */
  get #nextHolder() {
    const { prompt, waiting_for, clocks } = this.position;
    const awaited = this.passedRound && !prompt ? waiting_for.filter((seat) => this.mine.includes(seat)) : [];
    return awaited.find((seat) => clocks?.seats[seat].deadline) ?? awaited.at(0);
  }

  #drawCurtain() {
    const seat = this.#studying ? undefined : this.#nextHolder;
    this.board.hidden = this.side.hidden = seat !== undefined;
    if (seat === undefined) this.#curtain.raise();
    else this.#curtain.drop(this, seat);
  }

  /** @param {number} seat */
  async #handTo(seat) {
    if (this.game.clock?.shared_device) await postInHaste(`${this.path}/device`, { seat });
    await this.#lookAs(seat);
  }

  /** @param {import("api").OfferedMove} move */
  async #send(move) {
    const prompt = this.position.prompt?.id;
    if (prompt === undefined || prompt === this.#answered) return;
    this.#answered = prompt;
    this.table.show(this.#scene(this.position));
    const patienceMs = Math.max(LEAST_PATIENCE_MS, Math.min(HASTE_MS, this.#players.timeLeft(this.inPlay) / 4));
    try {
      if (!this.signed) await sendMove(this.game.id, { prompt, move }, { patienceMs, minimal: true });
      else if (!(await this.signed.move(prompt, move, patienceMs))) this.#reopen(prompt);
    } catch (error) {
      // If the prompt has closed, the stream is about to say why.
      if (isRefusal(error, "stale_prompt", "game_over")) return;
      this.#report(error);
      this.#reopen(prompt);
    }
  }

  /** @param {number} prompt */
  #reopen(prompt) {
    if (this.#answered === prompt) this.#answered = undefined;
    if (!this.#draining) this.#show(this.position);
  }

  /** Being signed out is told by the bar. @param {unknown} error */
  #report(error) {
    if (!this.page.signal.aborted && !isRefusal(error, "unauthenticated")) toast(explain(error));
  }
}
