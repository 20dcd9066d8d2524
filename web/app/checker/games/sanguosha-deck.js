// Sanguosha's cards, generals and roles, in the orders that its shuffles begin from.

const CARDS = `slash s7 s8 s8 s9 s9 s10 s10 h10 h10 h11 c2 c3 c4 c5 c6 c7 c8 c8 c9 c9 c10 c10 c11 c11 d6 d7 d8 d9 d10 d13,
dodge h2 h2 h13 d2 d2 d3 d4 d5 d6 d7 d8 d9 d10 d11 d11, peach h3 h4 h6 h7 h8 h9 h12 d12, dismantle s3 s4 s12 h12 c3 c4,
snatch s3 s4 s11 d3 d4, duel s1 c1 d1, borrowed_sword c12 c13, draw_two h7 h8 h9 h11, negate s11 c12 c13 d12,
barbarian_invasion s7 s13 c7, arrow_barrage h1, peach_garden h1, harvest h3 h4, indulgence s6 h6 c6, lightning s1 h12,
crossbow c1 d1, qinggang_sword s6, ice_sword s2, twin_swords s2, green_dragon_blade s5, serpent_spear s12, stone_axe d5,
halberd d12, qilin_bow h5, eight_trigrams s2 c2, renwang_shield c2, dilu c5, jueying s5, zhuahuang_feidian h13,
chitu h5, dayuan s13, zixing d13, mingguang_armour s2`;
/** @type {Record<string, string>} */
const SUITS = { s: "spade", h: "heart", c: "club", d: "diamond" };

/** By id: each card's key, suit and rank. */
export const DECK = CARDS.split(",").flatMap((kind) => {
  const [key, ...pips] = kind.trim().split(" ");
  return pips.map((pip) => [key, SUITS[pip[0]], pip.slice(1)]);
});

export const EQUIPMENT = DECK.slice(DECK.findIndex(([key]) => key === "crossbow")).map(([key]) => key);
export const DELAYED_TRICKS = ["indulgence", "lightning"];

export const GENERALS = `cao_cao sima_yi xiahou_dun zhang_liao xu_chu guo_jia zhen_ji liu_bei guan_yu zhang_fei
zhuge_liang zhao_yun ma_chao huang_yueying sun_quan gan_ning lu_meng huang_gai zhou_yu da_qiao lu_xun sun_shangxiang
hua_tuo lu_bu diao_chan`.split(/\s/);
export const LORDS = ["cao_cao", "liu_bei", "sun_quan"];

const ROLES = ["lord", "loyalist", "rebel", "renegade"];
/** How many there are of each role, for two seats and up. */
const ROLE_COUNTS = ["1010", "1011", "1111", "1121", "1131", "1231", "1241", "1341", "1342"];

/** Less those that a set-up has `given`. @param {number} seats @param {unknown[]} given @returns {string[]} */
export const rolesToDeal = (seats, given) =>
  ROLES.flatMap((role, place) => {
    const left = Number(ROLE_COUNTS[seats - 2][place]) - given.filter((it) => it === role).length;
    return Array(left).fill(role);
  });
