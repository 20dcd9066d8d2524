// Each card's family, which gives it its colour.

/** Whatever is not here is a trick. */
const FAMILIES = {
  strike: "slash",
  fire: "fire_slash",
  thunder: "thunder_slash",
  evade: "dodge",
  heal: "peach peach_garden wine",
  delayed: "indulgence lightning supply_shortage",
  weapon:
    "crossbow qinggang_sword ice_sword twin_swords green_dragon_blade serpent_spear stone_axe halberd qilin_bow guding_blade vermilion_fan",
  armour: "eight_trigrams renwang_shield mingguang_armour vine_armour silver_lion",
  "defensive-horse": "dilu jueying zhuahuang_feidian hualiu",
  "offensive-horse": "chitu dayuan zixing",
};

const BY_CARD = new Map(
  Object.entries(FAMILIES).flatMap(([family, keys]) => keys.split(" ").map((key) => [key, family])),
);

/** @param {string} key */
export const familyOf = (key) => BY_CARD.get(key) ?? "trick";

/** What a horse does to distance, which its picture cannot show. @param {string} key */
export const strideOf = (key) => ({ "defensive-horse": "+1", "offensive-horse": "−1" })[familyOf(key)];
