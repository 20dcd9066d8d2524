// Who beats whom, and what the ground does.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { terrainArt } from "./terrain.js";

/** From the strongest. @param {import("api").JungleOptions} options @returns {import("api").JungleAnimal[]} */
export function ranking({ tiger_over_lion, wolf_over_dog }) {
  return [
    "elephant",
    tiger_over_lion ? "tiger" : "lion",
    tiger_over_lion ? "lion" : "tiger",
    "panther",
    wolf_over_dog ? "wolf" : "dog",
    wolf_over_dog ? "dog" : "wolf",
    "cat",
    "rat",
  ];
}

/** @param {import("../animals/token.js").Menagerie} menagerie @param {import("api").JungleOptions} options @param {number} side */
export function guide(menagerie, options, side) {
  const notes = [
    options.equal_both_die
      ? t("Equals both die.", "同级相遇，同归于尽。")
      : t("Equals take each other.", "同级可以互吃。"),
    options.elephant_takes_rat
      ? t("The rat and the elephant take each other.", "鼠和象可以互吃。")
      : t("The rat takes the elephant, which cannot take it.", "鼠能吃象，象不能吃鼠。"),
  ];
  /** @type {import("api").JungleTerrain[]} */
  const grounds = [{ kind: "den", side: 1 - side }, { kind: "trap", side }, { kind: "water" }];
  return [
    h(
      "section",
      { class: "panel" },
      h("h2", {}, t("A higher number takes a lower", "数字大的吃数字小的")),
      menagerie.ladder(side),
      h("p", { class: "small soft" }, notes.join(t(" ", ""))),
    ),
    h(
      "section",
      { class: "panel grounds small" },
      grounds.map((ground) => [terrainArt(ground), h("p", {}, menagerie.words.say(`help.${ground.kind}`))]),
    ),
  ];
}
