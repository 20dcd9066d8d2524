// A round's pairings on paper: by table for the arbiters, and by name for those who look for their seat.

import { column, resultsTable } from "../../../components/results-table.js";
import { field, h, redraw, useStyles } from "../../../core/dom.js";
import { language, t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { namesIn } from "../board/names.js";
import { followTournament } from "../follow.js";
import { tournamentFrame } from "../frame.js";
import { versionOf } from "../results.js";
import { score } from "../standings/points.js";
import { companyOf, sidesAt, teamOf } from "../teams.js";
import { listOf, roundName } from "../wording.js";

useStyles(import.meta.url, "./page.css");

/** @typedef {import("api").Round} Round @typedef {import("../board/names.js").NameOf} NameOf */

/** @param {number} seat */
const letterOf = (seat) => String.fromCharCode(65 + seat);

/** @param {import("../../../routes.js").Page} page */
export default async function pairingsPage(page) {
  const { signal, query } = page;
  const { tournament: first, body } = await tournamentFrame(page, "crosstable");
  const sheet = h("div", { class: "stack" });
  let tournament = first;
  let chosen = Number(query.get("round")) || undefined;
  let order = query.get("by") === "name" ? "name" : "table";

  /** @param {number} round @param {string} by */
  function choose(round, by) {
    chosen = round;
    order = by;
    history.replaceState(null, "", `#/tournament/${first.id}/pairings?round=${round}&by=${by}`);
    draw();
  }

  /** @param {number} shown */
  function controls(shown) {
    const options = tournament.rounds.map(({ number }) =>
      h("option", { value: number, selected: number === shown }, roundName(number)),
    );
    /** @param {Event} event */
    const onchange = ({ currentTarget }) =>
      choose(Number(/** @type {HTMLSelectElement} */ (currentTarget).value), order);
    /** @param {string} by @param {string} label */
    const orderer = (by, label) =>
      h("button", { class: "button", "aria-pressed": String(by === order), onclick: () => choose(shown, by) }, label);
    return h(
      "div",
      { class: "row controls" },
      field(t("Round", "轮次"), h("select", { onchange }, options)),
      orderer("table", t("By table", "按桌号")),
      orderer("name", t("By name", "按姓名")),
      h("button", { class: "button", onclick: () => print() }, t("Print", "打印")),
    );
  }

  function draw() {
    const round = tournament.rounds.find(({ number }) => number === chosen) ?? tournament.rounds.at(-1);
    if (!round)
      return patch(sheet, h("p", { class: "panel" }, t("No round has been paired yet.", "还没有编排任何一轮。")));
    const isMatch = tournament.plan.games_per_pairing > 1;
    const seats = t("The seats are those of the first game, and then alternate.", "表中是第一局的座位，之后逐局交换。");
    const list = (order === "name" ? byName : byTable)(round, namesIn(tournament), tournament);
    const title = h("h2", {}, `${tournament.name} · ${roundName(round.number)}`);
    const paper = h("section", { class: "panel stack" }, title, isMatch && h("p", { class: "small" }, seats), list);
    patch(sheet, controls(round.number), paper);
  }

  body.classList.add("event-pairings");
  redraw(body, sheet);
  let drawn = "";
  followTournament(first, { signal }, (latest) => {
    tournament = latest;
    if (drawn !== versionOf(latest)) draw();
    drawn = versionOf(latest);
  });
}

/** Those who have no game. @param {Round} round */
function idleIn({ tables, sitting_out }) {
  const byes = tables.filter(({ games }) => !games.length).map(({ entrants }) => entrants[0]);
  return [
    ...byes.map((entrant) => ({ entrant, why: t("Bye", "轮空") })),
    ...sitting_out.map(({ entrant }) => ({ entrant, why: t("Sitting out", "请假") })),
  ];
}

/** @param {Round} round @param {NameOf} nameOf @param {import("api").Tournament} tournament */
function byTable(round, nameOf, tournament) {
  const areDuels = round.tables.every(({ entrants }) => entrants.length <= 2);
  const nameCell = (/** @type {import("../../../core/dom.js").Child} */ content) => h("td", { class: "name" }, content);
  const played = round.tables.flatMap(({ entrants, games, points, forfeited }, place) => {
    if (!games.length) return [];
    const scores = points?.map(score);
    const sides = sidesAt(tournament, entrants);
    /** @param {string} entrant */
    const sideOf = (entrant) =>
      teamOf(tournament, entrant) ?? (sides?.[0].includes(entrant) ? t("side 1", "甲方") : t("side 2", "乙方"));
    const names = entrants.map((it) => [
      nameOf(it),
      sides && h("span", { class: "soft small" }, ` · ${sideOf(it)}`),
      forfeited.includes(it) && h("span", { class: "soft small" }, t(" (forfeited)", "（弃权）")),
    ]);
    const number = h("th", { scope: "row", rowspan: areDuels ? undefined : entrants.length }, place + 1);
    if (areDuels) return [h("tr", {}, number, names.map(nameCell), h("td", {}, scores?.join(" – ")))];
    return names.map((name, seat) =>
      h(
        "tr",
        { class: seat < names.length - 1 && "continued" },
        seat === 0 && number,
        nameCell([`${letterOf(seat)}. `, ...name]),
        h("td", {}, scores?.[seat]),
      ),
    );
  });
  const idle = idleIn(round).map(({ entrant, why }) =>
    h("tr", {}, h("td", {}, "–"), nameCell(nameOf(entrant)), areDuels && h("td"), h("td", {}, why)),
  );
  const players = areDuels ? [t("Seat A", "A 座"), t("Seat B", "B 座")] : [t("Players", "选手")];
  const headings = [column(t("Table", "桌号")), players.map((it) => column(it, "name")), column(t("Result", "成绩"))];
  return resultsTable(t("Pairings by table", "按桌号排列的对阵"), headings, [...played, ...idle]);
}

/** @param {Round} round @param {NameOf} nameOf @param {import("api").Tournament} tournament */
function byName(round, nameOf, tournament) {
  const playing = round.tables.flatMap(({ entrants, games }, place) =>
    (games.length ? entrants : []).map((entrant, seat) => {
      const { partners, opponents } = companyOf(tournament, entrants, entrant);
      const own = listOf(partners.map(nameOf));
      const others = listOf(opponents.map(nameOf)) + (own && t(` (with ${own})`, `（队友：${own}）`));
      return { name: nameOf(entrant), table: String(place + 1), seat: letterOf(seat), others };
    }),
  );
  const idle = idleIn(round).map(({ entrant, why }) => ({ name: nameOf(entrant), table: "–", seat: "–", others: why }));
  const { compare } = new Intl.Collator([language(), "zh"], { numeric: true });
  const rows = [...playing, ...idle]
    .sort((one, other) => compare(one.name, other.name))
    .map(({ name, table, seat, others }) =>
      h(
        "tr",
        {},
        h("th", { scope: "row", class: "name" }, name),
        h("td", { class: "points" }, table),
        h("td", {}, seat),
        h("td", { class: "name" }, others),
      ),
    );
  const headings = [
    column(t("Name", "姓名"), "name"),
    column(t("Table", "桌号")),
    column(t("Seat", "座位")),
    column(t("Against", "对手"), "name"),
  ];
  return resultsTable(t("Pairings by name", "按姓名排列的对阵"), headings, rows);
}
