// The server's refusals, which it words for programmers and only in English, in words for anybody.

import { causeInChinese } from "./causes.js";
import { fieldsInChinese, fieldsInEnglish } from "./fields.js";

/** For the codes that say all that a user needs. @type {Partial<Record<import("api").ErrorCode, string>>} */
const WHOLE = {
  unauthenticated: "请重新登录。",
  forbidden: "你没有权限这样做。",
  wrong_password: "用户名或密码不正确。",
  wrong_card: "没有这个登录码，请再核对一下卡片。",
  wrong_sign_up_code: "注册码不正确。",
  sign_up_closed: "本服务器已停止注册。",
  unknown_player: "没有这位玩家。",
  embargoed: "还有对局在使用同一副牌或同一道题，等它们结束后才能查看。",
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
  stale_prompt: "局面已经变了，这一步没有生效。",
  method_not_allowed: "服务器不支持这个操作，请刷新页面。",
  unsupported_media_type: "服务器无法读取这种格式。",
  idempotency_key_reused: "请求重复，请再试一次。",
  unsupported_version: "本服务器没有它所用的格式或规则版本。",
  unsound_replay: "这份棋谱未通过校验。",
  record_altered: "服务器保存的记录被改动过，请联系管理员。",
  rules_drifted: "现在的规则与这局的记录不符，请联系管理员。",
  internal: "服务器出错了，请稍后再试。",
};

/** The same in English, where the server's own sentence would not do. @type {Partial<Record<import("api").ErrorCode, string>>} */
const WHOLE_IN_ENGLISH = {
  unauthenticated: "You are signed out. Sign in again.",
  wrong_password: "The username or password is wrong.",
  unknown_player: "There is no such player.",
  embargoed: "The same deal is still being played. It opens when those games are over.",
  seat_taken: "That seat has been taken.",
  game_running: "The game is still being played.",
  not_your_turn: "It is not your turn.",
  stale_prompt: "The position had changed, so that move was not made.",
  too_large: "The file is too large.",
  rate_limited: "That was too much at once. Wait a moment, and try again.",
  overloaded: "The server is busy. Try again in a moment.",
  method_not_allowed: "The server cannot do that. Reload the page.",
  unsupported_media_type: "The server cannot read that kind of file.",
  idempotency_key_reused: "That was sent twice. Try again.",
  unsupported_version: "This server lacks the version of the format or rules that it needs.",
  unsound_replay: "This replay is not sound.",
  record_altered: "The server's record of this has been altered. Tell whoever runs it.",
  rules_drifted: "The rules no longer agree with this game's record. Tell whoever runs the server.",
  internal: "Something went wrong on the server. Try again in a moment.",
};

/** The app sends no malformed request of its own making, so this is about an address that somebody typed or cut short. */
const BAD_ADDRESS = /^(the path's|in the query)/;

/** For the codes that have many causes. @type {Partial<Record<import("api").ErrorCode, string>>} */
const KINDS = {
  malformed_request: "填写的内容有误",
  not_now: "现在不能这样做",
  cannot_take_back: "现在不能悔棋",
  limit_reached: "已达到上限",
  illegal_move: "这一步不合规则",
  invalid_options: "对局设置有误",
  invalid_name: "这个名字不能用",
  invalid_ruling: "这项裁决无效",
  invalid_roster: "名单有误",
  invalid_comment: "这条评语无法发表",
  invalid_act: "比赛不允许这样做",
};

/**
 * A cause that is not listed stays in English, after the kind of refusal. That of a class list comes in Chinese.
 * @param {import("api").ErrorCode} code @param {string} detail
 */
export function refusalInChinese(code, detail) {
  if (BAD_ADDRESS.test(detail)) return "这个地址不完整，或者有误。";
  const cause = causeInChinese(detail);
  if (cause) return `${fieldsInChinese(cause)}。`;
  return WHOLE[code] ?? `${KINDS[code] ?? "无法完成"}：${fieldsInEnglish(detail)}`;
}

/** @param {import("api").ErrorCode} code @param {string} detail */
export function refusalInEnglish(code, detail) {
  if (BAD_ADDRESS.test(detail)) return "This address is incomplete or wrong.";
  const cause = fieldsInEnglish(detail);
  return WHOLE_IN_ENGLISH[code] ?? `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
}
