// In a signed tournament: binding this browser's key unasked, and saying what stands in the way.

import { coalesce } from "../../../core/coalesce.js";
import { h } from "../../../core/dom.js";
import { explain } from "../../../core/errors.js";
import { t } from "../../../core/i18n.js";
import { storedKeyFor, whyCannotSign } from "../../../core/signing/keys.js";
import { bindKey, keyIsElsewhere, shortKey, takeOver, takeOverLabel } from "../entrant-key.js";
import { actButton } from "./acts.js";

/** @typedef {import("./view.js").View} View @typedef {import("api").Entrant} Entrant */

/** @param {View} view @param {Entrant} mine */
const mayYetPlay = ({ tournament }, { withdrawn, out }) => tournament.status !== "finished" && !withdrawn && !out;

export class MyKey {
  /** Why this browser cannot sign, if the tournament is signed. @type {string | null} */
  obstacle = null;
  #changed;
  /** @type {View | undefined} */
  #view;
  /** The public key that this browser has. Undefined until it has been looked for. @type {string | null | undefined} */
  #own;
  /** All that the last look depended on. */
  #lookedAt = "";
  /** Why the key could not be bound. @type {string | undefined} */
  #failure;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {View} view */
  keepUp(view) {
    const { mine, tournament } = view;
    const situation = JSON.stringify([tournament.plan.signed, mine?.key, mine?.accepted, mine?.withdrawn]);
    this.#view = view;
    if (situation === this.#lookedAt) return;
    this.#lookedAt = situation;
    this.#own = undefined;
    void this.#look();
  }

  #look = coalesce(async () => {
    const view = /** @type {View} */ (this.#view);
    const { mine, tournament } = view;
    this.obstacle = tournament.plan.signed ? await whyCannotSign() : null;
    this.#failure = undefined;
    if (mine && tournament.plan.signed && !this.obstacle) {
      try {
        if (mine.accepted && !mine.key && mayYetPlay(view, mine)) await bindKey(tournament, mine).finally(view.refresh);
        this.#own = (await storedKeyFor(tournament.id))?.publicKey ?? null;
      } catch (error) {
        this.#failure = explain(error);
      }
    }
    this.#changed();
  });

  /** @param {View} view @param {Entrant} mine */
  draw(view, mine) {
    if (!view.tournament.plan.signed || !mayYetPlay(view, mine)) return undefined;
    if (this.obstacle) return cannotSign(this.obstacle);
    if (this.#failure) return this.#retry(view, this.#failure);
    if (!mine.key || this.#own === undefined) return undefined;
    if (mine.key !== this.#own) return elsewhere(view, Boolean(this.#own) && mine.key_replaced);
    const advice = t(" is kept in this browser, so play your games here.", "保存在本浏览器中，请在这里下完所有对局。");
    return h("p", { class: "soft small", key: "key" }, t("Your key ", "你的密钥 "), shortKey(mine.key), advice);
  }

  /** @param {View} view @param {string} failure */
  #retry(view, failure) {
    return h(
      "div",
      { class: "row spread", key: "key failure" },
      h("p", { class: "bad" }, t("Your key has not been published. ", "你的密钥还没有公布。"), failure),
      actButton(view, t("Try again", "重试"), this.#look, { key: "bind" }),
    );
  }
}

/** @param {string} obstacle */
export function cannotSign(obstacle) {
  const need = t("This tournament is signed, so you cannot play in it from here. ", "这是签名比赛，你无法在这里参赛。");
  return h("p", { class: "bad", key: "cannot sign", role: "status" }, need, obstacle);
}

/** @param {View} view @param {boolean} wasHere */
function elsewhere(view, wasHere) {
  const warning = t(
    " It has been replaced since this browser had it. If you did not do that, tell an organiser.",
    "本浏览器原有的密钥已被更换；如果不是你本人所为，请告知组织者。",
  );
  return h(
    "div",
    { class: "stack", key: "key elsewhere" },
    h("p", {}, keyIsElsewhere(), wasHere && h("strong", { class: "bad" }, warning)),
    h(
      "div",
      {},
      actButton(view, takeOverLabel(), () => takeOver(view.tournament.id), { key: "take over" }),
    ),
  );
}
