// A finished game, step by step. The address always names the step on screen.

import { get, queryString } from "../../core/api.js";
import { h, redraw, sleep } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { setTitle } from "../../core/title.js";
import { Fixture } from "../game/tournament/fixture.js";
import { backToTournament } from "../game/tournament/lobby.js";
import { replayRoute } from "./actions.js";
import { embargoNote, isCutShort, mustWait, whenLifted } from "./embargo.js";
import { showTournament } from "./tournament.js";
import { ReplayViewer } from "./viewer.js";
import { parseViewer } from "./viewpoint.js";

/** Browsers refuse to change the address as fast as a held key steps. */
const ADDRESS_PAUSE_MS = 350;

/** @param {import("../../routes.js").Page} page */
export default async function replayPage({ root, params, query, signal }) {
  const link = query.get("link");
  /** @type {import("api").Game} */
  let game = await get(`games/${params[0]}`, { link }, signal);
  if (!isCutShort(game) && (!game.outcome || !game.view)) return redraw(root, nothingToReview(game, link));
  const fixture = game.tournament ? new Fixture(game, signal) : undefined;
  if (mustWait(game)) {
    redraw(root, notYet(game));
    game = await whenLifted(game, link, signal, { fixture });
  }
  const [at, viewer] = [Number(query.get("at")) || 0, parseViewer(query.get("as"), game)];
  const panel = fixture && h("div", { class: "stack" });
  const replay = await ReplayViewer.open(game, { signal, link, at, viewer, panel });
  signal.throwIfAborted();
  if (fixture && panel) showTournament(panel, replay, fixture);
  keepAddressCurrent(replay, signal);
  setTitle(`${replay.words.say("name")} · ${t("Review", "复盘")}`);
  redraw(root, h("h1", { class: "unseen" }, t("Review of the game", "对局复盘")), replay);
}

/** @param {ReplayViewer} replay @param {AbortSignal} signal */
function keepAddressCurrent(replay, signal) {
  const { game, link } = replay.recording;
  let [written, due] = [location.hash, false];
  replay.addEventListener("step", async () => {
    if (due) return;
    due = true;
    await sleep(ADDRESS_PAUSE_MS, signal);
    due = false;
    // When the user leaves, the address changes a moment before the router hears of it.
    if (signal.aborted || location.hash !== written) return;
    history.replaceState(null, "", `#${replayRoute(game, replay.place, link)}`);
    written = location.hash;
  });
}

/** @param {import("api").Game} game */
function notYet(game) {
  return h(
    "section",
    { class: "panel stack narrow" },
    h("h1", {}, t("The review has to wait", "复盘还要等一等")),
    h("p", {}, embargoNote(game)),
    game.class &&
      h("a", { class: "button primary", href: `#/class/${game.class}` }, t("Back to the class", "返回班级")),
    backToTournament(game, "button primary"),
  );
}

/** @param {import("api").Game} game @param {string | null} link */
function nothingToReview({ id, outcome }, link) {
  const [title, why] = outcome
    ? [t("This game never began", "这局没有开始"), t("So there is nothing to review.", "因此没有可以复盘的内容。")]
    : [
        t("This game is not over yet", "这局还没有结束"),
        t(
          "A review shows every secret, so it opens when the game ends.",
          "复盘会公开所有隐藏信息，要等对局结束才能查看。",
        ),
      ];
  return h(
    "section",
    { class: "panel stack narrow" },
    h("h1", {}, title),
    h("p", {}, why),
    h("a", { class: "button primary", href: `#/game/${id}${queryString({ link })}` }, t("Go to the game", "前往对局")),
  );
}
