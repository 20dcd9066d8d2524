// One pupil's game with its comments, for their teacher or for the pupil.

import { get, queryString } from "../../../core/api.js";
import { h, redraw, useStyles } from "../../../core/dom.js";
import { Mistake } from "../../../core/errors.js";
import { t } from "../../../core/i18n.js";
import { namesApart } from "../../../core/namesakes.js";
import { setTitle } from "../../../core/title.js";
import { embargoNote, isCutShort, mustWait, whenLifted } from "../../replay/embargo.js";
import { ReplayViewer } from "../../replay/viewer.js";
import { filterIn, named, resultOf } from "../queue/work.js";
import { setPuzzleButton } from "../themes/setting.js";
import { Choices } from "./choices.js";
import { Comments } from "./comments.js";
import { marking, queueRoute } from "./marking.js";
import { Moments } from "./moments.js";
import { tryAgainActions } from "./try-again.js";

useStyles(import.meta.url, "./page.css");

/**
 * @typedef {object} Review
 * @property {import("api").Class} group
 * @property {import("../queue/work.js").Work} work
 * @property {import("../queue/work.js").Filter} filter The queue that the teacher came from.
 * @property {AbortSignal} signal
 */

/** @param {import("../../../routes.js").Page} page */
export default async function reviewPage({ root, params: [classId, gameId, pupil], query, signal }) {
  const [group, { items }] = await Promise.all([
    get(`classes/${classId}`, {}, signal),
    get(`classes/${classId}/work`, { game: gameId, pupil }, signal),
  ]);
  if (!items.length && group.role !== "teacher") throw noSuchWork();
  if (!items.length) return toPlainReplay(gameId, pupil, query, signal);
  /** @type {Review} */
  const review = { group, work: named(group, items)[0], filter: filterIn(query), signal };
  const comments = new Comments(review);
  /** @type {[import("api").Game, void]} */
  let [game] = await Promise.all([get(`games/${gameId}`, {}, signal), comments.refresh()]);
  signal.throwIfAborted();
  root.className = "class-review";
  setTitle(`${review.work.title} · ${t("Review", "复盘")}`);

  if (!game.outcome || !game.view || mustWait(game)) {
    comments.show(game.seq);
    redraw(root, header(review, comments), withoutViewer(game, comments));
    if (!game.view || !(game.outcome || isCutShort(game))) return;
    game = await whenLifted(game, null, signal);
  }
  const at = Number.parseInt(query.get("at") ?? "");
  const { replay, moments } = await openViewer(review, game, comments, Number.isNaN(at) ? comments.next?.pinnedTo : at);
  signal.throwIfAborted();
  redraw(root, header(review, comments, moments), replay);
}

/**
 * A tournament's game counts in the class's themes, but is nobody's work, and so has only its replay.
 * @param {string} id @param {string | undefined} pupil @param {URLSearchParams} query @param {AbortSignal} signal
 */
async function toPlainReplay(id, pupil, query, signal) {
  /** @type {import("api").Game | undefined} */
  const game = await get(`games/${id}`, {}, signal).catch(() => undefined);
  signal.throwIfAborted();
  if (!game?.tournament) throw noSuchWork();
  const seat = game.seats.find(({ player }) => player === pupil)?.seat;
  location.replace(`#/replay/${id}${queryString({ at: query.get("at"), as: seat })}`);
}

function noSuchWork() {
  return new Mistake(
    t(
      "There is no such game here, or it is not yours to see. If its pupil has been erased, so has its review.",
      "找不到这局，或者你无权查看。学生被删除后，其批改记录也会一并删除。",
    ),
  );
}

/** @param {Review} review @param {import("api").Game} game @param {Comments} comments @param {number} [at] */
async function openViewer(review, game, comments, at) {
  const [{ group, work, signal }, { teaching }] = [review, comments];
  const nameOf = namesApart(group.pupils);
  const choices = teaching && work.kind === "exercise" ? new Choices(review) : undefined;
  const replay = await ReplayViewer.open(game, {
    signal,
    at,
    viewer: work.seat,
    names: teaching ? game.seats.map(({ player }) => nameOf(player)) : [],
    tabs: choices ? [comments, choices] : [comments],
    actions: teaching ? tryAgainActions(review) : undefined,
    mistakeAction: teaching ? ({ seq }) => setPuzzleButton(group.id, { game: game.id, seq }, signal) : undefined,
  });
  const moments = new Moments(replay, work.seat);
  choices?.follow(replay);
  comments.linkSteps((seq) => replay.bringUp(seq, work.seat));
  replay.addEventListener("step", () => comments.show(replay.place.seq));

  if (at === undefined && work.analysis) {
    await replay.analysed;
    replay.place = { ...replay.place, seq: moments.opening ?? replay.place.seq };
  } else if (at === undefined) {
    // That may take a while, and by then the reader may be busy with another step.
    const start = replay.place;
    void replay.analysed.then(() => {
      const idle = replay.place === start && !comments.unsent.length;
      if (idle && moments.opening !== undefined) void replay.goTo(moments.opening);
    });
  }
  comments.show(replay.place.seq);
  return { replay, moments };
}

/** @param {Review} review @param {Comments} comments @param {Moments} [moments] */
function header(review, comments, moments) {
  const [{ group, work }, { teaching }] = [review, comments];
  const back = teaching
    ? h("a", { href: queueRoute(review) }, t("← Queue", "← 批改列表"))
    : h("a", { href: `#/class/${group.id}/mine` }, t("← My games", "← 我的对局"));
  const toComments = () => comments.element.closest(".tabs")?.scrollIntoView();
  return h(
    "header",
    {},
    h(
      "div",
      { class: "whose" },
      h("h1", {}, teaching ? work.name : work.title),
      h("p", { class: "soft small" }, back, teaching && ` · ${work.title}`, ` · ${resultOf(work)}`),
    ),
    moments?.element,
    moments && h("button", { class: "button to-comments", onclick: toComments }, t("Comments ↓", "评语 ↓")),
    teaching && work.outcome && marking(review, comments),
  );
}

/** @param {import("api").Game} game */
function whyNoViewer(game) {
  if (game.outcome && !game.view) return t("This game never began.", "这局没有开始。");
  if (game.outcome || isCutShort(game)) return embargoNote(game);
  return [
    t("This game is not over yet. ", "这局还没有结束。"),
    h("a", { href: `#/game/${game.id}` }, t("Go to the game", "前往对局")),
  ];
}

/** @param {import("api").Game} game @param {Comments} comments */
function withoutViewer(game, comments) {
  return h(
    "div",
    { class: "stack narrow" },
    h("p", { class: "notice" }, whyNoViewer(game)),
    h("section", { class: "panel" }, h("h2", {}, comments.label), comments.element),
  );
}
