// My seat in a signed game, from the lobby to the end: it sends my acts with their proofs, and warns of trouble.

import { get, getInHaste, post, postInHaste } from "../../../core/api.js";
import { coalesce } from "../../../core/coalesce.js";
import { Mistake, Refusal, explain, isRefusal } from "../../../core/errors.js";
import { t } from "../../../core/i18n.js";
import { sendMove } from "../../../core/moves.js";
import { latestReceipt } from "../../../core/proof.js";
import { requireSigning, whyCannotSign } from "../../../core/signing/keys.js";
import { Signer, Unfit, mustReveal } from "../../../core/signing/signer.js";
import { Witness } from "../../../core/signing/witness.js";
import { Warnings } from "./warnings.js";

/** @typedef {import("api").Game} Game @typedef {import("api").Position} Position */

/** Long enough for a lost request to have been sent again, and answered. */
const OVERDUE_MS = 3000;

/** @param {Position} position */
const isOwn = ({ viewer }) => typeof viewer === "number";

/** @param {Position} position */
const canOnlyPass = ({ prompt }) => Boolean(prompt?.offers.every(({ move }) => move.type === "pass"));

export class SignedSeat {
  /** Set by the page, which must read the game anew after the player has chosen to go on. @type {() => Promise<void>} */
  onAfresh = async () => {};

  #game;
  #path;
  #signal;
  #witness;
  #warnings;
  /** Made once the seat is known, since a newcomer has no name when the page opens. @type {Signer | undefined} */
  #madeSigner;
  /** The furthest that the server has shown, which the table may be yet to act out. @type {Position} */
  #latest;
  #hasBegun = false;
  /** @type {import("../../../core/signing/signer.js").Standing | undefined} */
  #standing;
  /** The server will not take the only reveal that may be sent. */
  #isRevealRefused = false;
  /** Why the server refused my latest move. @type {string | undefined} */
  #refusal;
  #timer = 0;
  #reviewed = coalesce(() => this.#examine());

  /** @param {Game} game @param {AbortSignal} signal */
  constructor(game, signal) {
    this.#game = game;
    this.#path = `games/${game.id}`;
    this.#signal = signal;
    this.#latest = game;
    this.#witness = new Witness(game, signal, () => this.#review());
    this.#warnings = new Warnings(game, {
      goOn: () => this.#goOn(),
      revealAgain: () => this.#revealAgain(),
      acceptKey: () => this.#witness.acceptKey(),
    });
    this.element = this.#warnings.element;
    this.observe(game);
  }

  get #signer() {
    return (this.#madeSigner ??= new Signer(this.#game));
  }

  /** Call it with every position as it arrives. @param {Position} position */
  observe(position) {
    if (!isOwn(position)) return;
    this.#witness.see(position);
    if (position.seq >= this.#latest.seq) this.#latest = position;
    this.#review();
  }

  checkReceipt() {
    if (this.#hasBegun) this.#witness.check();
  }

  /** For when the server may have been restarted, perhaps on another history. */
  doubtHistory() {
    if (this.#hasBegun) this.#witness.confirm();
  }

  /** For each of the lobby's readings. It reveals my first link once all have joined. @param {Game} game @returns {Promise<Game>} */
  async attend(game) {
    if (game.seq < this.#latest.seq) this.doubtHistory();
    this.observe(game);
    this.checkReceipt();
    const isStopped = this.#witness.hasHistoryChanged || this.#isRevealRefused || (await whyCannotSign());
    if (!mustReveal(game) || isStopped) return game;
    try {
      return await this.#send("reveal", { proof: await this.#signer.proveReveal(game) });
    } catch (error) {
      this.#isRevealRefused = isRefusal(error, "bad_proof");
      const hasMovedOn = isRefusal(error, "game_over", "game_paused", "not_now");
      if (!this.#isRevealRefused && !hasMovedOn && !(error instanceof Unfit)) throw error;
      this.#review();
      return game;
    }
  }

  /**
   * Resolves to whether the server took it. If it did not, a warning says so.
   * @param {number} prompt @param {import("api").OfferedMove} move @param {number} patienceMs
   */
  async move(prompt, move, patienceMs) {
    const proof = await this.#explaining(() => this.#proveMove(prompt, move));
    this.#refusal = undefined;
    this.#review();
    try {
      this.observe(await sendMove(this.#game.id, { prompt, move, proof }, { patienceMs }));
      this.checkReceipt();
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#refusal = explain(error);
      if (error.code === "bad_proof") this.doubtHistory();
      this.#review();
      return false;
    }
  }

  /**
   * Sends an act that brings no link.
   * @param {string} route @param {import("../../../core/signing/signer.js").Statement} statement
   * @param {Position} [seen] For an act that is only meant for this position.
   */
  act(route, statement, seen) {
    const body = { ...statement, type: undefined };
    const sendAfter = async (/** @type {Position} */ position) =>
      this.#send(route, { ...body, proof: await this.#signer.proveAct(position, statement) });
    return this.#explaining(async () => {
      const signedAfter = seen ?? this.#latest;
      try {
        return await sendAfter(signedAfter);
      } catch (error) {
        if (seen || !isRefusal(error, "bad_proof")) throw error;
        // It must have seen my last act, which may have overtaken it.
        const now = await getInHaste(this.#path);
        if (now.seq <= signedAfter.seq) throw error;
        return sendAfter(now);
      }
    });
  }

  /** Turns automatic passing on, if the game began in this browser and the player has not chosen. */
  async passByDefault() {
    if (await whyCannotSign()) return;
    const { standing, tally } = await this.#signer.check(this.#latest);
    if (standing !== "ready" || !tally.reveal || tally.order !== undefined) return;
    await this.act("auto-pass", { type: "auto_pass", enabled: true });
  }

  /** @param {number} prompt @param {import("api").OfferedMove} move */
  async #proveMove(prompt, move) {
    if (this.#witness.hasHistoryChanged) throw new Unfit("broken_chain");
    // With my link as well as its own pass, the server would have two futures to pick from.
    if (canOnlyPass(this.#latest) && (await this.#hasStandingOrder())) {
      throw new Mistake(t("There is no need: you are about to pass automatically.", "不必操作，马上会自动跳过。"));
    }
    const proof = await this.#signer.proveMove(this.#latest, prompt, move);
    if (proof) return proof;
    const renewed = await this.#send("keys", await this.#signer.proveNewChain(this.#latest));
    return this.#signer.proveMove(renewed, prompt, move);
  }

  async #hasStandingOrder() {
    const isOn = (/** @type {Game} */ { seats }) => seats.some((seat) => seat.auto_pass);
    const { order = isOn(this.#game) } = await this.#signer.tally();
    // The order may never have arrived.
    return order && isOn(await getInHaste(this.#path));
  }

  /** @param {string} route @param {object} body */
  async #send(route, body) {
    const reply = await postInHaste(`${this.#path}/${route}`, body);
    this.observe(reply);
    this.checkReceipt();
    return reply;
  }

  /** Puts into words why nothing could be signed. @template Result @param {() => Promise<Result>} work */
  async #explaining(work) {
    await requireSigning();
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Unfit)) throw error;
      this.#review();
      if (error.standing === "outdated") {
        throw new Mistake(t("The position had changed, so nothing was sent.", "局面已经变了，这一步没有发出。"));
      }
      this.#warnings.bringIntoView();
      throw new Mistake(
        t("Nothing was sent. See the notice above the game.", "没有发出任何操作。请看对局上方的提示。"),
      );
    }
  }

  /** With the game as the server now has it, and a new chain or key if this browser's will not do. */
  async #goOn() {
    /** @type {Game} */
    const game = await get(this.#path, {}, this.#signal);
    const needsChain = await this.#signer.startAfresh(game);
    const now = needsChain ? await post(`${this.#path}/keys`, await this.#signer.proveNewChain(game)) : game;
    this.#witness.startAfresh();
    this.#isRevealRefused = false;
    this.#latest = now;
    this.observe(now);
    await this.onAfresh();
  }

  /** It is the same bytes, since only one reveal is ever signed. */
  async #revealAgain() {
    this.#isRevealRefused = false;
    await this.attend(await getInHaste(this.#path));
  }

  #review() {
    if (!this.#signal.aborted) this.#reviewed().catch(console.error);
  }

  async #examine() {
    const position = this.#latest;
    if (!isOwn(position)) return;
    const isInPlay = !position.outcome && !position.out_of_play.includes(Number(position.viewer));
    const obstacle = await whyCannotSign();
    if (obstacle) return this.#warnings.show({ obstacle: isInPlay && position.view ? obstacle : undefined });

    const { standing, tally } = await this.#signer.check(position);
    if (!this.#hasBegun && !this.#game.outcome) this.#begin(tally.asOf);
    else if (standing === "outdated" && standing !== this.#standing) this.#witness.confirm(tally.asOf);
    this.#standing = standing;

    const waitedMs = tally.movedAt ? Date.now() - tally.movedAt : 0;
    const isUnacknowledged = Boolean(tally.movedAt) && (waitedMs >= OVERDUE_MS || Boolean(this.#refusal));
    clearTimeout(this.#timer);
    if (tally.movedAt && !isUnacknowledged) this.#timer = setTimeout(() => this.#review(), OVERDUE_MS - waitedMs);

    const { hasHistoryChanged, hasBadReceipt, strangeKey } = this.#witness;
    this.#warnings.show({
      isInPlay,
      standing,
      isRevealRefused: this.#isRevealRefused,
      hasHistoryChanged,
      hasBadReceipt,
      hasStrangeKey: Boolean(strangeKey),
      unacknowledged: isUnacknowledged ? { at: Number(tally.movedAt), refusal: this.#refusal } : undefined,
    });
  }

  /** Holds the server to what it said before this page was opened. @param {import("../../../core/signing/signer.js").Point} [acknowledged] */
  #begin(acknowledged) {
    this.#hasBegun = true;
    for (const point of [latestReceipt(this.#game.id), acknowledged]) if (point) this.#witness.confirm(point);
    this.#witness.check();
  }
}
