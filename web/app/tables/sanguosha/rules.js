// The rules of Sanguosha, under its default options.

import { h, useStyles } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { glossary, helpKeys, section } from "../reference.js";
import { cardGuide } from "./card-guide.js";

useStyles(import.meta.url, "./rules.css");

/** @typedef {import("../../core/words.js").Words} Words */

const ROLES = ["lord", "loyalist", "rebel", "renegade"];

/** @type {import("../presentation.js").Rules["prose"]} */
export const prose = () => [
  [
    t("The aim", "目标"),
    t(
      "In a plain duel, two players start with 4 health points (HP) and four cards each. Slash to hurt your opponent, Dodge their Slashes, and heal with Peaches. The survivor wins.",
      "简易对决里，两人各有 4 点体力和四张手牌。用杀攻击对手，用闪躲避，用桃回复体力，活到最后的获胜。",
    ),
  ],
  [
    t("Your turn", "轮到你时"),
    t(
      "First settle any delayed trick in front of you. That takes a judgement: turn over the top card of the pile, and its suit and number decide.",
      "如果面前有延时锦囊，先进行判定：翻开牌堆顶的一张牌，由它的花色和点数决定结果。",
    ),
    t(
      "Then draw two cards, and play as many as you like, but only one Slash. Last, discard until you hold no more cards than you have HP.",
      "然后摸两张牌，想出几张就出几张，但杀只能出一张。最后弃牌，留下的手牌不能多于你当前的体力。",
    ),
  ],
  [
    t("Distance", "距离"),
    t(
      "Your neighbours are at distance 1, the next players at 2, and so on round the table. A Slash reaches 1, or as far as your weapon's range. Horses bring others closer, or keep them away.",
      "你和左右邻座的距离是 1，再隔一位是 2，依此类推。杀只能打到距离 1 的人；装备武器后，按武器的范围算。坐骑能拉近或拉远距离。",
    ),
  ],
  [
    t("Tricks", "锦囊"),
    t(
      "Just before a trick affects somebody, any player may cancel that with a Negate. A Negate can be negated too. Everybody is asked, even those who have none, so that being asked gives nothing away.",
      "锦囊对某人生效之前，任何人都可以用无懈可击抵消它，而无懈可击本身也能被抵消。不管手里有没有，每个人都会被问到，这样就不会暴露手牌。",
    ),
  ],
  [
    t("Dying", "濒死"),
    t(
      "At 0 HP or less you are dying. Each player in turn, you too, may give Peaches. If that does not bring you back to 1 HP, you are out.",
      "体力降到 0 或更低就进入濒死。包括你在内，大家依次可以出桃相救；回不到 1 点体力就会阵亡。",
    ),
  ],
  [
    t("Generals and roles", "武将与身份"),
    t(
      "With three or more players, or two if you choose, everybody picks a general with special skills and is dealt a role. Only the Lord's is shown, so watch who attacks whom. The Lord goes first, and has 1 more HP at a table of five or more.",
      "三人以上（两人也可以选）是身份局：每人挑选一名有技能的武将，并抽到一个身份。只有主公的身份公开，其他人要看谁打谁来猜。主公先行动；五人以上时，主公多 1 点体力。",
    ),
    t(
      "Whoever kills a Rebel draws three cards. A Lord who kills a Loyalist loses their hand and equipment. If your side wins, you win, even if you have died.",
      "杀死反贼的人摸三张牌。主公误杀忠臣，要弃掉所有手牌和装备。只要己方获胜，已经阵亡的人也算赢。",
    ),
  ],
];

/** @type {import("../presentation.js").Rules["reference"]} */
export function reference(words, { default_options }) {
  const { cards } = /** @type {import("api").SanguoshaOptions} */ (default_options);
  return [
    section(t("Roles", "身份"), glossary(words, ROLES)),
    section(t("Cards", "卡牌"), cardGuide(cards ?? [], words)),
    ...generals(words),
  ];
}

/** The catalogue lists no generals, but the help for each begins with their kingdom and names their skills. @param {Words} words */
function generals(words) {
  const keys = helpKeys(words);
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
