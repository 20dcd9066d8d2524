// What each pack adds. The API names the packs, but does not list their contents.

/** @type {Record<string, {cards: string[], generals: string[]}>} */
export const PACKS = {
  maneuvering: {
    cards: [
      "fire_slash",
      "thunder_slash",
      "wine",
      "iron_chain",
      "fire_attack",
      "supply_shortage",
      "guding_blade",
      "vermilion_fan",
      "vine_armour",
      "silver_lion",
      "hualiu",
    ],
    generals: [],
  },
  wind: {
    cards: [],
    generals: ["xiahou_yuan", "cao_ren", "huang_zhong", "wei_yan", "xiao_qiao", "zhou_tai", "zhang_jiao", "yu_ji"],
  },
  fire: {
    cards: [],
    generals: ["dian_wei", "xun_yu", "pang_tong", "wolong", "taishi_ci", "pang_de", "yan_liang_wen_chou", "yuan_shao"],
  },
  forest: {
    cards: [],
    generals: ["xu_huang", "cao_pi", "meng_huo", "zhu_rong", "sun_jian", "lu_su", "dong_zhuo", "jia_xu"],
  },
  mountain: {
    cards: [],
    generals: [
      "zhang_he",
      "deng_ai",
      "jiang_wei",
      "liu_shan",
      "sun_ce",
      "zhang_zhao_zhang_hong",
      "zuo_ci",
      "cai_wenji",
    ],
  },
};
