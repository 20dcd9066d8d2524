// The server's refusals, in the user's language.

import { t } from "./i18n.js";

export class Refusal extends Error {
  /** @param {import("api").Problem} problem */
  constructor({ code, detail, status }) {
    super(detail);
    this.code = code;
    this.status = status;
  }
}

/** @type {Partial<Record<import("api").ErrorCode, string>>} */
const IN_CHINESE = {
  unauthenticated: "请重新登录。",
  forbidden: "你没有权限这样做。",
  wrong_password: "用户名或密码不正确。",
  wrong_card: "没有这个登录码，请再核对一下卡片。",
  wrong_sign_up_code: "注册码不正确。",
  sign_up_closed: "本服务器已停止注册。",
  unknown_player: "没有这位玩家。",
  embargoed: "还有同学在下同一道题，作业结束后才能查看。",
  invalid_password: "密码需要 8 至 256 个字符。",
  username_taken: "这个用户名已经有人用了。",
  not_found: "找不到，或者你无权查看。",
  seat_taken: "这个座位已经有人了。",
  game_over: "对局已经结束。",
  game_running: "对局还在进行中。",
  game_not_started: "对局没有开始。",
  game_paused: "裁判已暂停对局。",
  not_your_turn: "还没有轮到你。",
  too_large: "文件太大了。",
  rate_limited: "操作太频繁，请稍后再试。",
  overloaded: "服务器正忙，请稍后再试。",
};

/** Where only the server's English names the cause, Chinese readers get it too. @param {unknown} error */
export function explain(error) {
  if (error instanceof DOMException && error.name === "TimeoutError") {
    return t("The server is not answering.", "服务器没有响应。");
  }
  if (!(error instanceof Refusal)) {
    console.error(error);
    return t("Something went wrong. Reload the page and try again.", "出错了，请刷新页面后重试。");
  }
  const detail = `${error.message.charAt(0).toUpperCase()}${error.message.slice(1)}.`;
  return t(detail, IN_CHINESE[error.code] ?? `无法完成：${detail}`);
}

/** @param {unknown} error @param {import("api").ErrorCode[]} codes */
export const isRefusal = (error, ...codes) => error instanceof Refusal && codes.includes(error.code);
