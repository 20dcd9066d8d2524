// The current round's tables, live, for the wall of the hall.

import { fullScreenButton } from "../../../components/full-screen.js";
import { get, getAll } from "../../../core/api.js";
import { h, redraw, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { poll } from "../../../core/poll.js";
import { wordsFor } from "../../../core/words.js";
import { tournamentFrame } from "../frame.js";
import { tableCard } from "./card.js";
import { Clocks } from "./clocks.js";
import { namesIn } from "./names.js";

useStyles(import.meta.url, "./page.css");

const POLL_MS = 2000;
const TICK_MS = 250;
/** Up to this many lines of players, the cards are drawn larger. */
const FEW_PLAYERS = 12;

/** @param {import("../../../routes.js").Page} page */
export default async function boardPage(page) {
  const { signal } = page;
  const { tournament, path, body } = await tournamentFrame(page, "board");
  const words = await wordsFor(tournament.plan.ruleset);
  const headline = h("div", { class: "row", role: "status" });
  const tables = h("div", { class: "tables" });
  const clocks = new Clocks(tables);
  body.classList.add("event-board");
  redraw(body, h("div", { class: "row spread" }, headline, fullScreenButton(signal)), tables);
  signal.throwIfAborted();
  const ticking = setInterval(() => clocks.tick(), TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));

  /** @param {import("api").Tournament} tournament @param {import("api").TournamentGame[]} games */
  function show(tournament, games) {
    const context = { nameOf: namesIn(tournament), words };
    const seated = tournament.rounds.at(-1)?.tables ?? [];
    const cards = seated.map((table, place) => {
      const own = games.filter(({ id }) => table.games.includes(id));
      return tableCard(place + 1, table, own, context);
    });
    patch(headline, summary(tournament));
    tables.classList.toggle("few", seated.flatMap((table) => table.entrants).length <= FEW_PLAYERS);
    patch(tables, cards);
    clocks.tick();
  }

  /** @param {import("../../../core/poll.js").Run} run */
  async function load({ signal }) {
    /** @type {import("api").Tournament} */
    const fresh = await get(path, {}, signal);
    const round = fresh.rounds.length;
    /** @type {import("api").TournamentGame[]} */
    const games = round ? await getAll(`${path}/games`, { round }, signal) : [];
    clocks.set(games);
    show(fresh, games);
  }

  const refresh = poll(load, { signal, intervalMs: POLL_MS });
  await refresh();
}

/** @param {import("api").Tournament} tournament */
function summary({ rounds, total_rounds, status, paused, entrants }) {
  const tables = rounds.at(-1)?.tables.filter((table) => table.games.length) ?? [];
  const [round, done] = [rounds.length, tables.filter((table) => table.points).length];
  const entered = entrants.filter((entrant) => !entrant.withdrawn).length;
  const progress = {
    entering: t(
      `Entered so far: ${entered}. The tables will appear here.`,
      `已有 ${entered} 人报名，对阵将在这里显示。`,
    ),
    playing: t(`Tables finished: ${done} of ${tables.length}`, `共 ${tables.length} 台，已结束 ${done} 台`),
    between_rounds: t("All results are in. The next round is to come.", "本轮已全部结束，等待下一轮。"),
    finished: t("The tournament is over.", "比赛已结束。"),
  }[status];
  const title = round
    ? t(`Round ${round} of ${total_rounds}`, `第 ${round} 轮（共 ${total_rounds} 轮）`)
    : t("No round has started", "尚未开赛");
  const pause = t("Paused: the clocks are stopped", "比赛暂停，计时已停止");
  return [h("h2", {}, title), paused ? h("strong", { class: "notice" }, pause) : h("p", { class: "soft" }, progress)];
}
