// Receipts: the server's signed word on where a game or a tournament's log once stood.

import { attempt, demandKnownVersion, demandWellFormed, failed, passed } from "./findings.js";
import { isBelow } from "./hashes.js";
import { signerOf } from "./signatures.js";

/**
 * @typedef {{subject: string, commitment?: string, seq: number, head: string}} Receipt `subject` is a game or a tournament.
 * @typedef {{kind: "receipt", findings: import("./findings.js").Finding[], signedBy?: string, receipt?: Receipt}} ReceiptReport
 */

/** @param {any} document */
export const isReceipt = (document) => ["fupan-receipt", "fupan-tournament-receipt"].includes(document?.format);

/** @param {any} document @returns {Promise<ReceiptReport>} */
export async function checkReceipt(document) {
  const { format_version, game, tournament, commitment, seq, head } = document;
  /** @type {ReceiptReport} */
  const report = { kind: "receipt", findings: [] };
  report.findings = await attempt("signature", async () => {
    demandKnownVersion(format_version, 1);
    demandWellFormed(isBelow(seq, 2 ** 32) && typeof (game ?? tournament) === "string");
    report.receipt = { subject: game ?? tournament, commitment, seq, head };
    report.signedBy = await signerOf(document);
    return [passed("signature", "Nothing has changed since the receipt was signed.", "回执在签名之后没有任何改动。")];
  });
  return report;
}

/** @param {Receipt} receipt @param {string[]} heads Of its subject. @param {string} [commitment] A game's. */
export function compareWithReceipt({ seq, head, commitment: promised }, heads, commitment) {
  if (heads[seq] === head && promised === commitment) {
    return passed("receipt", `It agrees with your receipt, up to step ${seq}.`, `到第 ${seq} 步为止，与你的回执一致。`);
  }
  const contradiction = failed(
    "receipt",
    `It contradicts your receipt for step ${seq}: the history was rewritten or cut short, or the file is older than the receipt. If the server says that it restored a backup, “fupan verify --restores” tells whether that explains it.`,
    `与你第 ${seq} 步的回执矛盾：记录被改写或截短过，或者这份文件比回执更早。如果服务器声称恢复过备份，可用“fupan verify --restores”核对能否以此解释。`,
  );
  return { ...contradiction, entry: seq };
}
