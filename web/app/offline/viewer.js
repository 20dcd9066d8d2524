// The replay viewer of a downloaded page. It has the web app's tables and controls, and asks no server.

import { h, prefersStillness, redraw, useStyles } from "../core/dom.js";
import { language, t } from "../core/i18n.js";
import { tell } from "../pages/replay/sentences.js";
import { StepList } from "../pages/replay/step-list.js";
import { tabs } from "../pages/replay/tabs.js";
import { Transport } from "../pages/replay/transport.js";
import { Viewpoint } from "../pages/replay/viewpoint.js";
import { tableFor } from "../tables/presentation.js";
import { picturesOf, wordsOf } from "./contents.js";
import { PackedRecording } from "./recording.js";

useStyles(import.meta.url, "../pages/replay/viewer.css");

/** @typedef {import("../pages/replay/recording.js").Place} Place */

/** A page has no analysis. */
const NO_MISTAKES = new Map();

/** Where each game was left, since a change of language makes its viewer again. @type {Map<string, Place>} */
const places = new Map();

class OfflineViewer extends HTMLElement {
  /** A table cannot be interrupted while it acts. @type {Promise<unknown>} */
  #acting = Promise.resolve();
  #caption = h("div", { class: "caption", role: "status", tabindex: 0 });
  #transport;
  #viewpoint;
  #steps;
  #table;

  /** @param {PackedRecording} recording @param {import("../tables/table.js").Table} table @param {import("../core/words.js").Words} words */
  constructor(recording, table, words) {
    super();
    this.recording = recording;
    this.words = words;
    /** @type {Place} */
    this.place = places.get(recording.game.id) ?? { seq: recording.first, viewer: "all" };
    this.#table = table;
    this.#transport = new Transport(this);
    this.#viewpoint = new Viewpoint(this);
    this.#steps = new StepList(this);
    const provenance = t(
      "The words for each step come from the checked file. The pictures, and what is hidden from each seat, were worked out by whoever made this page, and are not checked.",
      "每一步的文字来自经过校验的文件。画面以及各座位看不到哪些内容，是本页的制作方算出的，未经校验。",
    );
    this.append(
      this.#viewpoint.element,
      this.#caption,
      h("div", { class: "stage" }, table),
      this.#transport.element,
      h("p", { class: "soft small" }, provenance),
      h("div", { class: "side stack" }, tabs([this.#steps])),
    );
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
    await this.#travel(place, !prefersStillness());
    return this.place === place ? this.recording.events(place.viewer)[place.seq] : undefined;
  }

  /** @param {Place} place */
  async #travel(place, enact = false) {
    const { recording, words } = this;
    const isOvertaken = () => this.place !== place || recording.signal.aborted;
    this.place = place;
    places.set(recording.game.id, place);
    this.#transport.show(place.seq);
    this.#viewpoint.show(place);
    await this.#acting;
    if (isOvertaken()) return;
    const events = recording.events(place.viewer);
    const event = events[place.seq];
    const scene = { game: recording.game, position: recording.position(place), happenings: event.happenings, words };
    redraw(this.#caption, h("p", {}, tell(event, words)), event.isRetold && retoldNote());
    if (enact) await (this.#acting = this.#table.enact(event.happenings, scene).catch(console.error));
    if (isOvertaken()) return;
    this.#table.show(scene);
    this.#steps.show(events, place.seq, NO_MISTAKES);
    Object.assign(this.dataset, place);
  }
}

customElements.define("fupan-replay", OfflineViewer);

const retoldNote = () =>
  h(
    "p",
    { class: "soft small" },
    t(
      "The checked file does not have these words. For its own, choose the view “Everything”.",
      "这段文字不在经过校验的文件里。要看文件本身的记录，请选择“全知”视角。",
    ),
  );

/** Undefined if the page has no pictures of the game. @param {import("../checker/record.js").Replay} replay @param {AbortSignal} signal */
export async function openViewer(replay, signal) {
  const pictures = await picturesOf(replay.header.id);
  const words = wordsOf(replay);
  if (!pictures || !words) return undefined;
  const recording = new PackedRecording(replay, pictures, signal);
  const drawing = (/** @type {{view: any}} */ { view }) => view[language()].join("\n");
  return new OfflineViewer(recording, await tableFor({ game: recording.game, drawing, signal }), words);
}
