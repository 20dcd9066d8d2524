// Entering the programs that this person owns.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { placeOf } from "../wording.js";
import { smallAct } from "./acts.js";
import { checkIn, mustCheckIn, withdraw } from "./entrants.js";
import { enter } from "./invitation.js";

/** @typedef {import("./view.js").View} View @typedef {{id: string, name: string}} Program */

/** @param {View} view @param {Program[]} programs @param {string | undefined} invite */
export function myPrograms(view, programs, invite) {
  const mayEnter = view.takesEntries && (view.organising || invite !== undefined);
  const entrantOf = (/** @type {Program} */ { id }) => view.entrantPlayedBy(id);
  const shown = programs.filter((program) => mayEnter || entrantOf(program));
  if (!shown.length) return undefined;
  const advice = t(
    "A program plays from your own computer, so keep it running while the event lasts. ",
    "程序在你自己的电脑上运行，比赛期间请让它一直开着。",
  );
  return [
    h("h2", {}, t("My programs", "我的程序")),
    h(
      "ul",
      { class: "people" },
      shown.map((program) => line(view, program, entrantOf(program), invite)),
    ),
    h("p", { class: "soft small" }, advice, h("a", { href: "#/programs" }, t("How to run one", "如何运行"))),
  ];
}

/** @param {View} view @param {Program} program @param {import("api").Entrant | undefined} entrant @param {string | undefined} invite */
function line(view, program, entrant, invite) {
  const enterIt = () => enter(view, { kind: "program", program: program.id, invite });
  return h(
    "li",
    { key: program.id },
    h(
      "span",
      { class: "row" },
      h("bdi", {}, program.name),
      entrant && h("span", { class: "badge" }, standing(view, entrant)),
    ),
    h(
      "span",
      { class: "acts" },
      entrant ? acts(view, program, entrant) : smallAct(view, t("Enter this program", "为程序报名"), program, enterIt),
    ),
  );
}

/** @param {View} view @param {import("api").Entrant} entrant */
function standing(view, { id, withdrawn, out }) {
  if (withdrawn) return t("Withdrawn", "已退赛");
  if (out) return t("Out", "已出局");
  const table = view.tableOf(id);
  if (table?.forfeited.includes(id)) return t(`Forfeited round ${table.round}`, `第 ${table.round} 轮弃权`);
  return table && !table.points ? placeOf({ round: table.round, table: table.number }) : t("Entered", "已报名");
}

/** @param {View} view @param {Program} program @param {import("api").Entrant} entrant */
function acts(view, program, entrant) {
  if (!view.hasRoundsLeft || entrant.out) return [];
  if (entrant.withdrawn) return [smallAct(view, t("Bring back", "恢复参赛"), program, () => checkIn(view, entrant))];
  return [
    mustCheckIn(view, entrant) && smallAct(view, t("Check in", "签到"), program, () => checkIn(view, entrant)),
    smallAct(view, t("Withdraw", "退赛"), program, () => withdraw(view, entrant)),
  ];
}
