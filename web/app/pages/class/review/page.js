// One pupil's game with its comments, for their teacher or for the pupil.

import { get } from "../../../core/api.js";
import { h, redraw, useStyles } from "../../../core/dom.js";
import { Refusal } from "../../../core/errors.js";
import { t } from "../../../core/i18n.js";
import { embargoNote, mustWait, whenLifted } from "../../replay/embargo.js";
import { ReplayViewer } from "../../replay/viewer.js";
import { filterIn, resultOf } from "../queue/work.js";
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
  if (!items.length) throw noSuchWork();
  /** @type {Review} */
  const review = { group, work: items[0], filter: filterIn(query), signal };
  const comments = new Comments(review);
  /** @type {[import("api").Game, void]} */
  let [game] = await Promise.all([get(`games/${gameId}`, {}, signal), comments.refresh()]);
  signal.throwIfAborted();
  root.className = "class-review";
  document.title = `${review.work.title} · ${t("Review", "复盘")} · Fupan`;

  if (!game.outcome || mustWait(game)) {
    comments.show(game.seq);
    redraw(root, header(review, comments), withoutViewer(game, comments));
    if (!game.outcome) return;
    game = await whenLifted(game, null, signal);
  }
  const at = Number.parseInt(query.get("at") ?? "");
  const { replay, moments } = await openViewer(review, game, comments, Number.isNaN(at) ? undefined : at);
  signal.throwIfAborted();
  redraw(root, header(review, comments, moments), replay);
}

function noSuchWork() {
  const problem = { code: "not_found", status: 404, detail: "there is no such game here, or it is not yours to see" };
  return new Refusal(/** @type {import("api").Problem} */ (problem));
}

/** @param {Review} review @param {import("api").Game} game @param {Comments} comments @param {number} [at] */
async function openViewer(review, game, comments, at) {
  const [{ group, work, signal }, { teaching }] = [review, comments];
  const choices = teaching && work.kind === "exercise" ? new Choices(review) : undefined;
  const replay = await ReplayViewer.open(game, {
    signal,
    at,
    viewer: work.seat,
    names: teaching ? game.seats.map(({ player }) => group.pupils.find(({ id }) => id === player)?.name) : [],
    tabs: choices ? [comments, choices] : [comments],
    actions: teaching ? tryAgainActions(review) : undefined,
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
      const idle = replay.place === start && !comments.composer?.written;
      if (idle && moments.opening !== undefined) void replay.goTo(moments.opening);
    });
  }
  comments.show(replay.place.seq);
  return { replay, moments };
}

/** @param {Review} review @param {Comments} comments @param {Moments} [moments] */
function header(review, comments, moments) {
  const [{ group, work }, { teaching, composer }] = [review, comments];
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
    composer && work.outcome && marking(review, composer),
  );
}

/** @param {import("api").Game} game @param {Comments} comments */
function withoutViewer(game, comments) {
  const note = game.outcome
    ? embargoNote()
    : [
        t("This game is not over yet. ", "这局还没有结束。"),
        h("a", { href: `#/game/${game.id}` }, t("Go to the game", "前往对局")),
      ];
  return h(
    "div",
    { class: "stack narrow" },
    h("p", { class: "notice" }, note),
    h("section", { class: "panel" }, h("h2", {}, comments.label), comments.element),
  );
}
