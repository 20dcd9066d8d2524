// Checking the receipt that a player saved against the game as the server now has it.

import { fileDropZone } from "../../../components/drop-zone.js";
import { post } from "../../../core/api.js";
import { h, redraw } from "../../../core/dom.js";
import { explain, isRefusal } from "../../../core/errors.js";
import { t } from "../../../core/i18n.js";
import { explainRestore } from "../../../core/restores.js";
import { isLogReceipt, isReceipt, readUpload } from "../../verify/files.js";
import { stepAddress } from "../protest-card.js";
import { listOf, placeOf } from "../wording.js";
import { section } from "./case.js";

/** @param {import("./case.js").Case} event */
export function receiptSection(event) {
  const answer = h("div", { role: "status" });
  let latest = 0;

  /** @param {File | undefined} file */
  async function take(file) {
    if (!file) return;
    const turn = ++latest;
    redraw(answer, h("p", { class: "soft" }, t("Checking…", "正在核对……")));
    const verdict = await verdictOn(file, event);
    if (turn === latest) redraw(answer, verdict);
  }

  const about = t(
    "A receipt is the server's signature on a game so far, or on the tournament's log. A player can save one from the game's page, and anybody can save one for the log, below.",
    "回执是服务器对某一局或赛事日志已有内容的签名。选手可以在对局页面保存对局回执，任何人都可以在下方保存日志回执。",
  );
  return section(
    "receipt",
    t("Check a receipt", "核对回执"),
    h("p", { class: "soft" }, about),
    dropZone(take, event.signal),
    answer,
  );
}

/** @param {(file: File | undefined) => unknown} take @param {AbortSignal} signal */
function dropZone(take, signal) {
  const label = t("Drop a receipt here, or choose one", "把回执拖到这里，或点击选择");
  /** @param {File[]} files */
  const takeFirst = ([file]) => {
    zone.scrollIntoView({ block: "nearest" });
    take(file);
  };
  const zone = fileDropZone(takeFirst, { signal }, label);
  return zone;
}

/** @param {"good" | "bad"} tone @param {string} title @param {string} detail @param {HTMLElement} [more] */
function verdict(tone, title, detail, more) {
  const heading = h("strong", { class: tone }, `${tone === "good" ? "✓" : "✗"} ${title}`);
  return h("div", { class: "verdict" }, heading, h("p", {}, detail), more);
}

/** @param {File} file @param {import("./case.js").Case} event */
async function verdictOn(file, event) {
  const upload = await readUpload(file);
  if (!isReceipt(upload) && !isLogReceipt(upload)) {
    const hint = t("Its name is usually like receipt-….json.", "回执的文件名一般是 receipt-….json。");
    return verdict("bad", t("That file is not a receipt", "这个文件不是回执"), hint);
  }
  if (isLogReceipt(upload) && upload.document.tournament !== event.tournament.id) {
    const hint = t("Check it on that tournament's Audit tab.", "请到那场比赛的“核查”页核对。");
    return verdict("bad", t("This receipt is for another tournament", "这张回执属于另一场比赛"), hint);
  }
  try {
    if (isLogReceipt(upload)) return findingOnLog(await post(`${event.path}/log/receipts/verify`, upload.bytes));
    return finding(await post(`${event.path}/receipts/verify`, upload.bytes), event);
  } catch (error) {
    if (!isRefusal(error, "malformed_request")) {
      return verdict("bad", t("This receipt cannot be checked here", "无法在此核对这张回执"), explain(error));
    }
    const why = t(
      "It has been altered or damaged since it was signed, so it proves nothing.",
      "它在签名之后被改动或损坏过，不能作为凭据。",
    );
    return verdict("bad", t("This receipt is not genuine", "这张回执无效"), why);
  }
}

function signedElsewhere() {
  const why = t(
    "This server did not sign it. Anybody can make such a file, so it proves nothing.",
    "它不是本服务器签发的。任何人都能做出这样的文件，不能作为凭据。",
  );
  return verdict("bad", t("This receipt is not genuine", "这张回执无效"), why);
}

/** @param {import("api").Restore} restore @param {HTMLElement} [link] */
function covered(restore, link) {
  const title = t("The receipt is genuine, but the record no longer has its step", "回执属实，但记录中已没有这一步");
  return verdict("bad", title, explainRestore(restore), link);
}

/** @param {import("api").TournamentReceiptCheck} check */
function findingOnLog({ seq, signed_by_this_server, agrees, restore }) {
  if (!signed_by_this_server) return signedElsewhere();
  if (restore) return covered(restore);
  if (agrees) {
    const why = t(
      `This server signed it. The log up to entry #${seq} has not changed since.`,
      `它由本服务器签发。此后，日志截至第 ${seq} 条的内容没有变过。`,
    );
    return verdict("good", t("The receipt is genuine, and the log agrees with it", "回执属实，且与赛事日志一致"), why);
  }
  const why = t(
    `This server signed another log up to entry #${seq} than the one it has now. No recorded restore explains that. Keep the receipt: it is the proof.`,
    `本服务器当时签署的日志（截至第 ${seq} 条）与现有的不同：已记录的数据恢复都无法解释这一点。请保留这张回执作为证据。`,
  );
  return verdict("bad", t("The receipt is genuine, but the log contradicts it", "回执属实，但与赛事日志矛盾"), why);
}

/** @param {import("api").ReceiptCheck} check @param {import("./case.js").Case} event */
function finding({ game: id, seq, signed_by_this_server, agrees, restore }, { games, nameOf }) {
  if (!signed_by_this_server) return signedElsewhere();
  const game = games.get(id);
  const href = game ? stepAddress(game, seq) : `#/game/${id}?look`;
  const label = game && `${placeOf(game)}${t(": ", "：")}${listOf(game.entrants.map(nameOf))}`;
  const link = h("a", { href }, label ?? t("Open the game", "打开对局"));
  if (restore) return covered(restore, link);
  if (agrees) {
    const why = t(
      `This server signed it. The game up to step ${seq}, and the seed of its dice or deal, have not changed since.`,
      `它由本服务器签发。此后，该局截至第 ${seq} 步的记录和随机种子都没有变过。`,
    );
    return verdict(
      "good",
      t("The receipt is genuine, and the game agrees with it", "回执属实，且与对局记录一致"),
      why,
      link,
    );
  }
  const why = t(
    `This server signed another history up to step ${seq} than the one it has now. No recorded restore explains that. Keep the receipt: it is the proof.`,
    `本服务器当时签署的前 ${seq} 步与现有记录不同：已记录的数据恢复都无法解释这一点。请保留这张回执作为证据。`,
  );
  return verdict(
    "bad",
    t("The receipt is genuine, but the game contradicts it", "回执属实，但与对局记录矛盾"),
    why,
    link,
  );
}
