// All that is shown of one file: its verdict, an archive's games, and a game's steps.

import { readJson } from "../checker/json.js";
import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { gameList, placeOf } from "./game-list.js";
import { story } from "./story.js";
import { verdictCard } from "./verdict.js";

/**
 * @typedef {import("../checker/examine.js").Exhibit} Exhibit
 * @typedef {import("../checker/archive.js").ArchivedGame} ArchivedGame
 * @typedef {typeof import("./viewer.js").openViewer} OpenViewer
 */

export class ExhibitView {
  #verdict = h("div", { class: "verify stack narrow" });
  #gamesVerdict = h("div", { class: "verify narrow", tabindex: -1 });
  #play = h("div");
  element = h("div", {}, this.#verdict, this.#gamesVerdict, this.#play);
  #leaving = new AbortController();
  /** @type {import("../checker/judge.js").Judge | undefined} */
  #judge;
  /** Of an archive's games. @type {ArchivedGame | undefined} */
  #chosen;
  #openViewer;

  /** @param {Exhibit} exhibit @param {OpenViewer} [openViewer] For the page's own file, which has pictures. */
  constructor(exhibit, openViewer) {
    this.exhibit = exhibit;
    this.#openViewer = openViewer;
  }

  /** @param {import("../checker/judge.js").Judge} judge */
  drawVerdict(judge) {
    const { report } = this.exhibit;
    const judgement = judge.judge(report);
    const choose = (/** @type {ArchivedGame} */ game) => this.#choose(game);
    const games =
      report.kind === "archive" && report.games.length > 0 && gameList(report.games, judgement.games ?? [], choose);
    this.#judge = judge;
    redraw(this.#verdict, verdictCard(this.exhibit, judgement), games);
    const game = this.#chosen;
    redraw(this.#gamesVerdict, game && verdictCard({ ...game, name: placeOf(game) }, judge.judge(game.report)));
  }

  async drawPlay() {
    this.#leaving.abort();
    const { signal } = (this.#leaving = new AbortController());
    const { report, file } = this.#chosen ?? this.exhibit;
    redraw(this.#play);
    if (report.kind !== "replay" || !report.game) return;
    const replay = this.exhibit.replay ?? readJson(await file.text());
    const viewer = await this.#openViewer?.(replay, signal);
    const noPictures = t(
      "This page has no pictures of this game: it never began, or there was no room for them. The server's own review has every position.",
      "本页没有这一局的画面：对局没有开始，或者篇幅不够。在服务器上复盘可以看到每一个局面。",
    );
    const inWords = () =>
      h("div", { class: "stack narrow" }, this.#openViewer && h("p", {}, noPictures), story(replay));
    if (!signal.aborted) redraw(this.#play, viewer ?? inWords());
  }

  /** @param {ArchivedGame} game */
  async #choose(game) {
    this.#chosen = game;
    if (this.#judge) this.drawVerdict(this.#judge);
    await this.drawPlay();
    this.#gamesVerdict.focus({ preventScroll: true });
    this.#gamesVerdict.scrollIntoView();
  }
}
