// The verdict on one file, in plain words.

import { printable } from "../checker/findings.js";
import { download, h } from "../core/dom.js";
import { localName, t } from "../core/i18n.js";
import { card, checklist } from "../pages/verify/card.js";
import { wordsOf } from "./contents.js";

/**
 * @typedef {import("../checker/examine.js").Exhibit} Exhibit
 * @typedef {import("../checker/judge.js").Judgement} Judgement
 * @typedef {import("../checker/replay.js").ReplayReport} ReplayReport
 */

/** @param {import("../checker/findings.js").Text} text */
const inThisLanguage = ({ en, zh }) => t(en, zh);

/** Something that a file says. @param {unknown} text */
const asText = (text) => h("bdi", {}, printable(String(text)));

/** @param {Exhibit["report"]["kind"]} kind @param {Judgement} judgement @returns {["passed" | "failed" | "noted", string]} */
export function headline(kind, { verdict, hasUnsignedActs }) {
  if (kind === "unreadable") return ["noted", t("This file cannot be read", "无法读取此文件")];
  const it = { replay: t("replay", "棋谱"), archive: t("archive", "存档"), receipt: t("receipt", "回执") }[kind];
  if (verdict === "unsound") return ["failed", t(`This ${it} is not sound`, `这份${it}未通过校验`)];
  if (verdict === "incomplete") return ["noted", t(`This ${it} could not be checked in full`, `这份${it}未能完整校验`)];
  if (!hasUnsignedActs) return ["passed", t(`This ${it} is sound`, `这份${it}通过了校验`)];
  return [
    "noted",
    t(`This ${it} is sound, but not every act is signed`, `这份${it}通过了校验，但并非每一步都有本人签名`),
  ];
}

/** @param {ReplayReport["game"]} game */
export function playersOf(game) {
  const names = game?.names.flatMap((name) => (name ? [localName(name)] : [])) ?? [];
  return names.flatMap((name, place) => [place > 0 && t(", ", "、"), asText(name)]);
}

/** @param {Exhibit["report"]} report */
function subject(report) {
  if (report.kind === "archive") return h("p", {}, h("strong", {}, asText(report.log.plan.name ?? "")));
  if (report.kind !== "replay" || !report.game) return undefined;
  const { header, outcome } = report.game;
  const words = wordsOf(report.game);
  const ending = words && printable(words.happening({ type: "ended", ...outcome }));
  const name = words?.say("name") ?? asText(header.ruleset);
  return h("div", {}, h("p", {}, h("strong", {}, name), " · ", playersOf(report.game)), h("p", {}, ending));
}

/** What no verdict here shows. @param {Exhibit["report"]} report */
function limits(report) {
  const ofGame = t(
    "This page does not check the rules: that the moves were legal, that they led to what the file says, or who won. The program “fupan verify” does.",
    "本页不检查游戏规则：着法是否合法、是否导致了记录中的结果、谁是胜者。这些可用程序“fupan verify”检查。",
  );
  const ofArchive = t(
    "It also leaves to that program whether the organisers' acts were allowed, the pairings, each game's seating, options and clock, and the standings.",
    "组织者的操作是否合规、对阵编排、每局的座次、设置和计时，以及名次，也都留给该程序检查。",
  );
  const ofSigned = t(
    "Even in a signed game, the server sees hands that are already dealt, and can hold a move back. Only a player can say that a key is theirs.",
    "即使是签名对局，服务器也能看到已经发出的手牌，还能扣下某一步不予记录。密钥是不是本人的，只有玩家自己能确认。",
  );
  if (report.kind === "archive") return [ofGame, ofArchive, report.log.plan.signed && ofSigned];
  return report.kind === "replay" ? [ofGame, report.game?.header.signed && ofSigned] : [];
}

/** @param {Exhibit} exhibit */
function saveButton({ report, file }) {
  if (report.kind === "archive") {
    const onclick = () => download("archive.jsonl", file);
    return h("button", { class: "button", onclick }, t("Save the checked archive", "保存所校验的存档"));
  }
  if (report.kind !== "replay" || !report.game) return undefined;
  const { ruleset, id } = report.game.header;
  const onclick = () => download(`${ruleset}-${id}.json`, file);
  return h("button", { class: "button", onclick }, t("Save the checked replay", "保存所校验的棋谱"));
}

/** Faults and warnings are always in sight, and the rest is a tap away. @param {Exhibit} exhibit @param {Judgement} judgement */
export function verdictCard(exhibit, judgement) {
  const { report, isFromPage } = exhibit;
  const named = { name: printable(exhibit.name) };
  const [tone, title] = headline(report.kind, judgement);
  if (report.kind === "unreadable") return card(named, tone, title, h("p", {}, inThisLanguage(report.why)));
  const lines = judgement.findings.map((finding) => ({ ...finding, text: inThisLanguage(finding.text) }));
  const withResult = (/** @type {string[]} */ ...results) =>
    results.flatMap((result) => lines.filter((line) => line.result === result));
  const pressing = withResult("failed", "noted");
  const others = withResult("passed", "skipped");
  const ofPage = t(
    "This verdict is on the file inside that page. The page itself was not run, and nothing that it shows was checked.",
    "此结论针对的是该页面内含的文件。页面本身没有运行，它显示的内容也未经校验。",
  );
  return card(
    named,
    tone,
    title,
    subject(report),
    pressing.length > 0 && checklist(pressing),
    others.length > 0 && h("details", {}, h("summary", {}, t("What was checked", "检查了哪些内容")), checklist(others)),
    [...limits(report), isFromPage && ofPage].map((text) => text && h("p", { class: "soft small" }, text)),
    saveButton(exhibit),
  );
}
