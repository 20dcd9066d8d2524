// A game's leader board.

import { action } from "../../components/dialogs.js";
import { column, resultsTable } from "../../components/results-table.js";
import { isSheltered, safeModeNote } from "../../components/safety.js";
import { get } from "../../core/api.js";
import { field, h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { me } from "../../core/session.js";
import { setTitle } from "../../core/title.js";
import { rulesets } from "../../core/words.js";
import { provisionalNote, ratingFigure } from "./ratings.js";

/** @param {import("../../routes.js").Page} page */
export default async function leadersPage({ root, params: [chosen], signal }) {
  const title = t("Leader board", "排行榜");
  setTitle(title);
  root.className = "narrow stack";
  if (await isSheltered(signal)) return redraw(root, h("h1", {}, title), safeModeNote());
  /** @type {import("api").Ruleset[]} */
  const games = (await rulesets()).filter(({ max_seats }) => max_seats > 1);
  const ruleset = chosen ?? games[0].id;
  const game = h(
    "select",
    { onchange: () => location.replace(`#/leaders/${game.value}`) },
    games.map(({ id, name }) => h("option", { value: id, selected: id === ruleset }, name)),
  );
  const headings = [
    column(t("Rank", "名次")),
    column(t("Player", "玩家"), "who"),
    column(t("Rating", "积分")),
    column(t("Games", "局数")),
  ];
  const table = resultsTable(title, headings, []);
  const more = h("button", { class: "button", onclick: action(addPage) }, t("Show more", "显示更多"));
  /** @type {string | null} */
  let after = null;

  async function addPage() {
    /** @type {import("api").LeaderPage} */
    const page = await get(`rulesets/${ruleset}/leaderboard`, { after }, signal);
    table.querySelector("tbody")?.append(...page.items.map(row));
    after = page.next;
    more.hidden = after === null;
    return page.items.length;
  }

  const empty = h("p", {}, t("Nobody is on this board yet.", "还没有人上榜。"));
  const order = t(" Such ratings come after the others. Pupils are not listed.", "这类积分排在后面。学生不上榜。");
  const board = (await addPage()) ? [table, more] : empty;
  redraw(
    root,
    h("h1", {}, title),
    h(
      "section",
      { class: "panel stack" },
      field(t("Game", "游戏"), game),
      board,
      h("p", { class: "soft small" }, provisionalNote() + order),
    ),
    h("p", {}, h("a", { href: `#/find?ruleset=${ruleset}` }, t("Find an opponent", "匹配对手"))),
  );
}

/** @param {import("api").Leader} leader */
function row(leader) {
  const { rank, player, name, games } = leader;
  const link = h("a", { href: `#/player/${player}` }, name);
  return h(
    "tr",
    { class: player === me()?.id && "mine" },
    h("td", { class: "rank" }, rank),
    h("th", { scope: "row", class: "who" }, link),
    h("td", { class: "points" }, ratingFigure(leader)),
    h("td", {}, games),
  );
}
