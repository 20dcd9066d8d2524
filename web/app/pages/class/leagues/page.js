// How a class's pupils and their programs did in tournaments, under their real names. It keeps up as results come in.

import { intervalMeaning, intervalName } from "../../../components/interval.js";
import { exporter } from "../../../components/results-table.js";
import { get, getAll, getFile } from "../../../core/api.js";
import { field, h, redraw, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { namesApart } from "../../../core/namesakes.js";
import { patch } from "../../../core/patch.js";
import { followTournament, reloadPage } from "../../tournament/follow.js";
import { rereading, versionOf } from "../../tournament/results.js";
import { unevenByes } from "../../tournament/standings/uneven-byes.js";
import { listOf } from "../../tournament/wording.js";
import { formats } from "../../tournaments/formats.js";
import { classFrame } from "../frame.js";
import { leagueTable } from "./table.js";

useStyles(import.meta.url, "./page.css");

/** @typedef {import("./table.js").League} League */

/** @param {import("../../../routes.js").Page} page */
export default async function leaguesPage(page) {
  const { signal, query } = page;
  const frame = await classFrame(page, "leagues");
  if (!frame) return;
  const { group, path, body } = frame;
  const list = `${path}/leagues`;
  /** @type {League[]} */
  const leagues = await getAll(list, {}, signal);
  const chosen = leagues.find(({ id }) => id === query.get("league")) ?? leagues.at(0);
  body.classList.add("class-leagues");
  if (!chosen) return redraw(body, howToStart());

  const { id } = chosen;
  /** @type {import("api").Tournament} */
  let tournament = await get(`tournaments/${id}`, {}, signal);
  const nameOf = namesApart(group.pupils);
  const panel = h("section", { class: "panel stack" });
  /** @param {string} label @param {string} format */
  const file = (label, format) =>
    exporter(label, `${group.name} ${chosen.name}.${format}`, () => getFile(list, { league: id, format }));

  /** @param {League} league */
  function show(league) {
    const links = h(
      "div",
      { class: "row" },
      h("a", { class: "button small", href: `#/tournament/${id}` }, t("Open the tournament", "打开比赛")),
      file(t("Export to Excel", "导出 Excel"), "xlsx"),
      file(t("Export to CSV", "导出 CSV"), "csv"),
    );
    const absent = listOf(league.absent.map(({ pupil, name }) => nameOf(pupil) ?? name));
    const privacy = t(
      "Only this class's teachers see these names. The tournament's own pages show aliases.",
      "只有本班老师能看到这些真名，比赛页面上显示的是对局昵称。",
    );
    patch(
      panel,
      h("div", { class: "row spread" }, h("h2", {}, league.name), links),
      h("p", {}, summary(league)),
      unevenByes(tournament),
      leagueTable(league, nameOf),
      absent && h("p", {}, h("strong", {}, t("Not entered: ", "未报名：")), absent),
      league.results.some(({ score }) => score) &&
        h("p", { class: "soft small" }, h("strong", {}, intervalName(), t(": ", "：")), intervalMeaning()),
      h("p", { class: "soft small" }, privacy),
    );
  }

  show(chosen);
  redraw(body, leagues.length > 1 && chooser(group.id, leagues, chosen), panel);
  const reader = rereading(async () => {
    const [league] = (await get(list, { league: id }, signal)).items;
    if (league) show(league);
    else reloadPage();
  }, signal);
  followTournament(tournament, { signal }, (latest) => {
    tournament = latest;
    reader.note(versionOf(latest));
  });
}

/** @param {League} league */
function summary({ format, entrants, games_over, finished }) {
  return [
    formats()[format].name,
    t(`Entrants: ${entrants}`, `${entrants} 名选手`),
    t(`Games over: ${games_over}`, `已结束 ${games_over} 局`),
    finished ? t("Final results", "最终成绩") : t("Not over yet", "尚未结束"),
  ].join(" · ");
}

/** @param {string} group @param {League[]} leagues @param {League} chosen */
function chooser(group, leagues, chosen) {
  const options = leagues.map(({ id, name, created_at }) => {
    const date = new Date(created_at).toLocaleDateString(t("en-GB", "zh-CN"), { dateStyle: "medium" });
    return h("option", { value: id, selected: id === chosen.id }, `${name} · ${date}`);
  });
  const onchange = () => location.replace(`#/class/${group}/leagues?league=${select.value}`);
  const select = h("select", { onchange }, options);
  return field(t("League", "联赛"), select);
}

function howToStart() {
  const steps = [
    t(
      "Each pupil chooses “My programs” on their own page, makes a program, and runs it on their computer.",
      "每名学生在自己的页面点“我的程序”，创建一个程序，并在自己的电脑上运行。",
    ),
    t(
      "You create a tournament. A round robin with many games a pairing tells strength from luck.",
      "你创建一场比赛。采用循环赛、每场多赛几局，才能分清实力和运气。",
    ),
    t(
      "On its Event tab, you choose this class and “Enter its programs”, and start the first round.",
      "在比赛的“赛程”页选择本班，点“全班程序报名”，然后开始第一轮。",
    ),
  ];
  const about = t(
    "When you enter this class's pupils or their programs in a tournament, their results appear here under their real names. For a league of programs:",
    "为本班学生或他们的程序报名参赛后，这里会按真名列出成绩。举办程序联赛的步骤：",
  );
  return h(
    "section",
    { class: "panel stack narrow" },
    h("h2", {}, t("No leagues yet", "还没有联赛")),
    h("p", {}, about),
    h(
      "ol",
      {},
      steps.map((step) => h("li", {}, step)),
    ),
    h("a", { class: "button primary", href: "#/tournaments" }, t("Go to Tournaments", "前往比赛")),
  );
}
