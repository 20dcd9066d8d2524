// What every tile, animal, card, general and skill does, in the catalogue's words.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/**
 * @typedef {import("../../core/words.js").Words} Words
 * @typedef {import("../../components/game-settings.js").Ruleset} Ruleset
 */

const ROLES = ["lord", "loyalist", "rebel", "renegade"];

/** What follows `group.` in the catalogue's keys. @param {Words} words @param {string} group */
const keysOf = (words, group) =>
  Object.keys(words.texts).flatMap((key) => (key.startsWith(`${group}.`) ? [key.slice(group.length + 1)] : []));

/** @param {string} title @param {import("../../core/dom.js").Child} content */
const section = (title, content) => h("section", { class: "stack" }, h("h2", {}, title), content);

/** @param {Words} words @param {string[]} keys @param {(key: string) => string} name */
function glossary(words, keys, name = (key) => words.say(`name.${key}`)) {
  return h(
    "dl",
    {},
    keys.map((key) => h("div", {}, h("dt", {}, name(key)), h("dd", {}, words.say(`help.${key}`)))),
  );
}

/** @param {Words} words @param {string[]} animals */
function ladder(words, animals) {
  const rungs = animals.map((animal) => h("li", {}, h("span", {}, words.say(`animal.${animal}`))));
  return section(t("From strongest to weakest", "从强到弱"), h("ol", { class: "ladder" }, rungs));
}

/** The catalogue lists no generals, but the help for each begins with their kingdom and names their skills. @param {Words} words */
function generals(words) {
  const keys = keysOf(words, "help");
  const terms = (/** @type {string} */ key) => words.say(`help.${key}`).split(/[,.:，。：、]\s*/);
  const skills = (/** @type {string} */ general) =>
    terms(general).flatMap((term) => keys.filter((key) => words.say(`name.${key}`) === term));
  /** @param {string} key */
  const general = (key) =>
    h(
      "li",
      { class: "panel" },
      h("h3", {}, words.say(`name.${key}`)),
      h("p", { class: "soft small" }, words.say(`help.${key}`)),
      glossary(words, skills(key)),
    );
  return ["wei", "shu", "wu", "qun"].map((key) => {
    const kingdom = words.say(`kingdom.${key}`);
    const list = h("ul", { class: "generals" }, keys.filter((key) => terms(key)[0] === kingdom).map(general));
    return section(t(`Generals of ${kingdom}`, `${kingdom}势力武将`), list);
  });
}

/** @param {Ruleset} ruleset @param {Words} words @returns {Promise<HTMLElement[]>} */
export async function reference({ id, default_options }, words) {
  const helped = keysOf(words, "help");
  switch (id) {
    case "knight-race":
      return [
        section(
          t("Tiles", "机关"),
          glossary(words, helped, (key) => words.say(`tile.${key}`)),
        ),
      ];
    case "hidden-jungle":
      return [ladder(words, ["elephant", "tiger", "lion", "wolf", "dog", "cat", "mouse"])];
    case "jungle": {
      /** @type {Record<string, string>} */
      const names = { den: t("Den", "兽穴"), trap: t("Trap", "陷阱"), water: t("Water", "河流") };
      return [
        ladder(words, ["elephant", "lion", "tiger", "panther", "dog", "wolf", "cat", "rat"]),
        section(
          t("The board", "棋盘"),
          glossary(words, helped, (key) => names[key]),
        ),
      ];
    }
    case "sanguosha": {
      const { cardGuide } = await import("../../tables/sanguosha/card-guide.js");
      const { cards } = /** @type {import("api").SanguoshaOptions} */ (default_options);
      return [
        section(t("Roles", "身份"), glossary(words, ROLES)),
        section(t("Cards", "卡牌"), cardGuide(cards ?? [], words)),
        ...generals(words),
      ];
    }
    default:
      return [];
  }
}
