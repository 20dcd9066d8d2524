// Whether a finished game's record holds, and agrees with what this browser kept.

import { getFile, post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { compareWithProof, restoreCoveringProof } from "../../core/proof.js";
import { explainRestore } from "../../core/restores.js";
import { whyCannotSign } from "../../core/signing/keys.js";
import { Signer } from "../../core/signing/signer.js";
import { signingLines } from "../verify/signing.js";

/** @param {import("api").Game} game @param {string | null} link */
export async function checkRecord(game, link) {
  const file = await getFile(`games/${game.id}/replay`, { link });
  /** @type {import("api").Report} */
  const report = await post("replays/verify", file);
  const replay = JSON.parse(await file.text());
  const agreement = compareWithProof(replay);
  const restore = report.sound && (await restoreCoveringProof(replay));
  /** @type {[boolean | undefined, string, string][]} */
  const checks = [
    [report.sound, t("The record is sound", "记录完整无误"), t("The record is not sound", "记录未通过校验")],
    [
      agreement?.commitment,
      t("The seed of its luck was fixed before play", "随机种子在开局前已锁定"),
      t("The luck is not what was promised", "随机种子与承诺的不符"),
    ],
    [
      agreement?.entropy,
      t("Your own randomness went into it", "其中混入了你的随机数"),
      t("Your own randomness was left out", "你的随机数没有被采用"),
    ],
    [
      agreement?.receipt,
      t("It matches your receipt", "与你的回执一致"),
      t("It contradicts your receipt", "与你的回执矛盾"),
    ],
    [
      await hasMyKey(game, report),
      t("Your own key is at your seat", "你座位上的密钥是你自己的"),
      t("Your own key is not at your seat", "你座位上的密钥不是你的"),
    ],
  ];
  return h(
    "div",
    { class: "row" },
    checks.map(
      ([holds, yes, no]) =>
        holds !== undefined && h("span", { class: holds ? "good" : "bad" }, holds ? `✓ ${yes}` : `✗ ${no}`),
    ),
    restore && h("p", {}, explainRestore(restore)),
    report.signing && h("ul", { class: "signing" }, signingLines(report, replay.names).map(signingItem)),
  );
}

/** A seat that did not sign everything matters most. @param {import("../verify/checks.js").Line} line */
const signingItem = ({ check, result, text }) =>
  result === "passed"
    ? h("li", { class: "good" }, `✓ ${text}`)
    : h("li", { class: check === "signed-seat" && "notice" }, `! ${text}`);

/** Undefined unless this browser has signed for the seat. @param {import("api").Game} game @param {import("api").Report} report */
async function hasMyKey(game, { signing }) {
  const seat = game.seats.find(({ mine }) => mine);
  if (!signing || !seat || (await whyCannotSign())) return undefined;
  const { key } = await new Signer(game).tally();
  return key ? signing.seats[seat.seat].keys.some((it) => it.key === key) : undefined;
}
