// The replay viewer, for any page to embed. It leaves the address alone.

import { toast } from "../../components/dialogs.js";
import { h, prefersStillness, redraw, sleep, useStyles } from "../../core/dom.js";
import { explain } from "../../core/errors.js";
import { wordsFor } from "../../core/words.js";
import { tableFor } from "../../tables/presentation.js";
import { actions } from "./actions.js";
import { AnalysisPanel } from "./analysis.js";
import { caption } from "./caption.js";
import { Recording } from "./recording.js";
import { retell } from "./sentences.js";
import { StepList } from "./step-list.js";
import { tabs } from "./tabs.js";
import { Transport } from "./transport.js";
import { Viewpoint, usualViewer } from "./viewpoint.js";

useStyles(import.meta.url, "./viewer.css");

/**
 * @typedef {import("./recording.js").Place} Place
 * @typedef {object} Options
 * @property {AbortSignal} signal Abort it when the viewer is done with.
 * @property {string | null} [link] A viewing link.
 * @property {(string | null | undefined)[]} [names] By seat, in place of the game's own.
 * @property {number} [at] The step to start at. By default, the start of play.
 * @property {import("api").Viewer} [viewer] By default the user's one seat, or else `all`.
 * @property {HTMLElement} [panel] Shown beside the table, above the tabs.
 * @property {import("./tabs.js").Tab[]} [tabs] They come before the analysis.
 * @property {typeof actions} [actions] What can be done with a step, in place of the usual.
 * @property {(mistake: import("api").Decision) => HTMLElement} [mistakeAction] One more button for each mistake.
 */

/** A step that is scrubbed past sooner than this is never fetched. */
const SETTLE_MS = 40;

/**
 * Fires "step", a CustomEvent whose `detail` is the Place, whenever another position has been drawn, and "analysis"
 * when `analysis` has arrived. Its keys work anywhere in its parent.
 */
export class ReplayViewer extends HTMLElement {
  /** Counts journeys, so that one which has been overtaken can tell. */
  #journey = 0;
  /** A table cannot be interrupted while it acts. @type {Promise<unknown>} */
  #acting = Promise.resolve();
  /** @type {{place: Place, position: import("api").Position, events: import("api").Event[]} | undefined} */
  #shown;
  #caption = h("div", { class: "caption", role: "status", tabindex: 0 });
  #actions = h("div", { class: "actions row" });
  #actionsFor;
  #transport;
  #viewpoint;
  #analysis;
  #steps;

  /** @param {import("api").Game} game One that began, and is over. @param {Options} options */
  static async open(game, options) {
    const { signal, link = null, names = [], at = 0, viewer = usualViewer(game) } = options;
    const recording = new Recording(game, link, signal);
    const shownNames = game.seats.map(({ seat, name }) => names[seat] ?? name);
    const [table, words] = await Promise.all([
      tableFor({ game, link, signal }),
      wordsFor(game.ruleset, shownNames),
      recording.findStart(viewer),
    ]);
    return new ReplayViewer(recording, table, words, { seq: recording.clamp(at), viewer }, options);
  }

  /**
   * Use `open`.
   * @param {Recording} recording @param {import("../../tables/table.js").Table} table
   * @param {import("../../core/words.js").Words} words @param {Place} place @param {Options} options
   */
  constructor(recording, table, words, place, options) {
    super();
    this.recording = recording;
    this.table = table;
    this.words = words;
    /** What was last asked for. It is on screen once "step" has fired. Until it is connected, it may be set. */
    this.place = place;
    this.#actionsFor = options.actions ?? actions;
    this.mistakeAction = options.mistakeAction;
    this.#transport = new Transport(this);
    this.#viewpoint = new Viewpoint(this);
    this.#analysis = new AnalysisPanel(this, () => {
      void this.#acting.then(() => this.#draw());
      this.dispatchEvent(new Event("analysis"));
    });
    this.#steps = new StepList(this);
    this.append(
      this.#viewpoint.element,
      this.#caption,
      h("div", { class: "stage" }, table),
      this.#transport.element,
      this.#actions,
      h("div", { class: "side stack" }, options.panel, tabs([...(options.tabs ?? []), this.#analysis, this.#steps])),
    );
    /** Resolves when the analysis has arrived, or failed to. */
    this.analysed = this.#analysis.load();
  }

  get analysis() {
    return this.#analysis.result;
  }

  connectedCallback() {
    void this.#travel(this.place);
  }

  /** Stops any autoplay. @param {number} seq @param {import("api").Viewer} viewer */
  goTo(seq, viewer = this.place.viewer) {
    this.#transport.pause();
    return this.#travel({ seq: this.recording.clamp(seq), viewer });
  }

  /** The next step, acted out. Resolves to its entry, unless something else was shown instead. */
  async advance() {
    const place = { ...this.place, seq: this.recording.clamp(this.place.seq + 1) };
    await this.#travel(place, !prefersStillness() && this.#shown?.place === this.place);
    return this.#shown?.place === place ? this.#shown.events[place.seq] : undefined;
  }

  /** As `goTo`, for a control that on a phone is far below the table. @param {number} seq @param {import("api").Viewer} [viewer] */
  async bringUp(seq, viewer) {
    await this.goTo(seq, viewer);
    this.#caption.scrollIntoView({ block: "nearest" });
  }

  /** To try a mistake again is to start just before it, in its mover's seat. @param {Place} place @returns {Place} */
  retryFrom(place) {
    const mistake = this.analysis?.decisions.find(({ seq, mistake }) => mistake && seq === place.seq);
    const isAnothers = typeof place.viewer === "number" && place.viewer !== mistake?.seat;
    return mistake && !isAnothers ? { seq: mistake.seq - 1, viewer: mistake.seat } : place;
  }

  /** The position that the mover faced, as they saw it. @param {import("api").Decision} mistake */
  showMistake({ seq, seat }) {
    return this.bringUp(seq - 1, seat);
  }

  /** @param {Place} place */
  async #travel(place, enact = false) {
    const { recording } = this;
    const journey = ++this.#journey;
    const overtaken = () => journey !== this.#journey || recording.signal.aborted;
    this.#aimAt(place);
    try {
      if (!recording.has(place)) await sleep(SETTLE_MS);
      if (overtaken()) return;
      const [position, events] = await Promise.all([recording.position(place), recording.events(place.viewer)]);
      await this.#acting;
      if (overtaken()) return;
      recording.prefetchAround(place);
      if (enact) {
        const event = events[place.seq];
        this.#setCaption(event);
        this.#acting = this.table.enact(event.happenings, this.#scene(position, event)).catch(console.error);
        await this.#acting;
        if (overtaken()) return;
      }
      this.#shown = { place, position, events };
      this.#draw();
      Object.assign(this.dataset, place);
      this.dispatchEvent(new CustomEvent("step", { detail: place }));
    } catch (error) {
      if (overtaken()) return;
      toast(explain(error));
      this.#aimAt(this.#shown?.place ?? place);
    }
  }

  /** The controls answer at once, however slow the network. @param {Place} place */
  #aimAt(place) {
    this.place = place;
    this.#transport.show(place.seq);
    this.#viewpoint.show(place);
    this.#analysis.show(place.seq);
  }

  /** @param {import("api").Position} position @param {import("api").Event} event @param {import("api").Decision} [mistake] */
  #scene(position, { happenings }, mistake) {
    const better = mistake && { suggestion: mistake.best, suggestionText: retell(mistake.best_text, this) };
    return { game: this.recording.game, position, happenings, words: this.words, ...better };
  }

  /** @param {import("api").Event} event @param {Parameters<typeof caption>[2]} [mistakes] */
  #setCaption(event, mistakes) {
    // Its button is about to go.
    if (this.#caption.contains(document.activeElement)) this.#caption.focus({ preventScroll: true });
    redraw(this.#caption, caption(this, event, mistakes));
    this.#caption.scrollTop = 0;
  }

  #draw() {
    if (!this.#shown || this.recording.signal.aborted) return;
    const { place, position, events } = this.#shown;
    const { mistakes } = this.#analysis;
    const next = mistakes.get(place.seq + 1);
    const ahead = next?.seat === place.viewer && !this.#transport.playing ? next : undefined;
    this.table.show(this.#scene(position, events[place.seq], ahead));
    this.#setCaption(events[place.seq], { ahead, made: mistakes.get(place.seq) });
    redraw(this.#actions, this.#actionsFor(this, place, position));
    this.#steps.show(events, place.seq, mistakes);
  }
}

customElements.define("fupan-replay", ReplayViewer);
