// What the players' signatures and links prove of a game, and what is left to the server's word.

import { both, noted, passed, quoted, skipped, steps } from "./findings.js";

/**
 * @typedef {import("./findings.js").Finding} Finding
 * @typedef {import("./record.js").Replay} Replay
 * @typedef {import("api").ServersWordKind} Kind
 * @typedef {Omit<import("api").SigningReport, "unprotected_draws"> & {unprotected_draws: number[] | null}} Signing
 *   As `fupan verify --json` has it. The draws are null if the dice were not followed.
 */

/** By type of action. @type {Map<string, Kind>} */
const SERVERS_WORD = new Map([
  ["remove", "removal"],
  ["timeout", "timeout"],
  ["ruling", "ruling"],
  ["abort", "abort"],
  ["outage", "outage"],
]);

/** @type {Record<Kind, import("./findings.js").Text>} */
const SUBJECTS = {
  lost_key: both(
    "a lost key, after which the server could have played the seat itself",
    "密钥丢失，此后服务器有可能代替该玩家行动",
  ),
  removal: both("taking a player out of the game", "将玩家移出对局"),
  timeout: both("running out of time", "超时"),
  ruling: both("a referee's rulings", "裁判的裁定"),
  abort: both("ending the game with no result", "不计胜负地结束对局"),
  outage: both("being down, with the clocks stopped", "服务器中断，其间不计时"),
  bot_move: both("the bots' moves", "电脑的着法"),
};

/**
 * @param {Replay} replay @param {import("./proofs.js").Proofs} proofs
 * @param {number[] | undefined} draws The entries that used luck. @returns {Signing}
 */
export function reportOnSigning({ header, entries }, proofs, draws) {
  /** @param {number} seat @returns {import("api").SeatSigning} */
  const blank = (seat) => {
    const bot = proofs.bots.has(seat);
    return { seat, bot, all_signed: !bot, keys: [], signed_acts: 0, automatic_passes: 0, timeouts: 0 };
  };
  const seats = header.seats.map((_, seat) => blank(seat));
  /** @type {Signing["servers_word"]} */
  const words = [];
  for (const { seq: entry, action } of entries) {
    const { type, proof, lost = false } = action;
    const isBotsMove = type === "move" && proofs.bots.has(action.seat);
    const kind = lost ? "lost_key" : isBotsMove ? "bot_move" : SERVERS_WORD.get(type);
    if (kind) words.push({ entry, kind });
    if (type === "leave") seats[action.seat] = blank(action.seat);
    const seat = seats[action.seat];
    if (!seat) continue;
    if (proof) seat.signed_acts++;
    if (proof?.key) seat.keys.push({ key: proof.key, entry, lost });
    if (type === "move" && !proof && !seat.bot) seat.automatic_passes++;
    if (type === "timeout") seat.timeouts++;
    if (kind === "lost_key" || kind === "removal") seat.all_signed = false;
  }
  return {
    all_signed: seats.every((seat) => seat.bot || seat.all_signed),
    seats,
    servers_word: words,
    unprotected_draws: draws?.filter((seq) => !proofs.protects(seq)) ?? null,
  };
}

/** @param {import("api").SeatSigning} seat @param {string | null} name @returns {Finding[]} */
function seatFindings({ seat, bot, keys, all_signed, signed_acts: acts, automatic_passes: passes }, name) {
  const who = quoted(name ?? String.fromCharCode(65 + seat));
  if (bot) return [noted("seat", `${who} is a bot, and signed nothing.`, `${who}是电脑，没有任何签名。`)];
  if (!keys.length) return [];
  const hex = keys.map(({ key }) => key).join(" → ");
  if (!all_signed) {
    return [
      noted(
        "seat",
        `${who}: not every act is proved to be theirs. Key: ${hex}`,
        `${who}：无法证明每一步都出自本人。密钥：${hex}`,
      ),
    ];
  }
  const order = passes
    ? both(
        `, and an order for the server to pass for them, which it did ${passes} times`,
        `，另授权服务器自动跳过 ${passes} 次`,
      )
    : both("", "");
  return [
    passed(
      "seat",
      `${who} signed every act (${acts})${order.en}. Key: ${hex}`,
      `${who}的每一步都有本人签名（共 ${acts} 步）${order.zh}。密钥：${hex}`,
    ),
  ];
}

/** @param {Signing} signing @returns {Finding[]} */
function serversWordFindings({ servers_word }) {
  return Object.entries(SUBJECTS).flatMap(([kind, { en, zh }]) => {
    const entries = servers_word.filter((word) => word.kind === kind).map(({ entry }) => entry);
    const at = steps(entries);
    if (!entries.length) return [];
    return [
      noted(
        "servers_word",
        `There is only the server's word for ${en}: ${at.en}.`,
        `只有服务器作证（${zh}）：${at.zh}。`,
      ),
    ];
  });
}

/** @param {number[]} unprotected */
function protectionFinding(unprotected) {
  const at = steps(unprotected);
  return unprotected.length
    ? noted(
        "protection",
        `The server could have known these dice or cards beforehand, since no link that it could not know went into them: ${at.en}.`,
        `这些骰子或牌没有混入服务器无从得知的链节，它有可能事先知道：${at.zh}。`,
      )
    : passed(
        "protection",
        "Every roll, shuffle and card drawn took in a new link from a player, which the server could not know beforehand.",
        "每次掷骰、洗牌和摸牌都混入了玩家的新链节，服务器事先无从得知。",
      );
}

/** @param {Signing} signing @param {Replay} replay @param {number[]} passes @returns {Finding[]} */
export function signingFindings(signing, { names }, passes) {
  const at = steps(passes);
  const forced = skipped(
    "passes",
    `Not checked: that each automatic pass was the player's only legal move (${at.en}).`,
    `未检查：每次自动跳过是否确为唯一的合法着法（${at.zh}）。`,
  );
  const prompts = skipped(
    "seen",
    "Not checked: that each player had seen the very step that made it their turn.",
    "未检查：玩家行动时是否已看到轮到自己的那一步。",
  );
  return [
    ...signing.seats.flatMap((seat) => seatFindings(seat, names[seat.seat])),
    ...serversWordFindings(signing),
    ...(signing.unprotected_draws ? [protectionFinding(signing.unprotected_draws)] : []),
    ...(passes.length ? [forced] : []),
    prompts,
  ];
}
