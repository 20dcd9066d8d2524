// How the tournament is run, in words.

import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { drawPolicies, formats, hasSetRounds } from "../../tournaments/formats.js";

/** @param {import("api").TournamentPlan} plan @param {string} gameName */
export function policies(
  { ruleset, format, rounds, table_size, games_per_pairing, check_in, drawn_knockout, clock },
  gameName,
) {
  const { name, line } = formats()[format];
  const through = drawPolicies()[drawn_knockout];
  const bye = format === "tables" ? (table_size - 1) / 2 : games_per_pairing;
  const lines = [
    [
      h("a", { href: `#/rules/${ruleset}` }, gameName),
      clock ? t(", with a clock.", "，计时。") : t(", with no clock.", "，不计时。"),
    ],
    t(`${name}. ${line}`, `${name}：${line}`),
    rounds && t(`Rounds: ${rounds}.`, `共 ${rounds} 轮。`),
    format === "tables"
      ? t(`Up to ${table_size} at a table. A bye scores ${bye}.`, `每桌最多 ${table_size} 人，轮空得 ${bye} 分。`)
      : t(`A win scores 1, a draw 0.5, and a bye ${bye}.`, `胜一局得 1 分，和局 0.5 分，轮空 ${bye} 分。`),
    games_per_pairing === 2 && t("Two games a pairing, with the seats exchanged.", "每场两局，交换先后手。"),
    format === "knockout" && t(`A drawn pairing goes to ${through}.`, `打平时，${through}晋级。`),
    check_in && t("Only those who have checked in are paired.", "只为已签到的选手编排对阵。"),
    t(
      "Whoever has not come to their game forfeits it when the organiser calls the no-shows.",
      "组织者判定缺席时，仍未到场的选手按弃权处理。",
    ),
    hasSetRounds(format)
      ? t("Late entry is allowed.", "开赛后仍可报名。")
      : t("Entries close when round 1 starts.", "第 1 轮开始后不再接受报名。"),
  ];
  return h(
    "section",
    { class: "panel stack policies" },
    h("h2", {}, t("How it is run", "比赛规程")),
    h(
      "ul",
      { class: "small" },
      lines.map((it) => it && h("li", {}, it)),
    ),
  );
}
