// The die, the Roll button and the wheel's choices.

import { h, redraw, seatMark } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { dieFace, sign } from "./art.js";

/** @typedef {import("../table.js").Scene} Scene */

/** Every move that a prompt offers. A race's picks each take one value. @param {import("api").Prompt | null} prompt */
export function offeredMoves(prompt) {
  return (prompt?.offers ?? []).flatMap(({ move, picks: [pick] }) =>
    pick ? pick.from.map((value) => ({ ...move, [pick.field]: value })) : [move],
  );
}

export class Cockpit {
  die = h("div", { class: "die" });
  #status = h("p", { class: "status" });
  #choices = h("div", { class: "choices" });
  /** @type {import("api").OfferedMove | undefined} */
  #offeredRoll;
  #play;
  /** Never replaced nor `disabled`, either of which would drop the keyboard's focus between turns. */
  #roll = h("button", {
    class: "button primary roll",
    onclick: () => this.#offeredRoll && this.#play(this.#offeredRoll),
  });
  element = h("div", { class: "cockpit" }, this.die, this.#status, this.#roll, this.#choices);

  /** @param {(move: import("api").OfferedMove) => void} play */
  constructor(play) {
    this.#play = play;
  }

  /**
   * @param {Scene} scene @param {boolean} racing Whether the viewer has a knight to move.
   * @param {{seat: number, value: number} | undefined} lastRoll
   */
  show(scene, racing, lastRoll) {
    const moves = offeredMoves(scene.position.prompt);
    const wasChoosing = this.#choices.contains(document.activeElement);
    this.#offeredRoll = moves.find((move) => move.type === "roll");
    this.#roll.textContent = scene.words.say("move.roll");
    this.#roll.ariaDisabled = String(!this.#offeredRoll);
    this.#roll.hidden = !racing;
    this.die.style.setProperty("--seat", lastRoll ? `var(--seat-${lastRoll.seat})` : "var(--edge)");
    redraw(this.die, dieFace(lastRoll?.value));
    redraw(this.#status, status(scene));
    redraw(
      this.#choices,
      moves.filter((move) => move !== this.#offeredRoll).map((move) => this.#choice(move, scene)),
      scene.suggestion && !scene.position.prompt && suggestion(scene.words.move(scene.suggestion)),
    );
    if (wasChoosing && !this.#choices.contains(document.activeElement)) this.#roll.focus({ preventScroll: true });
  }

  /** @param {import("api").OfferedMove} move @param {Scene} scene */
  #choice(move, { position, words }) {
    const { positions } = /** @type {import("api").KnightRaceView} */ (position.view);
    const rival = typeof move.with === "number" ? move.with : undefined;
    const where = (/** @type {number} */ seat) =>
      h("small", {}, t(`Cell ${positions[seat]}`, `第 ${positions[seat]} 格`), " · ", words.seat(seat));
    return h(
      "button",
      { class: "button choice", key: `${move.type} ${rival}`, onclick: () => this.#play(move) },
      rival === undefined ? sign("wheel") : seatMark(rival),
      h("span", {}, words.move({ type: move.type }), rival !== undefined && where(rival)),
    );
  }
}

/** @param {string} move */
const suggestion = (move) => h("p", { class: "suggestion" }, h("strong", {}, t("★ Better: ", "★ 更好的选择：")), move);

/** @param {Scene} scene */
function status({ position: { prompt, outcome, waiting_for }, words }) {
  const [seat] = outcome?.winners ?? waiting_for;
  if (seat === undefined) return outcome && h("strong", {}, t("The race is over.", "比赛结束。"));
  // A projector calls each seat by the letter that is on its mark.
  const isLetter = words.seat(seat) === seatMark(seat).textContent;
  const turn = prompt?.kind === "wheel" ? t("Pick your prize.", "幸运轮盘！请选择。") : prompt && words.prompt(prompt);
  return [
    h("strong", {}, !isLetter && [seatMark(seat), " "], words.seat(seat)),
    " ",
    h("span", {}, outcome ? t("wins the race.", "赢得比赛。") : (turn ?? t("is to play.", "行动中。"))),
  ];
}
