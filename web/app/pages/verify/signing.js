// What the players' signatures prove of a signed game, and what is left to the server's word.

import { localName, t } from "../../core/i18n.js";

/** @typedef {import("./checks.js").Line} Line @typedef {import("api").SigningReport} SigningReport */

const MOST_LISTED = 8;

/** @param {number[]} entries */
function steps(entries) {
  const listed = entries.slice(0, MOST_LISTED).join(t(", ", "、"));
  const more = entries.length - MOST_LISTED;
  if (more > 0) return t(`steps ${listed} and ${more} more`, `第 ${listed} 步等 ${entries.length} 步`);
  return t(entries.length === 1 ? `step ${listed}` : `steps ${listed}`, `第 ${listed} 步`);
}

/** @param {import("api").SeatSigning} seat @param {string} who @returns {Line} */
function seatLine({ all_signed, keys, signed_acts: acts, automatic_passes: passes }, who) {
  const check = "signed-seat";
  const lost = keys.filter((key) => key.lost).map((key) => key.entry);
  if (lost.length) {
    const text = t(
      `${who} was given a new key without the old one, at ${steps(lost)}. From there on, only the server says that it is the same player.`,
      `${who}在${steps(lost)}没有用旧密钥就换了新密钥。此后是否仍是同一位玩家，只有服务器作证。`,
    );
    return { check, result: "noted", text };
  }
  if (!all_signed) {
    const text = t(`${who} was taken out of the game on the server's word.`, `${who}被移出对局，只有服务器作证。`);
    return { check, result: "noted", text };
  }
  if (!acts) return { check, result: "noted", text: t(`${who} never joined.`, `${who}没有入座。`) };
  const renewals = keys.slice(1).map((key) => key.entry);
  const sentences = [
    t(`${who} signed every act (${acts} in all).`, `${who}的每个操作都有本人签名（共 ${acts} 个）。`),
    passes > 0 && t(`Automatic passes, on their signed order: ${passes}.`, `另有 ${passes} 次依其签名指令自动跳过。`),
    renewals.length > 0 &&
      t(
        `They signed for fresh luck or a new key at ${steps(renewals)}.`,
        `在${steps(renewals)}经本人签名更换了随机数或密钥。`,
      ),
  ];
  return { check, result: "passed", text: sentences.filter(Boolean).join(t(" ", "")) };
}

/** Lost keys and removals are told with their seats. @param {SigningReport} signing @returns {Line[]} */
function serversWordLines({ servers_word }) {
  const subjects = {
    timeout: t("That time ran out", "超时"),
    ruling: t("A referee's ruling", "裁判的裁定"),
    abort: t("That the game ended with no result", "对局中止"),
    outage: t("That the server was down", "服务器停机"),
    bot_move: t("What the bots played", "电脑的着法"),
  };
  return Object.entries(subjects).flatMap(([kind, subject]) => {
    const entries = servers_word.filter((word) => word.kind === kind).map((word) => word.entry);
    const text = t(
      `${subject} is only the server's word (${steps(entries)}).`,
      `${subject}只有服务器作证（${steps(entries)}）。`,
    );
    return entries.length ? [{ check: "servers-word", result: "noted", text }] : [];
  });
}

/** @param {SigningReport} signing @returns {Line} */
function luckLine({ unprotected_draws: draws }) {
  const check = "luck";
  if (!draws.length) {
    const text = t(
      "Any roll, shuffle or card drawn took fresh luck from a player, so the server could not foresee it alone.",
      "凡是掷骰、洗牌和摸牌，都用到了玩家当场给出的随机数，服务器无法独自预知。",
    );
    return { check, result: "passed", text };
  }
  const text = t(
    `The server could have foreseen the dice or cards at ${steps(draws)}, where no player brought fresh luck.`,
    `${steps(draws)}没有玩家给出新的随机数，服务器有可能预知其中的骰子或牌。`,
  );
  return { check, result: "noted", text };
}

/** None unless the game is signed. @param {import("api").Report} report @param {(string | null)[]} names @returns {Line[]} */
export function signingLines({ signing }, names) {
  if (!signing) return [];
  const nameOf = (/** @type {number} */ seat) => localName(names[seat] ?? String.fromCharCode(65 + seat));
  const people = signing.seats.filter(({ bot }) => !bot);
  return [...people.map((seat) => seatLine(seat, nameOf(seat.seat))), ...serversWordLines(signing), luckLine(signing)];
}
