// The server's refusals, which it words for programmers in the language that was asked for, in words for anybody.

import { fieldsInChinese, fieldsInEnglish } from "./fields.js";

/**
 * For the codes whose `detail` would not do.
 * @type {Partial<Record<import("api").ErrorCode, [english: string, chinese: string]>>}
 */
const PLAIN = {
  unauthenticated: ["You are signed out. Sign in again.", "请重新登录。"],
  wrong_password: ["The username or password is wrong.", "用户名或密码不正确。"],
  unknown_player: ["There is no such player.", "没有这位玩家。"],
  embargoed: [
    "The same deal is still being played. It opens when those games are over.",
    "还有对局在使用同一副牌或同一道题，等它们结束后才能查看。",
  ],
  seat_taken: ["That seat has been taken.", "这个座位已经有人了。"],
  game_running: ["The game is still being played.", "对局还在进行中。"],
  not_your_turn: ["It is not your turn.", "还没有轮到你。"],
  stale_prompt: ["The position had changed, so that move was not made.", "局面已经变了，这一步没有生效。"],
  too_large: ["The file is too large.", "文件太大了。"],
  rate_limited: ["That was too much at once. Wait a moment, and try again.", "操作太频繁，请稍后再试。"],
  overloaded: ["The server is busy. Try again in a moment.", "服务器正忙，请稍后再试。"],
  method_not_allowed: ["The server cannot do that. Reload the page.", "服务器不支持这个操作，请刷新页面。"],
  unsupported_media_type: ["The server cannot read that kind of file.", "服务器无法读取这种格式。"],
  idempotency_key_reused: ["That was sent twice. Try again.", "请求重复，请再试一次。"],
  unsupported_version: [
    "This server lacks the version of the format or rules that it needs.",
    "本服务器没有它所用的格式或规则版本。",
  ],
  unsound_replay: ["This replay is not sound.", "这份棋谱未通过校验。"],
  record_altered: [
    "The server's record of this has been altered. Tell whoever runs it.",
    "服务器保存的记录被改动过，请联系管理员。",
  ],
  rules_drifted: [
    "The rules no longer agree with this game's record. Tell whoever runs the server.",
    "现在的规则与这局的记录不符，请联系管理员。",
  ],
  internal: ["Something went wrong on the server. Try again in a moment.", "服务器出错了，请稍后再试。"],
};

/** The app sends no malformed request of its own making, so this is about an address that somebody typed or cut short. */
const BAD_ADDRESS = /^(the path's|in the query|路径中的|查询参数有误)/;

/** A cause that the server has no Chinese for ends in English. @param {import("api").ErrorCode} code @param {string} detail */
export function refusalInChinese(code, detail) {
  if (BAD_ADDRESS.test(detail)) return "这个地址不完整，或者有误。";
  return PLAIN[code]?.[1] ?? `${fieldsInEnglish(fieldsInChinese(detail))}。`;
}

/** @param {import("api").ErrorCode} code @param {string} detail */
export function refusalInEnglish(code, detail) {
  if (BAD_ADDRESS.test(detail)) return "This address is incomplete or wrong.";
  const cause = fieldsInEnglish(detail);
  return PLAIN[code]?.[0] ?? `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
}
