// The verifier's findings, and this browser's own, in plain words.

import { t } from "../../core/i18n.js";
import { compareWithProof, restoreCoveringProof } from "../../core/proof.js";
import { explainRestore, restoreCovering } from "../../core/restores.js";

/** @typedef {{check: string, result: import("api").CheckResult | "noted", text: string, isCovered?: boolean}} Line */

/** What is checked, and what it means to pass and to fail. @returns {Record<string, [string, string, string]>} */
const sentences = () => ({
  format: [
    t("The file's layout", "文件格式"),
    t("The file is laid out as a replay should be.", "文件格式正确。"),
    t("Part of the file is missing or malformed.", "文件有内容缺失，或格式不对。"),
  ],
  signature: [
    t("The signature", "签名"),
    t("Nothing has changed since it was signed.", "签名之后没有任何改动。"),
    t("The signature is missing, or does not match the contents.", "签名缺失，或与内容不符。"),
  ],
  chain: [
    t("The order of the steps", "各步的衔接"),
    t("Every step follows from the one before.", "每一步都与前一步环环相扣。"),
    t("A step was changed, added or removed.", "有一步被改动、添加或删除过。"),
  ],
  commitment: [
    t("The dice and shuffles", "骰子与洗牌"),
    t(
      "The dice and shuffles come from the seed that was promised before play.",
      "骰子和洗牌都出自开局前承诺的随机种子。",
    ),
    t("The seed is not the one that was promised before play.", "随机种子与开局前承诺的不符。"),
  ],
  moves: [
    t("The moves", "着法"),
    t("Every move is legal, and leads to what the file says.", "每一步都合乎规则，结果与记录一致。"),
    t("A move is illegal, or does not lead to what the file says.", "有一步不合规则，或结果与记录不符。"),
  ],
  proofs: [
    t("The players' signatures", "玩家的签名"),
    t(
      "The players' signatures, and the luck that they added, are genuine.",
      "玩家的签名和他们加入的随机数都真实有效。",
    ),
    t(
      "An act lacks its player's signature, or their next share of the luck.",
      "有一步缺少玩家本人的签名，或其随机数不对。",
    ),
  ],
  outcome: [
    t("The result", "对局结果"),
    t("The game ends as the file says.", "对局结果与记录一致。"),
    t("The game does not end as the file says.", "对局结果与记录不符。"),
  ],
});

/** The chain starts from the settings and the seed, so a change to them breaks its very first link. */
const changedSettings = () =>
  t(
    "The game's settings, its seed or the time of its creation were changed.",
    "对局设置、随机种子或创建时间被改动过。",
  );

/** @param {import("api").Report} report @param {string} check */
const failureOf = ({ findings }, check) => findings.find((it) => it.check === check && it.result === "failed");

/** These two checks need no rules, so they hold for a file of any version. @param {import("api").Report} report */
export const isAltered = (report) => Boolean(failureOf(report, "signature") ?? failureOf(report, "chain"));

/** @param {import("api").Report} report */
export function whereItFails(report) {
  const step = failureOf(report, "chain")?.entry ?? report.first_bad_entry;
  if (failureOf(report, "commitment") || failureOf(report, "chain")?.entry === 0) return changedSettings();
  if (failureOf(report, "outcome")) return t("The game's result was changed.", "对局结果被改动过。");
  if (step !== null) return t(`It first goes wrong at step ${step}.`, `问题最早出现在第 ${step} 步。`);
  if (failureOf(report, "format"))
    return t("Part of the file is missing or malformed.", "文件有内容缺失，或格式不对。");
  return t(
    "The steps and the result hold, so it is a name, a referee's reason or the signature that was changed.",
    "各步和结果都没有问题，被改动的是名字、裁判的理由或签名。",
  );
}

/** @param {import("api").Report} report @returns {Line[]} */
export function verifierLines({ findings }) {
  const known = sentences();
  return findings
    .filter(({ check }) => check in known)
    .map(({ check, result, entry }) => {
      const [subject, passed, failed] = known[check];
      if (check === "chain" && entry === 0) return { check, result, text: changedSettings() };
      const where = entry === null ? "" : t(` (Step ${entry})`, `（第 ${entry} 步）`);
      const skipped = t(`${subject} could not be checked.`, `${subject}：无法检查。`);
      return { check, result, text: { passed, failed: failed + where, skipped }[result] };
    });
}

/** @param {import("api").Report} report @param {string[]} ourKeys @returns {Line[]} */
export function signerLines({ signed_by }, ourKeys) {
  if (!signed_by) return [];
  if (ourKeys.includes(signed_by))
    return [{ check: "signer", result: "passed", text: t("This server signed it.", "签名来自本服务器。") }];
  const text = t(
    "This server did not sign it. Anybody can make a key, so compare the one in the details with the key of the server where the game was played.",
    "签名不是本服务器的。任何人都能生成密钥，请把技术细节中的公钥与对局所在服务器的公钥核对。",
  );
  return [{ check: "signer", result: "noted", text }];
}

/** Who had a hand in the dice. @param {import("api").Report} report @param {import("api").Replay} replay A sound one. @returns {Line} */
export function entropyLine({ entropy_from }, { header, names }) {
  const who = entropy_from.map((seat) => names[seat] ?? String.fromCharCode(65 + seat)).join(t(", ", "、"));
  if (who)
    return {
      check: "entropy",
      result: "passed",
      text: t(`Randomness was added by ${who}.`, `${who}加入了自己的随机数。`),
    };
  const text = header.practice
    ? t("It is a practice game, so its creator may have chosen the dice.", "这是练习局，随机种子可能由创建者指定。")
    : t(
        "No player added randomness, so the server alone fixed the dice.",
        "没有玩家加入随机数，随机种子由服务器单方决定。",
      );
  return { check: "entropy", result: "noted", text };
}

/** @param {string} check @param {string} contradiction @param {import("api").Restore} restore @returns {Line} */
const coveredLine = (check, contradiction, restore) => ({
  check,
  result: "noted",
  text: contradiction + t(" ", "") + explainRestore(restore),
  isCovered: true,
});

/**
 * @param {import("api").Replay} replay A sound one. @param {Partial<import("api").Receipt>} receipt
 * @param {boolean} isOurs Whether this server signed the replay. @returns {Promise<Line>}
 */
export async function receiptLine(replay, receipt, isOurs) {
  const { header, entries } = replay;
  const { game, commitment, seq, head } = receipt;
  const check = "receipt";
  if (typeof seq !== "number" || !head || !commitment)
    return { check, result: "noted", text: t("The receipt is damaged, so it was not used.", "回执已损坏，没有采用。") };
  if (game !== header.id)
    return {
      check,
      result: "noted",
      text: t("The receipt is for another game, so it was not used.", "这张回执属于另一局，没有采用。"),
    };
  if (entries[seq]?.head === head && commitment === header.commitment)
    return {
      check,
      result: "passed",
      text: t(`It matches your receipt, up to step ${seq}.`, `到第 ${seq} 步为止，与你的回执一致。`),
    };
  const restore = isOurs && (await restoreCovering(replay, receipt));
  if (restore)
    return coveredLine(
      check,
      t(`It contradicts your receipt for step ${seq}.`, `与你第 ${seq} 步的回执矛盾。`),
      restore,
    );
  const text = t(
    `It contradicts your receipt for step ${seq}. If the receipt is genuine, the game was rewritten. “fupan verify --receipt” checks the receipt's own signature.`,
    `与你第 ${seq} 步的回执矛盾。如果回执是真的，说明对局被改写过。可用“fupan verify --receipt”核验回执本身的签名。`,
  );
  return { check, result: "failed", text };
}

/** If the game was played in this browser. @param {import("api").Replay} replay A sound one. @param {boolean} isOurs @returns {Promise<Line[]>} */
export async function memoryLines(replay, isOurs) {
  const agreement = compareWithProof(replay);
  if (!agreement) return [];
  const holds = !Object.values(agreement).includes(false);
  const text = holds
    ? t("It matches what this browser kept during the game.", "与本浏览器在对局时留存的凭据一致。")
    : t("It contradicts what this browser kept during the game.", "与本浏览器在对局时留存的凭据矛盾。");
  const restore = isOurs && (await restoreCoveringProof(replay));
  if (restore) return [coveredLine("memory", text, restore)];
  return [{ check: "memory", result: holds ? "passed" : "failed", text }];
}
