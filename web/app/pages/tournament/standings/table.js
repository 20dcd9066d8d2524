// The standings as a table, in which every tie-break opens to its arithmetic.

import { ask } from "../../../components/dialogs.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { namesApart } from "../../../core/namesakes.js";
import { me } from "../../../core/session.js";
import { score } from "./points.js";
import { arithmetic, describe, tieBreaksOf } from "./tie-breaks.js";

/** A phone has room for the short form alone. @param {{name: string, short: string}} label */
function heading({ name, short }) {
  return h(
    "th",
    { scope: "col", "aria-label": name },
    h("span", { class: "long" }, name),
    h("span", { class: "short" }, short),
  );
}

/** @param {import("api").Tournament} tournament @param {import("api").Standing[]} standings */
export function standingsTable({ plan, entrants }, standings) {
  const nameOf = namesApart(entrants);
  const { applied, unused } = tieBreaksOf(plan.format);
  const [kinds, knockout] = [[...applied, ...unused], plan.format === "knockout"];

  /** @param {import("api").Standing} standing @param {import("./tie-breaks.js").Kind} kind */
  function tieBreak(standing, kind) {
    const [who, what] = [nameOf(standing.entrant), describe(kind).name];
    const [title, value] = [t(`${what} of ${who}`, `${who}的${what}`), score(standing[kind].value)];
    const onclick = () => ask(title, h("div", { class: "stack arithmetic" }, arithmetic(kind, standing, entrants)));
    const key = `${standing.entrant} ${kind}`;
    return h(
      "td",
      {},
      h("button", { key, "aria-label": `${title}: ${value}`, "aria-haspopup": "dialog", onclick }, value),
    );
  }

  /** @param {import("api").Standing} standing */
  function row(standing) {
    const entrant = entrants.find(({ id }) => id === standing.entrant);
    const mine = Boolean(entrant?.player) && entrant?.player === me()?.id;
    const badges = [mine && t("You", "你"), entrant?.withdrawn && t("Withdrawn", "已退赛")];
    return h(
      "tr",
      { class: mine && "mine", key: standing.entrant },
      h("td", { class: "rank" }, standing.rank),
      h(
        "th",
        { scope: "row" },
        nameOf(standing.entrant),
        badges.flatMap((badge) => (badge ? [" ", h("span", { class: "badge" }, badge)] : [])),
      ),
      knockout && h("td", {}, standing.round_reached ?? "–"),
      h("td", { class: "points" }, score(standing.points)),
      kinds.map((kind) => tieBreak(standing, kind)),
    );
  }

  const headings = [
    { name: t("Rank", "名次"), short: "#" },
    { name: t("Name", "姓名"), short: t("Name", "姓名") },
    ...(knockout ? [{ name: t("Round reached", "晋级轮次"), short: t("Rd", "轮次") }] : []),
    { name: t("Points", "积分"), short: t("Pts", "积分") },
    ...kinds.map(describe),
  ];
  return h("table", {}, h("thead", {}, h("tr", {}, headings.map(heading))), h("tbody", {}, standings.map(row)));
}
