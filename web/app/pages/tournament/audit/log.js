// The tournament's log in words: what was done, by whom, and why.

import { exporter } from "../../../components/results-table.js";
import { getFile } from "../../../core/api.js";
import { h, redraw } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { stepAddress } from "../protest-card.js";
import { narrator } from "./acts.js";
import { scroller, section, timeOf } from "./case.js";

/** @typedef {import("api").TournamentEntry} Entry @typedef {import("./case.js").Case} Case */

/** Their words are the act itself, and not a reason for it. */
const SPOKEN = ["announce", "protest", "answer"];

/** @param {Case} event @param {Entry[]} entries */
export function logSection(event, entries) {
  const list = h("ol", { class: "lines" });
  const everything = h("input", { type: "checkbox", onchange: show });
  const sentenceOf = narrator(event, entries);
  const isRoutine = (/** @type {Entry} */ { act, reason }) =>
    ["enter", "check_in", "rate", "bind_key"].includes(act.type) && !reason && !flagOf(act);
  function show() {
    const shown = entries.filter((entry) => everything.checked || !isRoutine(entry));
    redraw(
      list,
      shown.reverse().map((entry) => entryLine(entry, sentenceOf(entry), event)),
    );
  }
  show();
  return section(
    "log",
    t("The tournament's log", "赛事日志"),
    h(
      "label",
      { class: "check" },
      everything,
      event.tournament.plan.signed
        ? t("Show entries, ratings, check-ins and keys too", "同时显示报名、等级分、签到和密钥")
        : t("Show entries, ratings and check-ins too", "同时显示报名、等级分和签到"),
    ),
    scroller(t("The log, newest first", "日志，最新的在前"), list),
    ...head(entries[entries.length - 1], event),
  );
}

/** @param {Entry} latest @param {Case} event */
function head({ seq, head }, { path, tournament }) {
  const about = t(
    `The log's head at entry #${seq} is a fingerprint of everything up to there. A receipt is the latest head, signed: keep one, and you can prove it if the log is ever rewritten.`,
    `下面是日志截至第 ${seq} 条的校验值（head），相当于此前全部内容的指纹。回执是服务器签名的最新校验值：保存一份，日后日志若被改写，就有据可查。`,
  );
  const label = t("Save a receipt for the log", "保存日志回执");
  const save = exporter(label, `receipt-log-${tournament.id}.json`, () => getFile(`${path}/receipt`));
  return [h("p", { class: "soft" }, about), h("code", {}, head), h("div", { class: "row" }, save)];
}

/** @param {Entry["act"]} act */
function flagOf(act) {
  if (act.type === "start_round") return act.by_hand && t("Paired by hand", "手动编排");
  if (act.type === "correct") return t("Correction", "更正");
  if (act.type === "rule") return t("Ruling", "裁定");
  if (act.type === "write_off") return t("Damaged game", "对局损坏");
  if ("lost" in act && act.lost) return t("Key replaced", "更换密钥");
  return act.type === "protest" && t("Protest", "申诉");
}

/** @param {Entry} entry @param {string} sentence @param {Case} event */
function entryLine({ seq, at, act, reason }, sentence, { words, games }) {
  const flag = flagOf(act);
  const game = act.type === "protest" && games.get(act.game);
  const link = game && [" ", h("a", { href: stepAddress(game, act.step) }, t("Look at it", "查看"))];
  return h(
    "li",
    { class: flag && "flagged" },
    h("span", { class: "soft small" }, `#${seq} · `, timeOf(at)),
    h(
      "div",
      {},
      h("p", {}, flag && [h("strong", { class: "badge lit" }, flag), " "], sentence, link),
      reason && h("p", {}, SPOKEN.includes(act.type) ? h("q", {}, reason) : words.reason(reason)),
    ),
  );
}
