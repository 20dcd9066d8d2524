// The two languages. Each text sits beside its translation, so neither can be left out.

import { recall, remember } from "./storage.js";

/** @type {"en" | "zh"} */
let chosen = recall("language") ?? (navigator.language.startsWith("zh") ? "zh" : "en");

export const language = () => chosen;

/** @param {"en" | "zh"} tag */
export function setLanguage(tag) {
  chosen = tag;
  remember("language", tag);
}

/** @type {(english: string, chinese: string) => string} */
export const t = (english, chinese) => (chosen === "zh" ? chinese : english);

/** @type {import("api").BotLevel[]} */
export const LEVELS = ["random", "easy", "normal", "hard"];

/** @param {import("api").BotLevel} level */
export function levelName(level) {
  return { random: t("Random", "随机"), easy: t("Easy", "简单"), normal: t("Normal", "普通"), hard: t("Hard", "困难") }[
    level
  ];
}

/** The reasons that the server logs unasked are in English. @param {string} reason */
export function localReason(reason) {
  const chinese = reason
    .replace(/^By entry (\d+) of the tournament's log\.$/, "依据比赛记录第 $1 条。")
    .replace(/^The player's account was erased\.$/, "该选手的账号已被删除。")
    .replace(/^The player was banned from the server\.$/, "该选手已被本服务器封禁。")
    .replace(/^The server kept two players apart\.$/, "两位选手不能同场，由服务器隔开。");
  return t(reason, chinese);
}

/** A bot that was given no name has an English one, and so has an erased player. @param {string} name */
export function localName(name) {
  const [, level, number = ""] = /^Bot \((random|easy|normal|hard)\)( \d+)?$/.exec(name) ?? [];
  if (level) return t(name, `电脑（${levelName(/** @type {import("api").BotLevel} */ (level))}）${number}`);
  return t(name, name.replace(/^Bot ([A-J])$/, "电脑$1").replace(/^\(erased\)( \d+)?$/, "（已删除）$1"));
}
