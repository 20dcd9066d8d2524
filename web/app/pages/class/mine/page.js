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
import { endingOf } from "../queue/work.js";
import { commentThreads } from "./comments.js";
import { finishedGames, gamesToPlay } from "./games.js";

useStyles(import.meta.url, "./page.css");

const POLL_MS = 3000;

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

  /** @param {import("../../../core/poll.js").Run} run */
  async function load({ signal }) {
    /** @type {[import("./games.js").WorkItem[], import("api").Comment[]]} */
    const [work, comments] = await Promise.all([
      getAll(`classes/${id}/work`, {}, signal),
      getAll(`classes/${id}/comments`, {}, signal),
    ]);
    const current = work.filter((it) => !endingOf(it)).reverse();
    const finished = work.filter(endingOf).reverse();
    patch(lists, gamesToPlay(current), commentThreads(id, comments, work), finishedGames(id, finished));
    const ready = current.length ? t(`Ready to play: ${current[0].title}`, `可以开始了：${current[0].title}`) : "";
    patch(news, ready);
  }

  setTitle(group.name);
  root.className = "mine";
  redraw(root, greeting(group), news, lists);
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
