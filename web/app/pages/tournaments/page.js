// My tournaments, and a new one.

import { ensurePlayer } from "../../components/dialogs.js";
import { isSheltered, safeModeNote } from "../../components/safety.js";
import { getAll, post } from "../../core/api.js";
import { h, redraw, useStyles } from "../../core/dom.js";
import { language, t } from "../../core/i18n.js";
import { me } from "../../core/session.js";
import { setTitle } from "../../core/title.js";
import { wordsFor } from "../../core/words.js";
import { formats } from "./formats.js";
import { planForm } from "./plan-form.js";

useStyles(import.meta.url, "./page.css");

/** @typedef {import("api").TournamentSummary} Listed */

/** @param {import("../../routes.js").Page} page */
export default async function tournamentsPage({ root, signal }) {
  /** @type {Listed[]} */
  const mine = me() ? await getAll("tournaments", {}, signal) : [];
  const title = t("Tournaments", "比赛");
  const pitch = t(
    "Share a link, pair each round, and leave a record that anybody can check.",
    "发链接报名，逐轮编排对阵，全程留下人人都能核查的记录。",
  );
  setTitle(title);
  root.className = "tournaments stack";
  redraw(
    root,
    h(
      "div",
      { class: "row spread" },
      h("h1", {}, title),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button", href: "#/programs" }, t("My programs", "我的程序")),
        h("a", { class: "button", href: "#/card" }, t("I have a card", "我有登录卡")),
      ),
    ),
    mine.length
      ? h(
          "ul",
          { class: "mine", "aria-label": t("My tournaments", "我的比赛") },
          await Promise.all(mine.map(tournamentLine)),
        )
      : h("p", { class: "soft" }, pitch),
    (await isSheltered(signal))
      ? safeModeNote()
      : await planForm(
          {},
          { title: t("New tournament", "新建比赛"), verb: t("Create the tournament", "创建比赛") },
          create,
        ),
  );
}

/** @param {Listed} tournament */
async function tournamentLine({ id, name, ruleset, format, organising, created_at }) {
  const date = new Date(created_at).toLocaleDateString(language(), { dateStyle: "medium" });
  const role = organising ? t("You organise", "我组织的") : t("You entered", "我参加的");
  return h(
    "li",
    {},
    h(
      "a",
      { class: "panel", href: `#/tournament/${id}` },
      h("h2", {}, name),
      h("span", {}, `${(await wordsFor(ruleset)).say("name")} · ${formats()[format].name}`),
      h("span", { class: "soft small" }, `${role} · ${date}`),
    ),
  );
}

/** @param {import("./plan-form.js").Fields} fields */
async function create(fields) {
  if (!(await ensurePlayer())) return;
  /** @type {import("api").Tournament} */
  const { id } = await post("tournaments", fields);
  location.hash = `/tournament/${id}`;
}
