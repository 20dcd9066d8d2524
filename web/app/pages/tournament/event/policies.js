// How the tournament is run, in words: everything that decides its result.

import { whatSigningProves } from "../../../components/signed-box.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { plainWords } from "../../../core/words.js";
import { presentationOf } from "../../../tables/presentation.js";
import { drawPolicies, formats, hasSetRounds } from "../../tournaments/formats.js";
import { score } from "../standings/points.js";
import { describe } from "../standings/tie-breaks.js";
import { hasFixedTeams, hasTeams } from "../teams.js";
import { listOf } from "../wording.js";
import { roleName } from "./roles.js";

/**
 * @typedef {import("./view.js").View} View @typedef {import("api").Tournament} Tournament
 * @typedef {import("api").TournamentPlan} Plan @typedef {import("../../../core/words.js").Words} Words
 */

/** @param {View} view @param {Words} words */
export function policies(view, words) {
  const { tournament } = view;
  const { plan } = tournament;
  const { name, line } = formats(hasTeams(tournament))[plan.format];
  const lines = [
    [h("a", { href: `#/rules/${plan.ruleset}` }, words.say("name")), optionsLine(plan, words)],
    clockLine(plan.clock),
    plan.signed && t("Every game is signed. ", "每局都是签名对局。") + whatSigningProves(),
    t(`${name}. ${line}`, `${name}：${line}`),
    roundsLine(tournament),
    hasTeams(tournament) ? teamsLine(tournament) : matchLine(plan),
    scoringLine(tournament, words),
    plan.format === "knockout" ? drawLine(plan) : tieBreaksLine(tournament),
    plan.seeding === "rating"
      ? t("Seeded by rating.", "按等级分排定种子。")
      : t("Seeded in order of entry.", "按报名顺序排定种子。"),
    plan.check_in && t("Only those who have checked in are paired.", "只为已签到的选手编排对阵。"),
    plan.auto_rounds && breakLine(plan.break_seconds),
    latecomersLine(tournament),
    entriesLine(view),
    t("To protest, open your game and choose “Lodge a protest”.", "如需申诉，请打开自己的对局，点“提出申诉”。"),
  ];
  return [
    h("h2", {}, t("How it is run", "比赛规程")),
    h(
      "ul",
      { class: "small" },
      lines.map((it) => it && h("li", {}, it)),
    ),
  ];
}

/** Only those that the organiser changed. @param {Plan} plan @param {Words} words */
function optionsLine({ ruleset, options }, words) {
  const labels = presentationOf(ruleset).optionLabels(words);
  const chosen = Object.entries(options ?? {}).map(([key, value]) => {
    const { label, name = plainWords } = labels[key] ?? { label: words.field(key) };
    return t(`${label}: ${inWords(value, name)}`, `${label}：${inWords(value, name)}`);
  });
  return chosen.length
    ? t(`. ${chosen.join("; ")}.`, `。${chosen.join("；")}。`)
    : t(", with its usual options.", "，采用默认规则。");
}

/** @param {unknown} value An option's. @param {(part: string) => string} name @returns {string} */
function inWords(value, name) {
  if (typeof value === "boolean") return value ? t("yes", "是") : t("no", "否");
  if (typeof value === "string") return name(value);
  if (Array.isArray(value)) return listOf(value.map((item) => inWords(item, name))) || t("none", "无");
  if (!value || typeof value !== "object") return String(value);
  return listOf(Object.entries(value).map(([key, part]) => `${name(key)} ${inWords(part, name)}`));
}

/** @param {Plan["clock"]} clock */
function clockLine(clock) {
  if (!clock) return t("There is no clock.", "不计时。");
  const { per_prompt_seconds: move, bank_seconds: bank, increment_seconds: added } = clock;
  const limits = [
    bank && t(`${lengthOf(bank)} each`, `每人 ${lengthOf(bank)}`),
    added && t(`plus ${lengthOf(added)} a move`, `每步加 ${lengthOf(added)}`),
    move && t(`at most ${lengthOf(move)} a move`, `每步限时 ${lengthOf(move)}`),
  ];
  const time = limits.filter(Boolean).join(t(", ", "，"));
  return clock.on_timeout === "default"
    ? t(`Clock: ${time}. If your time runs out, a move is made for you.`, `计时：${time}。超时由系统代走一步。`)
    : t(`Clock: ${time}. If your time runs out, you lose.`, `计时：${time}。超时判负。`);
}

/** @param {Tournament} tournament */
function roundsLine({ plan: { rounds }, total_rounds }) {
  if (!rounds) return undefined;
  return total_rounds < rounds
    ? t(
        `Rounds: ${total_rounds}. It was ended early, and ${rounds} were planned.`,
        `共 ${total_rounds} 轮（原定 ${rounds} 轮，已提前结束）。`,
      )
    : t(`Rounds: ${rounds}.`, `共 ${rounds} 轮。`);
}

/** @param {Tournament} tournament */
function teamsLine(tournament) {
  const size = tournament.sides[0].length;
  return hasFixedTeams(tournament)
    ? t(
        `A team's first ${size} available members play, in the order of entry. If one of them does not come, the team forfeits.`,
        `每队按报名顺序由前 ${size} 名能上场的队员出战，有人缺席则全队弃权。`,
      )
    : t(
        `Every table has ${2 * size} players, and those left over have a bye. All of the winning side score, dead or alive. Partners do not count in tie-breaks.`,
        `每桌 ${2 * size} 人，多出的选手轮空。获胜一方无论存亡都得分。搭档不计入小分。`,
      );
}

/** @param {Plan} plan */
function matchLine({ format, table_size, games_per_pairing: games, duplicate }) {
  if (format === "tables") return t(`Up to ${table_size} at a table.`, `每桌最多 ${table_size} 人。`);
  if (games === 1) return undefined;
  const deals = t(
    " Each deal is played twice, once from each seat, and its replays are closed until both games are over.",
    "同一副牌交换座位各下一局，两局都结束后才能查看棋谱。",
  );
  return (
    t(`${games} games a pairing, with the seats alternating.`, `每场 ${games} 局，轮流先后手。`) +
    (duplicate ? deals : "")
  );
}

/** @param {Tournament} tournament @param {Words} words */
function scoringLine({ scoring, plan }, words) {
  const [win, draw, most, bye] = [scoring.win, scoring.win / 2, scoring.most, scoring.bye].map(score);
  const roles = listOf(Object.entries(plan.role_points).map(([role, points]) => `${roleName(words, role)} ${points}`));
  const ofDuels = plan.policy
    ? t(`A draw scores ${draw}, and a win with no roles ${win}.`, `没有身份的对局获胜得 ${win} 分。和局得 ${draw} 分。`)
    : t("A game with no roles is scored by places.", "没有身份的对局按名次计分。");
  const game = {
    wins: t(`Each game won scores ${win}, and each draw ${draw}.`, `胜一局得 ${win} 分，和局 ${draw} 分。`),
    places: t(
      `First place at a table scores ${most}, and each lower place less.`,
      `每桌第一名得 ${most} 分，其余名次依次递减。`,
    ),
    roles: t(
      `A win scores by role: ${roles}. A loss scores 0. ${ofDuels}`,
      `获胜按身份计分：${roles}。落败不得分。${ofDuels}`,
    ),
  }[scoring.kind];
  return t(`${game} A bye scores ${bye}.`, `${game}轮空得 ${bye} 分。`);
}

/** @param {Plan} plan */
function drawLine({ drawn_knockout }) {
  const through = drawPolicies()[drawn_knockout];
  const limit = t(
    " That is up to 5 more games, which give no points; then the higher seed.",
    "加赛最多 5 局，不计积分；仍打平则种子靠前者晋级。",
  );
  return (
    t(`A drawn pairing goes to ${through}.`, `打平时，${through}晋级。`) + (drawn_knockout === "play_off" ? limit : "")
  );
}

/** @param {Tournament} tournament */
function tieBreaksLine({ tie_breaks, plan }) {
  const names = tie_breaks.map((kind) => describe(kind, plan).name).join(t("; ", "、"));
  return names
    ? t(`Tie-breaks, in order: ${names}.`, `同分时依次比较：${names}。`)
    : t("Those on equal points share a rank.", "积分相同则名次并列。");
}

/** @param {number | null | undefined} seconds */
function breakLine(seconds) {
  const when = seconds ? t(`${lengthOf(seconds)} after`, ` ${lengthOf(seconds)}后`) : t("as soon as", "后立即");
  return t(`Each later round starts itself ${when} the last game ends.`, `每轮最后一局结束${when}自动开始下一轮。`);
}

/** @param {Tournament} tournament */
function latecomersLine(tournament) {
  const { forfeit_after_seconds: seconds, format } = tournament.plan;
  if (!seconds) {
    return t(
      "Whoever has not come to their game forfeits it when an organiser calls the no-shows.",
      "组织者判定缺席时，仍未到场的选手按弃权处理。",
    );
  }
  const others =
    format === "tables" && !hasTeams(tournament) ? t(" Those who came play on.", "已到场者继续比赛。") : "";
  return (
    t(
      `Whoever has not joined their game within ${lengthOf(seconds)} forfeits it.`,
      `开轮后 ${lengthOf(seconds)}内未入座即判弃权。`,
    ) + others
  );
}

/** @param {View} view */
function entriesLine({ takesEntries, tournament: { plan } }) {
  if (!takesEntries) return t("Entries have closed.", "报名已经截止。");
  return hasSetRounds(plan.format)
    ? t("Late entry is allowed, until the last round starts.", "最后一轮开始之前都可以补报名。")
    : t("Entries close when round 1 starts.", "第 1 轮开始后不再接受报名。");
}

/** @param {number} seconds */
function lengthOf(seconds) {
  const inMinutes = seconds % 60 === 0;
  const count = inMinutes ? seconds / 60 : seconds;
  const unit = inMinutes ? t("minute", "分钟") : t("second", "秒");
  return t(`${count} ${unit}${count === 1 ? "" : "s"}`, `${count} ${unit}`);
}
