// The artwork: line drawings on a 24 by 24 grid, and the characters that stand for cards and generals.

import { svg } from "../../core/dom.js";

const SWORD = "M21 3l-1 4.5L10 17l-3-3L16.5 4zM4.5 12.5l7 7M8 16l-4.5 4.5M18 6l-8 8";
const SHIELD = "M12 2.5l8 3v6c0 5-3.5 8.5-8 10-4.5-1.5-8-5-8-10v-6z";
const HORSE =
  "M7 21c0-4 4-6 4.5-9.5L6 14l-2.5-2.5L9 5l.5-2.5L12 4.5c6 .5 8.5 7 8 16.5zM9.5 8v.1M14 7.5c2 2 3 5.5 2.8 10";
const PEACH =
  "M12 3c2 3 8 5 8 10.5 0 4.5-4.5 6.5-8 5-3.5 1.5-8-.5-8-5C4 8 10 6 12 3zM12 5c2.5 4 2.5 9 0 13.5M12 19c-2 2.5-5 3-8 2M12 19c2 2.5 5 3 8 2";

/** Each card's family, which gives its colour; its character; and its drawing. @type {Record<string, string[]>} */
const CARDS = {
  slash: [
    "strike",
    "杀",
    "M21 2.5C20 10 15 15 9.5 17L7 14.5C12 12 17 8 21 2.5zM5 12.5l6.5 6.5M8 16l-5 5M5 8c2-2.5 5-4 8-4.5M16 19c2.5-1.5 4-3.5 5-6",
  ],
  dodge: ["evade", "闪", "M2.5 9H14a3 3 0 1 0-3-3M2.5 13h16a3 3 0 1 0-3-3M5 17h7a2.5 2.5 0 1 1-2.5 2.5"],
  peach: ["heal", "桃", PEACH],
  dismantle: [
    "trick",
    "拆",
    "M2 16c1-5 4-8 8-9l-1 3 2 2c-3 0-4.5 2-5 4zM22 16c-1-5-3.5-8-7.5-9l-1 3 1.5 2c2 .5 2.5 2 3 4zM2 20.5q2.5-2 5 0t5 0 5 0 5 0",
  ],
  snatch: [
    "trick",
    "顺",
    "M8 13V6a1.5 1.5 0 0 1 3 0v5V4a1.5 1.5 0 0 1 3 0v7V5.5a1.5 1.5 0 0 1 3 0V12 9a1.5 1.5 0 0 1 3 0v6c0 4-2.5 6.5-6.5 6.5S8 19 4 13.5c-1-2 1.5-3 4 1z",
  ],
  duel: [
    "trick",
    "斗",
    "M3 3l4 1 11 12-2 2L4 7zM21 3l-4 1-5 5.5M21 3l-1 4-5.5 5M9.5 12L6 16l2 2 4-3.5M14 20l6-6M4 14l6 6M17 17l4 4M7 17l-4 4",
  ],
  borrowed_sword: [
    "trick",
    "借",
    "M12 5l2 3v7h-4V8zM8 15h8M12 15v4M4 16A9 9 0 0 1 7 4.5M3.5 4H7v3.5M20 8a9 9 0 0 1-3 11.5M20.5 20H17v-3.5",
  ],
  draw_two: ["trick", "生", "M9 3h11v15H9zM6.5 6L3 7l3.5 14.5 7-1.5M14.5 7.5v6M11.5 10.5h6"],
  negate: [
    "trick",
    "懈",
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 6.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM5.6 18.4L18.4 5.6",
  ],
  barbarian_invasion: [
    "trick",
    "蛮",
    "M7 10c1-4 9-4 10 0v6l-5 5.5L7 16zM7 11C3 10 2 6 3.5 2.5 4 6 6 7 8.5 8M17 11c4-1 5-5 3.5-8.5C20 6 18 7 15.5 8M9 12.5l2 1M15 12.5l-2 1M10.5 17h3",
  ],
  arrow_barrage: [
    "trick",
    "箭",
    "M4 4l16 16M15.5 20H20v-4.5M12 2.5l9.5 9.5M18 12h3.5V8.5M2.5 12l9.5 9.5M8.5 21.5H12V18M4 7h3V4",
  ],
  peach_garden: [
    "heal",
    "园",
    "M12 21.5V12M12 17l-3.5-3M12 15l3-2.5M7 21.5h10M7 16a4.5 4.5 0 0 1-1-8.5 6 6 0 0 1 12 0 4.5 4.5 0 0 1-1 8.5M9 9v.1M13 6v.1M16 10v.1",
  ],
  harvest: [
    "trick",
    "丰",
    "M12 22V9c-2-2-2-4.5 0-7 2 2.5 2 5 0 7M12 14c-4 0-6-2-6-6 4 0 6 2 6 6 0-4 2-6 6-6 0 4-2 6-6 6M12 20c-4 0-6-2-6-6 4 0 6 2 6 6 0-4 2-6 6-6 0 4-2 6-6 6",
  ],
  indulgence: [
    "delayed",
    "乐",
    "M3 10h18c-1 5-4 7-9 7s-8-2-9-7zM10 17l-2 4h8l-2-4M8 7c-2-2 2-2 0-4M12 7c-2-2 2-2 0-4M16 7c-2-2 2-2 0-4",
  ],
  lightning: ["delayed", "电", "M14 2L5 13.5h6L9.5 22 19 10h-6.5z"],
  crossbow: ["weapon", "弩", "M12 22V2.5M9.5 5L12 2.5 14.5 5M2.5 12c4-6 15-6 19 0L12 16z"],
  qinggang_sword: ["weapon", "釭", SWORD],
  ice_sword: ["weapon", "冰", `${SWORD}M6 2.5v6M3.4 4l5.2 3M3.4 7l5.2-3`],
  twin_swords: ["weapon", "双", "M7 2l2 3v11H5V5zM3 16h8M7 16v6M17 22l2-3V8h-4v11zM13 8h8M17 8V2"],
  green_dragon_blade: ["weapon", "龙", "M3 22l10-11M11 9c1-1 3-1 3-3.5C17 6 19 4 20 2c2 5-1 10-5.5 10.5z"],
  serpent_spear: ["weapon", "矛", "M2.5 21.5L12 12M9.5 10.5l4 4M12 12c0-4 4.5-1 4.5-4.5S20 6 21.5 2.5"],
  stone_axe: ["weapon", "斧", "M4 21L17 4M14.5 7c2 1.5 4.5 2 7 1.5 0 4-2.5 7.5-6.5 8.5 0-3-1-5-3-6.5"],
  halberd: [
    "weapon",
    "戟",
    "M12 22V7l-1.5-2L12 1.5 13.5 5 12 7M7 10.5h10M4 5c4 3 4 8 0 11 1.5-4 1.5-7 0-11zM20 5c-4 3-4 8 0 11-1.5-4-1.5-7 0-11z",
  ],
  qilin_bow: ["weapon", "弓", "M4 3c12 0 17 5 17 17zM4 20L20.5 3.5M17 3.5h3.5V7M4 17h3v3"],
  eight_trigrams: ["armour", "卦", "M8 2.5h8L21.5 8v8L16 21.5H8L2.5 16V8zM8 8.5h8M8 12h3M13 12h3M8 15.5h8"],
  renwang_shield: ["armour", "盾", `${SHIELD}M8.5 8h7M9 11.5h6M8.5 15h7M12 8v7`],
  mingguang_armour: [
    "armour",
    "铠",
    "M8 3c2 2.5 6 2.5 8 0l5.5 3-1.5 5-2-1v11H6V10l-2 1-1.5-5zM12 9a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM6 17.5h12",
  ],
  dilu: ["horse", "+1", HORSE],
  jueying: ["horse", "+1", HORSE],
  zhuahuang_feidian: ["horse", "+1", HORSE],
  chitu: ["horse", "−1", HORSE],
  dayuan: ["horse", "−1", HORSE],
  zixing: ["horse", "−1", HORSE],
};

const SUITS = {
  spade: "M12 1c3 5 10 8 10 13 0 4.5-6 6-9 2.5L15.5 23h-7L11 16.5C8 20 2 18.5 2 14 2 9 9 6 12 1z",
  heart: "M12 22.5C8 17 1.5 13.5 1.5 8 1.5 2 9.5 .5 12 6.5 14.5 .5 22.5 2 22.5 8c0 5.5-6.5 9-10.5 14.5z",
  club: "M8.5 9.5a5 5 0 1 1 7 0 5 5 0 1 1-2.5 7L15.5 23h-7L11 16.5a5 5 0 1 1-2.5-7z",
  diamond: "M12 1l9 11-9 11-9-11z",
};

/** @type {Record<string, string>} */
const GENERALS = {
  cao_cao: "曹",
  da_qiao: "乔",
  diao_chan: "貂",
  gan_ning: "甘",
  guan_yu: "关",
  guo_jia: "郭",
  hua_tuo: "华",
  huang_gai: "盖",
  huang_yueying: "英",
  liu_bei: "刘",
  lu_bu: "布",
  lu_meng: "蒙",
  lu_xun: "陆",
  ma_chao: "马",
  sima_yi: "懿",
  sun_quan: "权",
  sun_shangxiang: "香",
  xiahou_dun: "惇",
  xu_chu: "许",
  zhang_fei: "飞",
  zhang_liao: "辽",
  zhao_yun: "赵",
  zhen_ji: "甄",
  zhou_yu: "周",
  zhuge_liang: "亮",
};

/** @param {string} kind @param {string} d */
const drawing = (kind, d) =>
  svg("svg", { class: kind, viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));

/** @param {string} key */
export function cardArt(key) {
  const [family, character, path] = CARDS[key] ?? ["trick", "牌", SHIELD];
  return { family, character, picture: drawing("sgs-drawing", path) };
}

/** @param {import("api").SanguoshaSuit} suit */
export const suitArt = (suit) => drawing(`sgs-suit ${suit}`, SUITS[suit]);

/** @param {string} general */
export const generalCharacter = (general) => GENERALS[general] ?? "将";
