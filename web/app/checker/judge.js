// Holding checked files to the keys and receipts that the reader has given. This is quick, and is done at each change.

import { failed, gap, hasFailure, noted, passed, quoted, verdictOf } from "./findings.js";
import { compareWithReceipt } from "./receipts.js";

/**
 * @typedef {import("./findings.js").Finding} Finding
 * @typedef {import("./examine.js").Report} Report
 *
 * @typedef {object} Judgement
 * @property {import("./findings.js").Verdict} verdict
 * @property {Finding[]} findings
 * @property {boolean} [hasUnsignedActs] In a signed game or tournament, the server acted for some player.
 * @property {Judgement[]} [games] An archive's.
 */

/** Whatever a file is the record of. @param {Report} report @returns {(string | undefined)[]} */
function subjectsOf(report) {
  if (report.kind === "archive") return [report.log.plan.id, ...report.games.flatMap((it) => subjectsOf(it.report))];
  return report.kind === "replay" ? [report.game?.header.id] : [];
}

export class Judge {
  #keys;
  #subjects;
  #receipts;

  /** @param {Report[]} reports Every file at hand. @param {string[]} keys The server's, if the reader has given any. */
  constructor(reports, keys) {
    this.#keys = keys;
    this.#subjects = new Set(reports.flatMap(subjectsOf));
    // Anybody can make a receipt. Once the server's keys are known, no other's word counts.
    this.#receipts = reports.flatMap((report) =>
      report.kind === "receipt" && report.receipt && !hasFailure(this.#signed(report))
        ? [{ ...report.receipt, report }]
        : [],
    );
  }

  /** @param {Report} report @returns {Judgement} */
  judge(report) {
    if (report.kind === "unreadable") return { verdict: "unreadable", findings: [] };
    if (report.kind === "archive") return this.#judgeArchive(report);
    if (report.kind === "receipt") return concluded([...this.#signed(report), ...this.#useOf(report)]);
    const { game, signing } = report;
    const receipts = game ? this.#compare(report, game.header.id, game.heads, game.header.commitment) : [];
    return { ...concluded([...this.#signed(report), ...receipts]), hasUnsignedActs: signing?.all_signed === false };
  }

  /** A file's own findings, and whose key signed it. @param {{findings: Finding[], signedBy?: string}} report */
  #signed({ findings, signedBy: key }) {
    if (!key) return findings;
    if (this.#keys.includes(key))
      return [
        passed("signer", "It is signed with the key that you gave.", "签名所用的正是你填写的公钥。"),
        ...findings,
      ];
    const signer = this.#keys.length
      ? failed(
          "signer",
          `It is signed with ${key}, which is not the key that you gave.`,
          `签名所用的公钥是 ${key}，不是你填写的公钥。`,
        )
      : noted(
          "signer",
          `Anybody can make a key and sign. To know that the server did, paste its key in the box on this page, or compare that with this one: ${key}`,
          `任何人都能生成密钥并签名。要确认签名来自服务器，请在本页的输入框中粘贴它的公钥，或与这个公钥核对：${key}`,
        );
    return [signer, ...findings];
  }

  /** @param {{signedBy?: string}} report @param {string} subject @param {string[]} heads @param {string} [commitment] */
  #compare({ signedBy }, subject, heads, commitment) {
    const own = this.#receipts.filter((receipt) => receipt.subject === subject);
    const findings = own.map((receipt) => compareWithReceipt(receipt, heads, commitment));
    if (this.#keys.length || own.every(({ report }) => report.signedBy === signedBy)) return findings;
    const warning = noted(
      "receipt",
      "A receipt is signed with another key than this file. Give the server's key to tell which is genuine.",
      "有回执与这份文件的签名公钥不同。请填写服务器的公钥，以判断哪一个是真的。",
    );
    return [...findings, warning];
  }

  /** A receipt that was silently passed over would seem to have been honoured. @param {import("./receipts.js").ReceiptReport} report */
  #useOf(report) {
    const receipt = this.#receipts.find((it) => it.report === report);
    if (!receipt) return [];
    const { subject, seq } = receipt;
    const id = quoted(subject);
    return this.#subjects.has(subject)
      ? [
          passed(
            "use",
            `It is for step ${seq} of ${id}. The verdict on that file says whether they agree.`,
            `它对应 ${id} 的第 ${seq} 步。两者是否一致，见那份文件的结论。`,
          ),
        ]
      : [
          noted(
            "use",
            `It is for step ${seq} of ${id}, and has not been compared with anything yet. Add that replay or archive.`,
            `它对应 ${id} 的第 ${seq} 步，尚未与任何记录比对。请添加对应的棋谱或存档。`,
          ),
        ];
  }

  /** @param {import("./archive.js").ArchiveReport} report @returns {Judgement} */
  #judgeArchive(report) {
    const { log } = report;
    const games = report.games.map((game) => this.judge(game.report));
    const hasReplacedKey = [...log.players.keys()].some((entrant) =>
      log.keys.of(entrant).some((it) => it.isServersWord),
    );
    const hasUnsignedActs = hasReplacedKey || games.some((game) => game.hasUnsignedActs);
    const findings = [
      ...this.#signed(report),
      ...gamesFindings(report, games),
      ...this.#compare(report, log.plan.id, log.heads),
    ];
    return { ...concluded(findings), hasUnsignedActs, games };
  }
}

/** @param {Finding[]} findings @returns {Judgement} */
const concluded = (findings) => ({ verdict: verdictOf(findings), findings });

/** What an archive's games come to. @param {import("./archive.js").ArchiveReport} report @param {Judgement[]} games */
function gamesFindings(report, games) {
  const count = (/** @type {(game: Judgement) => unknown} */ test) => games.filter(test).length;
  const unsound = count(({ verdict }) => verdict === "unsound");
  const incomplete = count(({ verdict }) => verdict === "incomplete");
  const unsigned = count(({ hasUnsignedActs }) => hasUnsignedActs);
  const withWord = report.games.filter((it) => it.report.signing?.servers_word.length).length;
  const exposed = report.games.filter((it) => it.report.signing?.unprotected_draws?.length).length;
  const all = games.length;
  if (!all) return [];
  if (unsound)
    return [
      failed(
        "games",
        `Games that fail a check: ${unsound} of ${all}. They are first in the list.`,
        `${all} 局中有 ${unsound} 局未通过校验，已排在列表最前面。`,
      ),
    ];
  if (incomplete)
    return [
      gap(
        "games",
        `Games that could not be checked in full: ${incomplete} of ${all}. Open one to see why.`,
        `${all} 局中有 ${incomplete} 局未能完整校验，打开其中一局可查看原因。`,
      ),
    ];
  const each = passed(
    "games",
    `Every game (${all}) passes its checks, dice included, and has the seed and players that the log set.`,
    `全部 ${all} 局都通过了校验（包括骰子），随机种子和玩家也与日志所定的一致。`,
  );
  if (!report.log.plan.signed) {
    return [
      each,
      noted(
        "unsigned",
        "This is not a signed tournament. Only the server says who made each move, and it could have known any dice and cards in advance.",
        "这不是签名比赛。每一步是谁走的只有服务器作证，服务器也有可能事先知道骰子和牌序。",
      ),
    ];
  }
  return [
    each,
    passed(
      "keys",
      "Every seat's key is one that the log gives to its entrant.",
      "每个座位的密钥都是日志绑定给该选手的。",
    ),
    unsigned &&
      noted(
        "seat",
        `Games in which not every act is proved to be its player's: ${unsigned}.`,
        `有 ${unsigned} 局无法证明每一步都出自玩家本人。`,
      ),
    withWord &&
      noted(
        "servers_word",
        `Games with steps that are only the server's word, such as timeouts and bots' moves: ${withWord}.`,
        `有 ${withWord} 局含有只由服务器作证的记录，如超时和电脑的着法。`,
      ),
    exposed &&
      noted(
        "protection",
        `Games with dice or cards that the server could have known beforehand: ${exposed}.`,
        `有 ${exposed} 局含有服务器可能事先知道的骰子或牌。`,
      ),
  ].filter((it) => typeof it === "object");
}
