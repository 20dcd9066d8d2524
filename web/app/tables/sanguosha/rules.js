// The rules of Sanguosha: the prose, and then every role, card, general and term.

import { t } from "../../core/i18n.js";
import { glossary, helpKeys, section } from "../reference.js";
import { cardGuide } from "./card-guide.js";
import { generalGuide } from "./general-guide.js";
import { profileOf } from "./generals.js";
import { PACKS } from "./packs.js";

export { prose } from "./rules-prose.js";

const ROLES = ["lord", "loyalist", "rebel", "renegade"];
const KINGDOMS = ["wei", "shu", "wu", "qun"];

/** @type {import("../presentation.js").Rules["reference"]} */
export function reference(words, { default_options }) {
  const standardCards = /** @type {import("api").SanguoshaOptions} */ (default_options).cards ?? [];
  const packs = Object.entries(PACKS).map(([id, contents]) => ({ name: words.say(`pack.${id}`), ...contents }));
  // The catalogue lists no generals, but the help for each begins with their kingdom.
  const generals = helpKeys(words).filter((key) => profileOf(key, words).kingdom);
  const standardGenerals = generals.filter((key) => !packs.some((pack) => pack.generals.includes(key)));
  const explained = new Set([
    ...ROLES,
    ...standardCards,
    ...packs.flatMap(({ cards }) => cards),
    ...generals.flatMap((key) => [key, ...profileOf(key, words).skills]),
  ]);

  /** @param {string} key */
  function ofKingdom(key) {
    const kingdom = words.say(`kingdom.${key}`);
    const own = standardGenerals.filter((general) => profileOf(general, words).kingdom === key);
    return section(t(`Standard generals of ${kingdom}`, `标准版武将：${kingdom}`), generalGuide(own, words));
  }

  return [
    section(t("Roles", "身份"), glossary(words, ROLES)),
    section(t("Standard cards", "标准版卡牌"), cardGuide(standardCards, words)),
    ...packs
      .filter(({ cards }) => cards.length)
      .map(({ name, cards }) => section(t(`Cards of ${name}`, `${name}卡牌`), cardGuide(cards, words))),
    ...KINGDOMS.map(ofKingdom),
    ...packs
      .filter(({ generals }) => generals.length)
      .map(({ name, generals }) =>
        section(t(`Generals of ${name}`, `扩展武将：${name}`), generalGuide(generals, words)),
      ),
    section(
      t("Gained skills, marks and terms", "获得的技能、标记与术语"),
      glossary(
        words,
        helpKeys(words).filter((key) => !explained.has(key)),
      ),
    ),
  ];
}
