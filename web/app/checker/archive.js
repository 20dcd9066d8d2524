// Checking a tournament's archive, a line at a time.

import { toHex } from "../core/signing/formulas.js";
import {
  Unreadable,
  attempt,
  demand,
  demandKnownVersion,
  demandWellFormed,
  failed,
  faultsOf,
  gap,
  hasFailure,
  noted,
  passed,
  quoted,
} from "./findings.js";
import { bytesOf, digest } from "./hashes.js";
import { readJson } from "./json.js";
import { checkReplay } from "./replay.js";
import { canCheckSignatures, firstFalseClaim, signerOf } from "./signatures.js";
import { linesOf } from "./text.js";
import { TournamentLog } from "./tournament-log.js";

/**
 * @typedef {import("./findings.js").Finding} Finding
 * @typedef {{file: Blob, report: import("./replay.js").ReplayReport, round?: number, table?: number}} ArchivedGame
 *
 * @typedef {object} ArchiveReport
 * @property {"archive"} kind
 * @property {Finding[]} findings Of the log and the seal. Each game has its own.
 * @property {string} [signedBy]
 * @property {TournamentLog} log
 * @property {ArchivedGame[]} games
 */

const LATEST_FORMAT = 3;
const MOST_NAMES_LISTED = 12;

/** @param {number} number @param {Finding[]} findings */
const onLine = (number, findings) =>
  findings.map((it) => ({
    ...it,
    text: { en: `Line ${number}: ${it.text.en}`, zh: `第 ${number} 行：${it.text.zh}` },
  }));

/** @param {unknown[]} names */
const listed = (names) =>
  names.slice(0, MOST_NAMES_LISTED).map(quoted).join(", ") + (names.length > MOST_NAMES_LISTED ? "…" : "");

class ArchiveCheck {
  log = new TournamentLog();
  /** @type {ArchiveReport} */
  report = { kind: "archive", findings: [], log: this.log, games: [] };
  /** @type {any} */
  cover;
  /** @type {any} */
  seal;
  /** @type {Set<string>} */
  #games = new Set();
  /** The seal's hash of the replays so far. */
  #replays = new Uint8Array(32);

  /** @param {any} line @param {string} text */
  async take(line, text) {
    demand(!this.seal, "There is more after the archive's seal.", "存档的封印之后还有内容。");
    if (!this.cover) {
      demandKnownVersion(line.format_version, LATEST_FORMAT);
      this.cover = line;
    } else if (line.format === "fupan-archive-seal") {
      this.seal = line;
    } else if (line.entries) {
      await this.#takeReplay(line, text);
    } else {
      demandWellFormed(!this.#games.size);
      this.log.add(line);
    }
  }

  /** @param {import("./record.js").Replay} replay @param {string} text */
  async #takeReplay(replay, text) {
    const { id } = replay.header;
    const pairing = this.log.writtenOff.has(id) ? undefined : this.log.pairings.get(id);
    demand(
      pairing && !this.#games.has(id),
      "This game was never paired, or is here twice.",
      "这一局从未被编排过，或者出现了两次。",
    );
    const report = await checkReplay(replay, new Map());
    if (report.game) report.findings.push(...(await faultsOf("pairing", () => this.log.checkGame(replay, pairing))));
    this.report.games.push({ file: new Blob([text, "\n"]), report, round: pairing.round, table: pairing.table });
    this.#games.add(id);
    this.#replays = digest("archive", this.#replays, bytesOf(replay.signature.value, 64));
  }

  checkContents() {
    const { cover, seal, log } = this;
    demand(seal, "The archive has been cut short: it has no seal.", "存档不完整：缺少最后的封印。");
    const missing = [...log.pairings].find(([id]) => !this.#games.has(id) && !log.writtenOff.has(id));
    const { round, table } = missing?.[1] ?? {};
    demand(
      !missing,
      `The game at table ${table} of round ${round} is missing.`,
      `缺少第 ${round} 轮第 ${table} 台的对局。`,
    );
    const isTheLog = cover.tournament === log.plan.id && seal.log_head === log.heads.at(-1);
    demand(
      isTheLog && seal.names.length === log.players.size && seal.replays === toHex(this.#replays),
      "The log or the games are not those that were sealed.",
      "赛事日志或棋谱与封印时的不符。",
    );
    const lost = log.writtenOff.size;
    const writtenOff = noted(
      "written_off",
      `The log writes off games as damaged (${lost}). They have no replay, and an organiser gave their points.`,
      `日志中有 ${lost} 局因损坏而注销：它们没有棋谱，得分由组织者给定。`,
    );
    const whole = passed(
      "log",
      "Every entry of the tournament's log is linked to the one before, and every game that it paired is here.",
      "赛事日志的每条记录都与前一条环环相扣，编排过的对局一局不少。",
    );
    return lost ? [whole, writtenOff] : [whole];
  }

  async checkSeal() {
    this.report.signedBy = await signerOf(this.seal);
    return [passed("signature", "Nothing has changed since the archive was signed.", "存档在签名之后没有任何改动。")];
  }

  async checkKeys() {
    const { keys, players } = this.log;
    if (!(await canCheckSignatures())) {
      return [
        gap(
          "keys",
          "The entrants' signatures on their keys were not checked either.",
          "选手对各自密钥的签名也未检查。",
        ),
      ];
    }
    const entry = (await firstFalseClaim(keys.claims))?.entry;
    demand(
      entry === undefined,
      `The key in entry ${entry} of the tournament's log is not signed for by its entrant.`,
      `赛事日志第 ${entry} 条中的密钥没有选手本人的签名。`,
    );
    /** @param {(binding: import("./entrant-keys.js").Binding) => unknown} test */
    const namesWith = (test) =>
      listed(
        [...players.keys()].flatMap((entrant, place) => (keys.of(entrant).some(test) ? [this.seal.names[place]] : [])),
      );
    const replaced = namesWith((it) => it.isServersWord);
    const late = namesWith((it) => it.unpublishedInRound);
    return [
      replaced &&
        noted(
          "keys",
          `Only the server says that these entrants' new keys are theirs: ${replaced}.`,
          `这些选手的新密钥是否属于本人，只有服务器作证：${replaced}。`,
        ),
      late &&
        noted(
          "keys",
          `These entrants played with a key that was not published before that round: ${late}.`,
          `这些选手用过在该轮开始前尚未公布的密钥：${late}。`,
        ),
    ].filter((it) => it !== "");
  }

  async finish() {
    const contents = await attempt("log", () => this.checkContents());
    if (hasFailure(contents)) return contents;
    const seal = await attempt("signature", () => this.checkSeal());
    return [...seal, ...contents, ...(this.log.plan.signed ? await attempt("keys", () => this.checkKeys()) : [])];
  }
}

/** @param {ArchiveCheck} check @param {string} text */
async function faultsOfLine(check, text) {
  try {
    return await faultsOf("log", () => check.take(readJson(text), text));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return [failed("format", error.text.en, error.text.zh)];
  }
}

/**
 * It stops at a fault that is no single game's, since nothing can then be held to the log.
 * @param {Blob} file @param {(games: number) => void} onProgress @returns {Promise<ArchiveReport>}
 */
export async function checkArchive(file, onProgress) {
  const check = new ArchiveCheck();
  for await (const { number, text } of linesOf(file)) {
    const faults = await faultsOfLine(check, text);
    if (faults.length) return { ...check.report, findings: onLine(number, faults) };
    onProgress(check.report.games.length);
  }
  const findings = await check.finish();
  return { ...check.report, findings };
}
