// The verifier's findings in detail. The server translates only the faults, so the rest is made from the report's fields.

import { h } from "../../core/dom.js";
import { language, t } from "../../core/i18n.js";

/** @typedef {import("api").Report} Report */

/** Each check's name, and what a pass means. @param {Report} report @returns {Record<string, [string, string]>} */
const inChinese = ({ signed_by, entropy_from }) => ({
  format: ["格式", "符合棋谱格式。"],
  signature: ["签名", `签名与内容相符，公钥为 ${signed_by}。`],
  chain: ["哈希链", "每条记录都与前一条相连。"],
  commitment: ["种子承诺", "随机种子与创建对局时承诺的一致。"],
  entropy: [
    "玩家随机数",
    entropy_from.length
      ? `座位 ${entropy_from.map((seat) => String.fromCharCode(65 + seat)).join("、")} 加入了随机数。`
      : "没有玩家加入随机数。",
  ],
  moves: ["着法", "每条记录都合乎规则。"],
  proofs: ["玩家签名", "每个签名都出自该座位的密钥，每个链节都与其哈希链相连。"],
  outcome: ["结果", "与各条记录推出的结果一致。"],
});

/** @param {import("api").Finding} finding @param {Report} report */
function line({ check, result, entry, detail }, report) {
  const [name, passed] = inChinese(report)[check] ?? [];
  if (language() === "en" || !name) return h("p", { lang: "en" }, h("strong", {}, check), `: ${detail}`);
  const failed = entry === null ? "未通过。" : `第 ${entry} 步未通过。`;
  const isChinese = /^[^"]*\p{Script=Han}/u.test(detail);
  const english = result === "failed" && h("span", { lang: "en" }, ` (${detail})`);
  const fault = result !== "passed" && isChinese ? `${detail}。` : english;
  // Only the English tells of these: that a referee saw secrets, and that it was practice.
  const looked = detail.includes("a referee looked at live secrets") && "裁判曾在对局中查看暗牌。";
  const practice = detail.startsWith("a practice game") && "这是练习局，随机种子可能由创建者指定。";
  const text = practice || { passed, failed, skipped: "未检查。" }[result];
  return h("p", {}, h("strong", {}, name), `：${text}`, looked, fault);
}

/** @param {Report} report */
export function details(report) {
  // The verifier is never given the receipt, so what it says of receipts would mislead.
  const told = report.findings.filter(({ check }) => check !== "receipts");
  return h(
    "details",
    { class: "small" },
    h("summary", {}, t("Technical details", "技术细节")),
    told.map((finding) => line(finding, report)),
  );
}
