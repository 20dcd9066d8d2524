// My tournaments, and a new one.

import { action, ensurePlayer } from "../../components/dialogs.js";
import { GameSettings } from "../../components/game-settings.js";
import { getAll, post } from "../../core/api.js";
import { field, h, redraw, useStyles } from "../../core/dom.js";
import { explain } from "../../core/errors.js";
import { language, t } from "../../core/i18n.js";
import { me } from "../../core/session.js";
import { setTitle } from "../../core/title.js";
import { wordsFor } from "../../core/words.js";
import { formatSettings } from "./format-settings.js";
import { formats } from "./formats.js";

useStyles(import.meta.url, "./page.css");

/** @typedef {import("api").TournamentSummary} Listed */

/** Every format may seat just two at a table. @param {import("api").Ruleset} ruleset */
const allowsTwo = ({ min_seats, max_seats }) => min_seats <= 2 && max_seats >= 2;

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
      h("a", { class: "button", href: "#/card" }, t("I have a card", "我有登录卡")),
    ),
    mine.length
      ? h(
          "ul",
          { class: "mine", "aria-label": t("My tournaments", "我的比赛") },
          await Promise.all(mine.map(tournamentLine)),
        )
      : h("p", { class: "soft" }, pitch),
    newTournamentForm(await GameSettings.create(null, allowsTwo)),
  );
}

/** @param {Listed} tournament */
async function tournamentLine({ id, name, ruleset, format, organiser, created_at }) {
  const date = new Date(created_at).toLocaleDateString(language(), { dateStyle: "medium" });
  const role = organiser === me()?.id ? t("You organise", "我组织的") : t("You entered", "我参加的");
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

/** @param {GameSettings} game */
function newTournamentForm(game) {
  const name = h("input", {
    required: true,
    maxlength: 100,
    autocomplete: "off",
    placeholder: t("Spring Open", "春季公开赛"),
  });
  const format = formatSettings(game);
  const refusal = h("p", { class: "bad", role: "alert" });
  game.chooser.after(format.element);
  const onsubmit = action(async () => {
    refusal.textContent = "";
    if (!(await ensurePlayer())) return;
    try {
      /** @type {import("api").Tournament} */
      const { id } = await post("tournaments", { name: name.value, ...game.value, ...format.read() });
      location.hash = `/tournament/${id}`;
    } catch (error) {
      refusal.textContent = explain(error);
    }
  });
  const title = t("New tournament", "新建比赛");
  return h(
    "form",
    { class: "panel stack", "aria-label": title, onsubmit },
    h("h2", {}, title),
    field(t("Name of the tournament", "比赛名称"), name),
    game,
    h("p", { class: "soft small" }, t("These settings cannot be changed afterwards.", "创建后，以上设置不能再修改。")),
    h("div", {}, refusal, h("button", { class: "button primary" }, t("Create the tournament", "创建比赛"))),
  );
}
