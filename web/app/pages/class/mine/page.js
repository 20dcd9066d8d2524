// A pupil's own page. It keeps itself fresh.

import { action } from "../../../components/dialogs.js";
import { get, getAll } from "../../../core/api.js";
import { h, redraw, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { poll } from "../../../core/poll.js";
import { me, sessionChanges } from "../../../core/session.js";
import { setTitle } from "../../../core/title.js";
import { signOut } from "../../account/leaving.js";
import { programsLink } from "../../programs/link.js";
import { endingOf } from "../queue/work.js";
import { rescueNotices } from "../rescues.js";
import { commentThreads } from "./comments.js";
import { finishedGames, gamesToPlay } from "./games.js";
import { habitsIn, ownThemes, puzzlesSet } from "./practice.js";

useStyles(import.meta.url, "./page.css");

const POLL_MS = 3000;
/** A whole class has this page open, so mistakes are asked for only so often, unless a game has just ended. */
const HABITS_MS = 60_000;

/** @param {import("../../../routes.js").Page} page */
export default async function minePage({ root, params: [id], signal }) {
  const pupil = me()?.id;
  if (!pupil) return location.replace("#/card");
  // By the pupil's own hand, by another tab's, or because the teacher has replaced their card.
  const leave = () => location.replace("#/card?signed-out");
  sessionChanges.addEventListener("change", leave, { signal });
  /** @type {import("api").Class} */
  const group = await get(`classes/${id}`, {}, signal);
  if (group.role === "teacher") return location.replace(`#/class/${id}`);

  const lists = h("div", { class: "lists" });
  const news = h("p", { class: "unseen", role: "status" });
  /** @type {{habits: import("./practice.js").Habits, games: number, at: number} | undefined} */
  let known;

  /** @param {number} games How many can be looked back at. @param {AbortSignal} signal */
  async function habitsAfter(games, signal) {
    if (!known || known.games !== games || known.habits.pending || Date.now() - known.at > HABITS_MS) {
      known = { habits: await habitsIn(id, signal), games, at: Date.now() };
    }
    return known.habits;
  }

  /** @param {import("../../../core/poll.js").Run} run */
  async function load({ signal }) {
    /** @type {[import("./games.js").WorkItem[], import("api").Comment[], import("api").ClassPuzzle[]]} */
    const [work, comments, puzzles] = await Promise.all([
      getAll(`classes/${id}/work`, {}, signal),
      getAll(`classes/${id}/comments`, {}, signal),
      getAll(`classes/${id}/puzzles`, {}, signal),
    ]);
    const current = work.filter((it) => !endingOf(it)).reverse();
    const finished = work.filter(endingOf).reverse();
    const habits = await habitsAfter(finished.filter((it) => it.outcome && !it.embargoed).length, signal);
    patch(
      lists,
      gamesToPlay(current),
      puzzlesSet(id, puzzles),
      commentThreads(id, comments, work),
      ownThemes(id, habits),
      finishedGames(id, finished),
    );
    const ready = current.length ? t(`Ready to play: ${current[0].title}`, `可以开始了：${current[0].title}`) : "";
    patch(news, ready);
  }

  setTitle(group.name);
  root.className = "mine";
  redraw(root, greeting(group), news, lists, programsLink(), rescueNotices(group));
  const refresh = poll(load, { signal, intervalMs: POLL_MS });
  await refresh();
}

/** @param {import("api").Class} group As a pupil sees it: with nobody else in it. */
function greeting({ name: className, pupils: [{ name, alias }] }) {
  return h(
    "header",
    { class: "row spread" },
    h(
      "div",
      {},
      h("h1", {}, t(`Hello, ${name}`, `${name}，你好`)),
      h("p", { class: "soft" }, className, t(" · In games you are ", " · 你的对局昵称是 "), h("b", {}, alias)),
    ),
    h(
      "button",
      { class: "button", onclick: action(signOut) },
      t("Done, or not you? Sign out", "下课了或不是你？退出登录"),
    ),
  );
}
