// The current round's tables, live, for the wall of the hall.

import { fullScreenButton, isOnTheWall } from "../../../components/full-screen.js";
import { h, redraw, useStyles } from "../../../core/dom.js";
import { groupBy } from "../../../core/group-by.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { pollUntil } from "../../../core/poll.js";
import { wordsFor } from "../../../core/words.js";
import { followTournament } from "../follow.js";
import { tournamentFrame } from "../frame.js";
import { clockTime, endedUnplayed, pauseNotice } from "../wording.js";
import { idleCard, tableCard, tableKey } from "./card.js";
import { Clocks } from "./clocks.js";
import { namesIn } from "./names.js";
import { Pager } from "./pager.js";

useStyles(import.meta.url, "./page.css");

/** @typedef {import("api").Tournament} Tournament */

const RETRY_MS = 2000;
const TICK_MS = 250;
/** Up to this many lines of players, the cards are drawn larger. */
const FEW_PLAYERS = 12;
const ANNOUNCEMENTS_SHOWN = 2;

/** @param {import("../../../routes.js").Page} page */
export default async function boardPage(page) {
  const { signal } = page;
  async function open() {
    const frame = await tournamentFrame(page, "board");
    return { ...frame, words: await wordsFor(frame.tournament.plan.ruleset) };
  }
  // Nobody stands by a wall to reload it, and a hall that shares one address is easily told to wait.
  const { tournament: first, body, words } = await pollUntil(open, { signal, intervalMs: RETRY_MS, whileHidden: true });
  let tournament = first;
  /** @type {import("api").TournamentGame[]} */
  let games = [];
  const headline = h("div", { class: "row", role: "status" });
  const announced = h("div", { class: "announced", role: "status" });
  const tables = h("div", { class: "tables" });
  /** What each table's card last showed. @type {Map<number, string>} */
  const drawnFrom = new Map();
  const clocks = new Clocks(tables);
  const pager = new Pager(tables, draw, signal);
  const buttons = h("div", { class: "row" }, pager.controls, fullScreenButton(signal));
  body.classList.add("event-board");
  redraw(body, h("div", { class: "row spread" }, headline, buttons), announced, tables);
  const ticking = setInterval(() => clocks.tick(), TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));

  function draw() {
    const context = { nameOf: namesIn(tournament), words, tournament, paused: tournament.paused };
    const { tables: seated = [], sitting_out = [] } = tournament.rounds.at(-1) ?? {};
    const gamesAt = groupBy(games, ({ table }) => table);
    const sittingOut = t("Sitting out", "请假");
    patch(headline, summary(tournament));
    patch(announced, tournament.announcements.slice(-ANNOUNCEMENTS_SHOWN).reverse().map(announcement));
    body.classList.toggle("on-the-wall", isOnTheWall());
    tables.classList.toggle("few", seated.flatMap((table) => table.entrants).length <= FEW_PLAYERS);
    tables.style.setProperty("--seats", String(Math.max(1, ...seated.map(({ entrants }) => entrants.length))));
    const onScreen = new Map([...tables.querySelectorAll("a")].map((card) => [card.dataset.key, card]));
    /** A hall has hundreds of tables, and few change at a time. @param {import("api").RoundTable} table @param {number} number */
    function cardFor(table, number) {
      const itsGames = gamesAt.get(number) ?? [];
      const facts = JSON.stringify([table, itsGames, table.entrants.map(context.nameOf), context.paused]);
      const shown = onScreen.get(tableKey(number));
      const isUnchanged = shown?.isConnected && drawnFrom.get(number) === facts;
      drawnFrom.set(number, facts);
      return isUnchanged ? shown : tableCard(number, table, itsGames, context);
    }
    pager.show([
      ...seated.map((table, place) => () => cardFor(table, place + 1)),
      ...sitting_out.map((it) => () => idleCard(it.entrant, it.points, sittingOut, context)),
    ]);
    clocks.tick();
  }

  followTournament(first, { signal, games: true }, (latest, itsGames) => {
    tournament = latest;
    games = itsGames;
    clocks.set(games);
    draw();
  });
}

/** @param {Tournament["announcements"][number]} announcement */
const announcement = ({ seq, at, text }) =>
  h("p", { class: "notice", key: seq }, h("span", { class: "soft" }, `${clockTime(at)} `), h("strong", {}, text));

/** @param {Tournament} tournament */
function summary(tournament) {
  const { rounds, total_rounds, plan } = tournament;
  const round = rounds.length;
  const title = round
    ? t(`Round ${round} of ${total_rounds}`, `第 ${round} 轮（共 ${total_rounds} 轮）`)
    : t("No round has started", "尚未开赛");
  const pause = pauseNotice(tournament);
  const clocks = plan.clock && tournament.status === "playing" && t(" · The clocks are stopped", " · 计时已停止");
  const state = pause
    ? h("strong", { class: "notice" }, pause, clocks)
    : h("p", { class: "soft" }, progress(tournament));
  return [h("h2", {}, title), state];
}

/** @param {Tournament} tournament */
function progress(tournament) {
  const { rounds, status, entrants, next_round_at } = tournament;
  const start = next_round_at && clockTime(next_round_at);
  if (endedUnplayed(tournament)) return t("The tournament was called off.", "比赛已取消。");
  if (status === "finished") return t("The tournament is over.", "比赛已结束。");
  if (status === "between_rounds") {
    return start
      ? t(`All results are in. The next round starts at ${start}.`, `本轮已全部结束，下一轮 ${start} 开始。`)
      : t("All results are in. The next round is to come.", "本轮已全部结束，等待下一轮。");
  }
  if (status === "entering") {
    const entered = entrants.filter((entrant) => !entrant.withdrawn).length;
    const next = start
      ? t(`Round 1 starts at ${start}.`, `第 1 轮 ${start} 开始。`)
      : t("The tables will appear here.", "对阵将在这里显示。");
    return t(`Entered so far: ${entered}. ${next}`, `已有 ${entered} 人报名，${next}`);
  }
  const { tables, forfeit_at } = rounds[rounds.length - 1];
  const played = tables.filter((table) => table.games.length);
  const done = played.filter((table) => table.points).length;
  const count = t(`Tables finished: ${done} of ${played.length}`, `共 ${played.length} 桌，已结束 ${done} 桌`);
  if (!forfeit_at || Date.parse(forfeit_at) < Date.now()) return count;
  return `${count} · ${t(`Join by ${clockTime(forfeit_at)}, or forfeit`, `${clockTime(forfeit_at)} 前未入座按弃权处理`)}`;
}
