// Whether a replay file can be believed.

import { action, ensurePlayer } from "../../components/dialogs.js";
import { get, post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { explainEnding } from "../../core/endings.js";
import { explain, isRefusal } from "../../core/errors.js";
import { localName, t } from "../../core/i18n.js";
import { wordsFor } from "../../core/words.js";
import { card, checklist } from "./card.js";
import {
  entropyLine,
  isAltered,
  memoryLines,
  receiptLine,
  signerLines,
  verifierLines,
  whereItFails,
} from "./checks.js";
import { isArchive, isLogReceipt } from "./files.js";
import { details } from "./findings.js";
import { signingLines } from "./signing.js";

/**
 * @typedef {import("./files.js").Upload} Upload
 * @typedef {import("./checks.js").Line} Line
 */

/** @param {Upload} file @param {Upload | undefined} receipt @returns {Promise<HTMLElement>} */
export async function verdictOn(file, receipt) {
  if (isArchive(file)) return archive(file);
  if (isLogReceipt(file)) return logReceipt(file);
  if (!file.bytes) return unreadable(file, t("It is too large, or could not be opened.", "文件太大，或无法打开。"));
  const notAReplay = t(
    "It is not a Fupan replay, or it is incomplete. Download it again from the game's review page.",
    "这不是复盘的棋谱文件，或者文件不完整。请到该局的复盘页面重新下载。",
  );
  if (!file.document) return unreadable(file, notAReplay);
  try {
    /** @type {[import("api").Report, {items: {public_key: string}[]}]} */
    const [report, keys] = await Promise.all([post("replays/verify", file.bytes), get("keys")]);
    if (report.verdict === "unsupported" && !isAltered(report)) return unsupported(file, report);
    const lines = [
      ...signerLines(
        report,
        keys.items.map((key) => key.public_key),
      ),
      ...verifierLines(report),
    ];
    return report.sound ? await sound(file, report, lines, receipt) : unsound(file, report, lines);
  } catch (error) {
    if (isRefusal(error, "malformed_request")) return unreadable(file, notAReplay);
    return card(file, "noted", t("The file could not be checked", "无法校验此文件"), h("p", {}, explain(error)));
  }
}

/** @param {Upload} file @param {string} why */
const unreadable = (file, why) => card(file, "noted", t("This file cannot be read", "无法读取此文件"), h("p", {}, why));

/** @param {unknown} tournament As a file gives it, so it may be anything. */
const auditLink = (tournament) =>
  typeof tournament === "string" &&
  /^[\w-]+$/.test(tournament) &&
  h("a", { class: "button", href: `#/tournament/${tournament}/audit` }, t("Open its Audit tab", "打开该比赛的核查页"));

/** @param {Upload} file */
function archive(file) {
  const how = t(
    "It holds a whole event, and this page checks one game at a time, so nothing has been checked. On a computer that has Fupan, this command checks all of it:",
    "它包含整场比赛，而本页一次只校验一局，所以没有做任何校验。在装有复盘的电脑上，用下面的命令可以校验整个存档：",
  );
  const where = t(
    "If it was played on this server, the tournament's Audit tab gives the command with the server's key, and opens any of its games.",
    "如果比赛是在本服务器上进行的，它的“核查”页会给出带服务器公钥的完整命令，也能打开其中任何一局。",
  );
  const title = t("This is a tournament's archive", "这是一份赛事存档");
  const command = h("code", {}, "fupan verify archive.jsonl");
  return card(file, "noted", title, h("p", {}, how), command, h("p", {}, where), auditLink(file.opening.tournament));
}

/** @param {Upload} file */
function logReceipt(file) {
  const where = t(
    "Check it on the tournament's Audit tab, under “Check a receipt”.",
    "请到该比赛“核查”页的“核对回执”处核对。",
  );
  const title = t("This is a receipt for a tournament's log", "这是一张赛事日志的回执");
  return card(file, "noted", title, h("p", {}, where), auditLink(file.document.tournament));
}

/** @param {Upload} file @param {import("api").Report} report */
function unsupported(file, report) {
  const why = t(
    "Its format or rules are of a version that this server does not have, probably a later one. That does not mean it was altered. Try a newer Fupan.",
    "本服务器没有它所用的格式或规则版本，多半是因为版本更新。这不代表文件被改动过，请换用新版复盘再试。",
  );
  return card(
    file,
    "noted",
    t("This replay needs another version", "这份棋谱需要其他版本"),
    h("p", {}, why),
    details(report),
  );
}

/** @param {Upload} file @param {import("api").Report} report @param {Line[]} lines */
function unsound(file, report, lines) {
  const title = t("This replay is not sound", "这份棋谱未通过校验");
  return card(
    file,
    "failed",
    title,
    h("p", {}, h("strong", {}, whereItFails(report))),
    checklist(lines),
    details(report),
  );
}

/** @param {Upload} file @param {import("api").Report} report @param {Line[]} verified @param {Upload} [receipt] */
async function sound(file, report, verified, receipt) {
  /** @type {import("api").Replay} */
  const replay = file.document;
  const isOurs = verified.some(({ check, result }) => check === "signer" && result === "passed");
  const evidence = await memoryLines(replay, isOurs);
  if (receipt) evidence.unshift(await receiptLine(replay, receipt.document, isOurs));
  const words = await wordsFor(replay.header.ruleset, replay.names);
  const players = replay.names.flatMap((name) => (name ? [localName(name)] : [])).join(t(", ", "、"));
  const open = action(async () => {
    if (await ensurePlayer()) location.hash = `/replay/${(await post("replays", file.bytes)).id}`;
  });
  const limits = t(
    "A sound replay shows that the record was not altered. It cannot show that nobody had outside help.",
    "通过校验说明记录未被改动，但不能证明没有人借助场外帮助。",
  );
  const limitsOfSigning = t(
    " Nor can it show whose key is whose, or that the server looked at no hand and held back no move.",
    "它也不能证明密钥属于谁，或服务器没有看过手牌、没有扣下任何一步。",
  );
  return card(
    file,
    ...headline(evidence, report),
    h(
      "div",
      {},
      h("p", {}, h("strong", {}, words.say("name")), ` · ${players}`),
      h("p", {}, explainEnding(replay, words)),
    ),
    h("button", { class: "button primary", onclick: open }, t("Open it in the viewer", "打开复盘")),
    checklist([...evidence, ...verified, entropyLine(report, replay), ...signingLines(report, replay.names)]),
    h("p", { class: "soft small" }, limits, report.signing && limitsOfSigning),
    details(report),
  );
}

/** For a replay that is sound in itself. @param {Line[]} evidence @param {import("api").Report} report @returns {[Line["result"], string]} */
function headline(evidence, { signing }) {
  if (evidence.some((line) => line.result === "failed"))
    return ["failed", t("This replay contradicts your evidence", "这份棋谱与你的凭据矛盾")];
  if (evidence.some((line) => line.isCovered))
    return ["noted", t("A restore may have lost the step on your receipt", "回执上的那一步可能因数据恢复而丢失")];
  if (signing && !signing.all_signed)
    return [
      "noted",
      t(
        "This replay is sound, but not every act is its player's own word",
        "这份棋谱完整无误，但并非每一步都有玩家本人作证",
      ),
    ];
  return ["passed", t("This replay is sound", "这份棋谱完整无误")];
}
