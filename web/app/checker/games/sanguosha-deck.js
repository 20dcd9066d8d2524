// Sanguosha's cards, generals and roles, in the orders that its shuffles begin from.

const STANDARD = `
slash s7 s8 s8 s9 s9 s10 s10 h10 h10 h11 c2 c3 c4 c5 c6 c7 c8 c8 c9 c9 c10 c10 c11 c11 d6 d7 d8 d9 d10 d13,
dodge h2 h2 h13 d2 d2 d3 d4 d5 d6 d7 d8 d9 d10 d11 d11, peach h3 h4 h6 h7 h8 h9 h12 d12, dismantle s3 s4 s12 h12 c3 c4,
snatch s3 s4 s11 d3 d4, duel s1 c1 d1, borrowed_sword c12 c13, draw_two h7 h8 h9 h11, negate s11 c12 c13 d12,
barbarian_invasion s7 s13 c7, arrow_barrage h1, peach_garden h1, harvest h3 h4, indulgence s6 h6 c6, lightning s1 h12,
crossbow c1 d1, qinggang_sword s6, ice_sword s2, twin_swords s2, green_dragon_blade s5, serpent_spear s12, stone_axe d5,
halberd d12, qilin_bow h5, eight_trigrams s2 c2, renwang_shield c2, dilu c5, jueying s5, zhuahuang_feidian h13,
chitu h5, dayuan s13, zixing d13, mingguang_armour s2`;
const MANEUVERING = `
fire_slash h4 h7 h10 d4 d5, thunder_slash s4 s5 s6 s7 s8 c5 c6 c7 c8, dodge h8 h9 h11 h12 d6 d7 d8 d10 d11,
peach h5 h6 d2 d3, wine s3 s9 c3 c9 d9, iron_chain s11 s12 c10 c11 c12 c13, fire_attack h2 h3 d12, negate s13 h1 h13,
supply_shortage s10 c4, guding_blade s1, vermilion_fan d1, vine_armour s2 c2, silver_lion c1, hualiu d13`;
/** @type {Record<string, string>} */
const SUITS = { s: "spade", h: "heart", c: "club", d: "diamond" };

/** @param {string} pack @param {string} kinds */
const rowsOf = (pack, kinds) =>
  kinds.split(",").flatMap((kind) => {
    const [key, ...pips] = kind.trim().split(" ");
    return pips.map((pip) => [key, SUITS[pip[0]], pip.slice(1), pack]);
  });

/** By id: each card's key, suit, rank and pack. */
export const DECK = [...rowsOf("standard", STANDARD), ...rowsOf("maneuvering", MANEUVERING)];

export const EQUIPMENT = [...DECK.slice(89, 109), ...DECK.slice(155)].map(([key]) => key);
export const DELAYED_TRICKS = ["indulgence", "lightning", "supply_shortage"];

const GENERALS = {
  standard: `cao_cao sima_yi xiahou_dun zhang_liao xu_chu guo_jia zhen_ji liu_bei guan_yu zhang_fei zhuge_liang zhao_yun
    ma_chao huang_yueying sun_quan gan_ning lu_meng huang_gai zhou_yu da_qiao lu_xun sun_shangxiang hua_tuo lu_bu
    diao_chan`,
  wind: "xiahou_yuan cao_ren huang_zhong wei_yan xiao_qiao zhou_tai zhang_jiao yu_ji",
  fire: "dian_wei xun_yu pang_tong wolong taishi_ci pang_de yan_liang_wen_chou yuan_shao",
  forest: "xu_huang cao_pi meng_huo zhu_rong sun_jian lu_su dong_zhuo jia_xu",
  mountain: "zhang_he deng_ai jiang_wei liu_shan sun_ce zhang_zhao_zhang_hong zuo_ci cai_wenji",
};
export const LORDS = "cao_cao liu_bei sun_quan zhang_jiao yuan_shao cao_pi dong_zhuo liu_shan sun_ce".split(" ");

/** @typedef {Record<string, any>} Options A header's. */

/** @param {Options} options @param {string} pack */
const hasPack = ({ packs = [] }, pack) => pack === "standard" || packs.includes(pack);

/** The ids of a game's cards. @param {Options} options */
export const deckOf = (options) =>
  DECK.flatMap(([key, , , pack], id) => (hasPack(options, pack) && options.cards.includes(key) ? [id] : []));

/** A game's generals. @param {Options} options */
export const poolOf = (options) =>
  Object.entries(GENERALS).flatMap(([pack, generals]) => (hasPack(options, pack) ? generals.split(/\s+/) : []));

const STANDARD_MODES = ["simple", "identity"];
const STANDARD_SEAT_FIELDS = ["general", "role", "hp", "hand", "equipment", "judgement"];

/** Whether a game has any option that came with the packs. @param {Options} options */
export function isExtended({ mode, packs = [], setup }) {
  /** @type {string[]} */
  const fields = (setup?.seats ?? []).flatMap(Object.keys);
  return packs.length > 0 || !STANDARD_MODES.includes(mode) || fields.some((it) => !STANDARD_SEAT_FIELDS.includes(it));
}

const ROLES = ["lord", "loyalist", "rebel", "renegade"];
/** How many there are of each role, for two seats and up. */
const ROLE_COUNTS = ["1010", "1011", "1111", "1121", "1131", "1231", "1241", "1341", "1342"];

/** Less those that a set-up has `given`. @param {number} seats @param {unknown[]} given @returns {string[]} */
export const rolesToDeal = (seats, given) =>
  ROLES.flatMap((role, place) => {
    const left = Number(ROLE_COUNTS[seats - 2][place]) - given.filter((it) => it === role).length;
    return Array(left).fill(role);
  });
