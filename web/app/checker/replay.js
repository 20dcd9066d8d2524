// Checking one replay, as far as it can be checked with no key and no receipt.

import { checkConduct } from "./conduct.js";
import { entropyOf, followDice } from "./dice.js";
import { Unsound, attempt, faultsOf, findingOf, gap, hasFailure, noted, passed, skipped } from "./findings.js";
import { proofsOf } from "./games/index.js";
import { checkChain, checkCommitment, checkEnding, checkLayout } from "./record.js";
import { canCheckSignatures, firstFalseClaim, signerOf } from "./signatures.js";
import { reportOnSigning, signingFindings } from "./signing-report.js";

/**
 * @typedef {import("./findings.js").Finding} Finding
 * @typedef {import("./record.js").Replay} Replay
 *
 * @typedef {object} ReplayReport It is small, so that an archive can keep one for each of its games.
 * @property {"replay"} kind
 * @property {Finding[]} findings
 * @property {string} [signedBy]
 * @property {Pick<Replay, "header" | "names" | "outcome"> & {heads: string[]}} [game] Unless it is malformed.
 * @property {number} [draws] How many were checked.
 * @property {import("./signing-report.js").Signing} [signing] If every signature and link was checked, and holds.
 */

const MOST_SKIPS_LISTED = 5;

/** The earliest fault of a signed game's proofs, if there is one. @param {import("./proofs.js").Proofs} proofs */
async function checkProofs(proofs) {
  const faults = await faultsOf("proofs", () => proofs.follow());
  if (!(await canCheckSignatures())) {
    return [
      ...faults,
      gap(
        "proofs",
        "The players' signatures were not checked, since this browser cannot check Ed25519 signatures here.",
        "未检查玩家的签名，因为此浏览器在这里无法校验 Ed25519 签名。",
      ),
    ];
  }
  const forgery = await firstFalseClaim(proofs.claims);
  if (!forgery) return faults;
  const fault = new Unsound(
    "The player did not sign this act, or signed it after a different history.",
    "这一步不是玩家本人签名的，或者签名时的对局经过与此不同。",
  );
  fault.entry = forgery.entry;
  return [findingOf("proofs", fault)];
}

/** @param {import("./dice.js").Dice} dice */
function diceFindings({ checked, skipped: skips }) {
  const summary = checked
    ? passed(
        "dice",
        `The rolls, deals and shuffles (${checked}) were worked out again, and are as the file shows them.`,
        `已重新算出掷骰、发牌和洗牌的结果（共 ${checked} 次），都与记录一致。`,
      )
    : passed("dice", "There was no roll or shuffle to check.", "没有需要检查的掷骰或洗牌。");
  const listed = skips
    .slice(0, MOST_SKIPS_LISTED)
    .map(({ en, zh }) => skipped("dice", `Not checked: ${en}.`, `未检查：${zh}。`));
  const rest = skips.length - listed.length;
  const more = skipped("dice", `Not checked: ${rest} more such things.`, `未检查：另有 ${rest} 处类似的情况。`);
  return [summary, ...listed, ...(rest ? [more] : [])];
}

/** What a game that is not signed leaves to the server. @param {Replay} replay */
function plainGameFindings(replay) {
  const unsigned = noted(
    "unsigned",
    "This is not a signed game. Only the server says who made each move, and it could have known any dice and cards in advance.",
    "这不是签名对局。每一步是谁走的只有服务器作证，服务器也有可能事先知道骰子和牌序。",
  );
  if (entropyOf(replay).some(Boolean)) return [unsigned];
  const alone = replay.header.practice
    ? noted(
        "entropy",
        "It is a practice game, so its creator may have chosen the dice.",
        "这是练习局，随机种子可能由创建者指定。",
      )
    : noted(
        "entropy",
        "No player added randomness, so the server alone fixed the dice.",
        "没有玩家加入随机数，随机种子由服务器单方决定。",
      );
  return [unsigned, alone];
}

/** The proofs and the dice of a replay whose chain holds. @param {Replay} replay @param {import("./dice.js").Others} others @param {ReplayReport} report */
async function checkPlay(replay, others, report) {
  const proofs = proofsOf(replay);
  const ofProofs = proofs ? await checkProofs(proofs) : [];
  if (hasFailure(ofProofs)) return ofProofs;
  /** @type {number[] | undefined} */
  let draws;
  const ofDice = await attempt("dice", () => {
    const dice = followDice(replay, proofs, others);
    draws = dice.entries;
    report.draws = dice.checked;
    return diceFindings(dice);
  });
  if (!proofs) return [...ofDice, ...plainGameFindings(replay)];
  if (ofProofs.length) return [...ofProofs, ...ofDice];
  report.signing = reportOnSigning(replay, proofs, draws);
  return [...ofDice, ...signingFindings(report.signing, replay, proofs.passes)];
}

/** @param {Replay} replay @param {import("./dice.js").Others} others @returns {Promise<ReplayReport>} */
export async function checkReplay(replay, others) {
  /** @type {ReplayReport} */
  const report = { kind: "replay", findings: await faultsOf("format", () => checkLayout(replay)) };
  if (report.findings.length) return report;
  const { header, names, outcome, entries } = replay;
  report.game = { header, names, outcome, heads: entries.map(({ head }) => head) };
  const ofSignature = await attempt("signature", async () => {
    report.signedBy = await signerOf(replay);
    return [passed("signature", "Nothing has changed since the file was signed.", "文件在签名之后没有任何改动。")];
  });
  const ofCommitment = await attempt("commitment", () => {
    checkCommitment(replay);
    return [
      passed(
        "commitment",
        "The seed of its luck is the one that was promised before play.",
        "随机种子与开局前承诺的一致。",
      ),
    ];
  });
  const ofChain = await attempt("chain", () => {
    checkChain(replay);
    return [passed("chain", "Every step is linked to the one before.", "每一步都与前一步环环相扣。")];
  });
  const canGoOn = !hasFailure([...ofCommitment, ...ofChain]);
  const ofPlay = canGoOn ? await attempt("play", () => checkPlay(replay, others, report)) : [];
  const ofEnding = await faultsOf("ending", () => {
    checkConduct(replay);
    checkEnding(replay);
  });
  report.findings = [...ofSignature, ...ofCommitment, ...ofChain, ...ofPlay, ...ofEnding];
  return report;
}
