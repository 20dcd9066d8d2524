// What stands beside the board.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { blank } from "../animals/token.js";
import { ANIMALS } from "./pieces.js";

/** @typedef {import("./pieces.js").Pieces} Pieces @typedef {import("api").HiddenJungleAnimal} Animal */

/**
 * The viewer's hand. Its buttons stay focusable when they can do nothing, so that a move does not lose the focus.
 * @param {Pieces} pieces @param {number} side @param {(animal: Animal) => void} pick
 * @param {{animals: Animal[], usable: string[], held: unknown}} hand
 */
export function handPanel(pieces, side, pick, { animals, usable, held }) {
  /** @param {Animal} animal */
  const slot = (animal) => {
    const [name, count] = [pieces.name(animal), animals.filter((it) => it === animal).length];
    const attributes = {
      key: animal,
      class: !count && "spent",
      "aria-pressed": String(animal === held),
      "aria-disabled": String(!usable.includes(animal)),
      onclick: () => pick(animal),
    };
    return h("button", attributes, pieces.token(side, animal), h("span", { class: "unseen" }, name), ` ×${count}`);
  };
  return h("div", { class: "hand", role: "group", "aria-label": t("Your hand", "手中的棋子") }, ANIMALS.map(slot));
}

/**
 * All that is known of one enemy, or else who beats whom.
 * @param {Pieces} pieces @param {import("api").HiddenJungleOptions} options @param {number} farSide
 * @param {{name: string, side: number, could_be: Animal[]} | undefined} enemy
 */
export function cluePanel(pieces, options, farSide, enemy) {
  const order = options.mouse_beats_elephant
    ? t("Higher beats lower, but 1 beats 7", "大的胜小的，但鼠能胜象")
    : t("Higher beats lower", "大的胜小的");
  const struck = ANIMALS.filter((animal) => enemy && !enemy.could_be.includes(animal));
  return [
    h("h2", {}, enemy ? t(`${enemy.name} can be`, `${enemy.name} 可能是`) : order),
    pieces.ladder(enemy?.side ?? farSide, struck),
  ];
}

/**
 * One side's counts and its fallen, and its hand if that is on show.
 * @param {Pieces} pieces @param {number} side @param {import("api").HiddenJungleSide} army @param {boolean} withHand
 */
export function armyPanel(pieces, side, { on_board, in_hand, hand, fallen }, withHand) {
  /** @type {(title: string, members: Partial<import("api").HiddenJungleIdentity>[]) => HTMLElement} */
  const row = (title, members) =>
    h(
      "div",
      { class: "members" },
      h("span", { class: "soft" }, title),
      h(
        "div",
        {},
        members.map((it) =>
          h(
            "span",
            { role: "img", "aria-label": pieces.describe(it), title: pieces.describe(it) },
            pieces.piece(side, it),
          ),
        ),
      ),
    );
  const counts = t(`${on_board} on the board · ${in_hand} in hand`, `盘上 ${on_board} · 手中 ${in_hand}`);
  return h(
    "section",
    { class: "panel army" },
    h("header", {}, blank(side, { class: "token down" }), h("h2", {}, pieces.words.seat(side)), h("span", {}, counts)),
    withHand &&
      in_hand > 0 &&
      hand &&
      row(
        t("Hand", "手中"),
        hand.map((animal) => ({ animal })),
      ),
    fallen.length > 0 && row(t("Fallen", "阵亡"), fallen),
  );
}

/**
 * @param {import("./deployment.js").Deployment} deployment @param {(move: import("api").OfferedMove) => void} play
 * @param {(() => void) | undefined} takeBack Given while a placed piece is lifted.
 */
export function deploymentButtons(deployment, play, takeBack) {
  /** @type {(key: string, label: string, onclick: unknown) => HTMLElement} */
  const button = (key, label, onclick) =>
    h("button", { class: key === "ready" ? "button primary" : "button", key, onclick, disabled: !onclick }, label);
  return h(
    "div",
    { class: "deploying" },
    button("ready", t("Ready", "布阵完毕"), !deployment.missing && (() => play(deployment.move))),
    button("back", t("To hand", "收回"), takeBack),
    button("random", t("At random", "随机布阵"), () => play({ type: "deploy_at_random" })),
  );
}

/** What the player should do next, if anything. @param {import("./turn.js").Turn} turn @param {Pieces} pieces */
export function instruction({ prompt, deployment, held, refused }, pieces) {
  if (!prompt) return undefined;
  if (refused) return t("That is not possible. Try another cell or animal.", "不能这样走，换个格子或动物试试。");
  if (held?.type === "summon") {
    const name = pieces.name(held.animal);
    return t(`Put the ${name} on a lit cell.`, `把${name}放到亮起的格子上。`);
  }
  if (held) return t("Move it to a lit cell.", "把它移到亮起的格子上。");
  if (!deployment) return pieces.words.prompt({ kind: prompt.kind });
  const { missing, needed } = deployment;
  if (missing === needed) return pieces.words.prompt(prompt);
  return missing
    ? t(`Place ${missing} more in your half.`, `还要在己方半场放 ${missing} 枚。`)
    : t("All placed. Rearrange them, or press Ready.", "已放满。可以再调整，或点“布阵完毕”。");
}
