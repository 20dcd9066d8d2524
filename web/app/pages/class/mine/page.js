// A pupil's own page. It keeps itself fresh, which is also how the teacher knows that they are here.

import { action } from "../../../components/dialogs.js";
import { get, getAll } from "../../../core/api.js";
import { h, redraw, sleep, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { me, sessionChanges } from "../../../core/session.js";
import { signOut } from "../../account/leaving.js";
import { commentThreads } from "./comments.js";
import { finishedGames, gamesToPlay } from "./games.js";

await useStyles(import.meta.resolve("./page.css"));

const POLL_MS = 3000;

/** @param {import("../../../routes.js").Page} page */
export default async function minePage({ root, params: [id], signal }) {
  const pupil = me()?.id;
  if (!pupil) return location.replace("#/card");
  // By the pupil's own hand, or because the teacher has replaced their card.
  const leave = () => location.replace("#/card?signed-out");
  sessionChanges.addEventListener("change", leave, { signal });
  /** @type {import("api").Class} */
  const group = await get(`classes/${id}`, {}, signal);
  if (group.role === "teacher") return location.replace(`#/class/${id}`);

  const [lists, news] = [h("div", { class: "lists" }), h("p", { class: "unseen", role: "status" })];
  let drawn = "";
  async function refresh() {
    /** @type {[import("./games.js").WorkItem[], import("api").Comment[]]} */
    const [work, comments] = await Promise.all([
      getAll(`classes/${id}/work`, {}, signal),
      getAll(`classes/${id}/comments`, {}, signal),
    ]);
    const state = JSON.stringify([work, comments]);
    if (state === drawn) return;
    drawn = state;
    const current = work.filter(({ outcome }) => !outcome).reverse();
    const finished = work.filter(({ outcome }) => outcome).reverse();
    redraw(lists, gamesToPlay(current), commentThreads(id, comments, work), finishedGames(id, finished));
    const ready = current.length ? t(`Ready to play: ${current[0].title}`, `可以开始了：${current[0].title}`) : "";
    if (news.textContent !== ready) news.textContent = ready;
  }

  document.title = `${group.name} · Fupan`;
  root.className = "mine";
  redraw(root, greeting(group), news, lists);
  // Another tab of a shared computer may sign somebody else in.
  while (me()?.id === pupil) {
    if (!document.hidden || !drawn) await refresh();
    await sleep(POLL_MS, signal);
    if (signal.aborted) return;
  }
  leave();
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
