// In a signed tournament: whose acts were all signed, and what is left to the server's word.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { shortKey } from "../entrant-key.js";
import { listOf } from "../wording.js";
import { scroller, section } from "./case.js";

/** @typedef {import("api").TournamentSigning} Signing */

/** Nothing, in a plain tournament. @param {import("./case.js").Case} event @param {import("api").Audit} audit */
export function signaturesSection({ nameOf }, { signing }) {
  if (!signing) return undefined;
  const people = signing.entrants.filter(({ bot }) => !bot);
  const doubtfulFirst = people.sort((one, other) => Number(one.all_signed) - Number(other.all_signed));
  const lines = doubtfulFirst.map((it) => entrantLine(it, nameOf(it.entrant)));
  const title = t("Signatures", "签名");
  const about = t(
    "This is the server's own account of the finished games. To prove it, check the archive.",
    "以下是服务器对已结束对局的统计。如需证实，请校验赛事存档。",
  );
  return section(
    "signatures",
    title,
    h("p", { class: "soft" }, about),
    lines.length > 0 && scroller(title, h("ul", { class: "lines" }, lines)),
    h("p", {}, serversWord(signing)),
    h("p", {}, draws(signing)),
  );
}

/** @param {Signing["entrants"][number]} entrant @param {string} name */
function entrantLine({ all_signed, signed_acts, keys }, name) {
  const signed = signed_acts
    ? t(`every act is signed (${signed_acts}).`, `每个操作都有签名（${signed_acts} 个）。`)
    : t("has played in no finished game.", "还没有下完的对局。");
  const doubt = t("not every act is proved to be theirs.", "无法证明每个操作都出自本人。");
  return h(
    "li",
    {},
    h("p", {}, h("bdi", {}, name), t(": ", "："), all_signed ? signed : h("strong", { class: "bad" }, doubt)),
    keys.map(keyLine),
  );
}

/** @param {Signing["entrants"][number]["keys"][number]} key */
function keyLine({ key, servers_word, unpublished_in_round: round }) {
  return h(
    "p",
    { class: "soft small" },
    t("Key ", "密钥 "),
    shortKey(key),
    servers_word && t(", on the server's word alone", "，仅有服务器担保"),
    round !== null && t(`, not published before round ${round}`, `，第 ${round} 轮开始前未公布`),
  );
}

/** @param {Signing} signing */
function serversWord({ servers_word, unproved_games }) {
  const names = {
    lost_key: t("keys replaced in a game", "对局中更换密钥"),
    removal: t("players removed", "选手被移出对局"),
    timeout: t("timeouts", "超时"),
    ruling: t("rulings and forfeits", "裁定与弃权"),
    abort: t("games called off", "对局取消"),
    outage: t("outages", "服务中断"),
    bot_move: t("bots' moves", "电脑的着法"),
  };
  /** @type {(name: string, count: number) => string} */
  const counted = (name, count) => t(`${name} (${count})`, `${name}（${count}）`);
  const counts = servers_word.map(({ kind, count }) => counted(names[kind], count));
  if (unproved_games.length) counts.unshift(counted(t("whole games", "整局无法证实"), unproved_games.length));
  return counts.length
    ? t(`No player signed these: ${listOf(counts)}.`, `以下记录没有选手签名：${listOf(counts)}。`)
    : t(
        "Nothing in the finished games was done without a player's signature.",
        "已结束的对局中，没有未经选手签名的记录。",
      );
}

/** @param {Signing} signing */
function draws({ unprotected_draws: count }) {
  return count
    ? t(
        `Rolls and draws that the server could have foreseen, such as a bot's: ${count}.`,
        `服务器有可能预知的掷骰或摸牌（例如电脑的）：${count} 次。`,
      )
    : t("Every roll and draw took fresh luck from a player.", "每次掷骰和摸牌都加入了选手新提供的随机数。");
}
