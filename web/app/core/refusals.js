// The Chinese for the server's refusals, which it words only in English.

/** For the codes that say all that a user needs. @type {Partial<Record<import("api").ErrorCode, string>>} */
const WHOLE = {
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

/** The server's sentences, with `{}` for each value. `$1` is the first value. @type {[string, string][]} */
export const CAUSES = [
  ["a name cannot be empty", "名字不能为空。"],
  ["a name has at most {} characters, not {}", "名字最多 $1 个字符，现在有 $2 个。"],
  ["a name cannot hold the control character U+{}", "名字不能含有控制字符 U+$1。"],
  ["seats {} and {} have the same name", "有两个座位的名字相同。"],
  ["a comment has 1 to {} characters", "评语需要 1 至 $1 个字符。"],
  ["a comment cannot hold the control character U+{}", "评语不能含有控制字符 U+$1。"],
  ["you have made {} comments on this game already", "你在这一局已经写了 $1 条评语，不能再多了。"],
  ["you already have {} classes", "你已经有 $1 个班级，不能再多了。"],
  ["row {} is past the limit of {} pupils in a class", "每班最多 $2 名学生，第 $1 行已超出。"],
  ["a class has at most {} teachers", "每班最多 $1 位老师。"],
  ["a class must keep one teacher; delete the class instead", "班级至少要有一位老师；如不再需要，请删除班级。"],
  ["you teach no such class", "你不是这个班的老师。"],
  ["the tournament has been closed", "比赛已经结束。"],
  ["the tournament is paused", "比赛已暂停。"],
  ["they have entered already", "已经报过名了。"],
  ["this format takes at most {} entrants", "这种赛制最多 $1 人参加。"],
  ["in this format the field is fixed by round 1", "这种赛制在第 1 轮开始后不能再加人。"],
  ["the last round has been played", "最后一轮已经赛完。"],
  ["the next round is {}, not {}", "下一轮是第 $1 轮，不是第 $2 轮。"],
  ["round {} is not the current one", "第 $1 轮不是当前轮次。"],
  ["round {} has not been started", "第 $1 轮还没有开始。"],
  ["round {} has been started, with another pairing", "第 $1 轮已经按另一份编排开始了。"],
  ["table {} of round {} is still playing", "第 $2 轮第 $1 台还在对局。"],
  ["entrant {} has withdrawn, or has not checked in", "编排中有选手已退赛或尚未签到。"],
  ["entrant {} is paired twice", "有选手被编排了两次。"],
  ["entrant {} has been knocked out", "编排中有选手已被淘汰。"],
  ["entrant {} has no table and no bye", "有选手既没有台次，也没有轮空。"],
  ["that needs a `reason`", "请填写理由。"],
  ["that receipt is not for a game of this tournament", "这张回执不属于本次比赛的对局。"],
];

/** Matches `sentence`, with `blank` in place of each `{}`. @param {string} sentence @param {string} blank */
export const patternOf = (sentence, blank) => sentence.replace(/[$()*+.?[\\\]^|]/g, "\\$&").replaceAll("{}", blank);

/**
 * A cause that is not listed stays in English, after the kind of refusal.
 * @param {import("api").ErrorCode} code @param {string} detail
 */
export function refusalInChinese(code, detail) {
  for (const [english, chinese] of CAUSES) {
    const pattern = new RegExp(`^${patternOf(english, "(\\S+)")}$`);
    if (pattern.test(detail)) return detail.replace(pattern, chinese);
  }
  return WHOLE[code] ?? `${KINDS[code] ?? "无法完成"}：${detail}`;
}
