// What a game's table is. A table draws a view and turns clicks into one of the prompt's offers. It
// never works out what is legal, nor sends a move itself.

/**
 * @typedef {object} Scene
 * @property {import("api").Game} game For its header: seats and options. Its own position may be out of date.
 * @property {import("api").Position} position Its `view` is never null. With no `prompt`, nothing can be played.
 * @property {import("../core/words.js").Words} words
 * @property {import("api").Happening[]} [happenings] Those of the entry that led here.
 * @property {import("api").OfferedMove} [suggestion] A better move from here, to point out. With a prompt, it is a hint.
 * @property {string} [suggestionText] The analysis's words for it. With no prompt, a table cannot tell what a pass declines.
 *
 * @typedef {object} Source Given to the constructor, for a table that must read more of the game than its view.
 * @property {import("api").Game} game With the names that the server uses, which a page may hide or replace.
 * @property {string | null} [link] A viewing link.
 * @property {string | ((position: import("api").Position) => string)} [drawing] The position in text, where the server
 *   cannot be asked: for a puzzle, whose game may not be the viewer's to read, and in a downloaded page.
 * @property {AbortSignal} signal Aborted when the table is done with.
 */

export class Table extends HTMLElement {
  /** Whether seats are often asked when they can only pass, so that `auto_pass` is worth offering. */
  asksForPasses = false;

  /** Whether the viewer's prompt comes in another seat's turn. @type {(position: import("api").Position) => boolean} */
  isOutOfTurn = () => false;

  /** Set by the page. @type {(move: import("api").OfferedMove) => void} */
  play = () => {};

  /** Set by the page if the viewer can resign. It asks first. @type {(() => void) | undefined} */
  resign = undefined;

  /**
   * Whether the player who made this entry will want to study it, before a shared device is passed on.
   * @type {(happenings: import("api").Happening[]) => boolean}
   */
  isWorthStudying = () => false;

  /**
   * Draws any position, whatever came before. A half-made move is kept while the prompt's id is the same.
   * @param {Scene} scene
   */
  show(scene) {
    throw new Error(`${scene.game.ruleset} has no table`);
  }

  /**
   * Acts out one entry's happenings, on top of the position last shown. `show` follows, with `next`.
   * Never called for a user who prefers reduced motion.
   * @param {import("api").Happening[]} happenings @param {Scene} next @returns {Promise<void>}
   */
  async enact(happenings, next) {
    this.show(next);
  }
}
