// A game's place in its tournament, what the organiser has to say, and protests.

import { h, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { clockTime, nthGame, pauseNotice, placeOf } from "../../tournament/wording.js";
import { protestButton, protestsIn } from "./protests.js";

useStyles(import.meta.url, "./panel.css");

/** @typedef {import("./fixture.js").Fixture} Fixture */

/** @param {Fixture} fixture @param {() => number} [stepOnScreen] By default, the latest. */
export function tournamentPanel(fixture, stepOnScreen) {
  const panel = h("section", { class: "panel stack in-tournament", "aria-label": t("In the tournament", "比赛信息") });
  fixture.keepDrawn(() => {
    const { tournament, listed, games } = fixture;
    panel.hidden = !tournament || !listed;
    if (!tournament || !listed) return;
    const pause = pauseNotice(tournament);
    const announcement = !stepOnScreen && tournament.announcements.at(-1);
    const heading = h(
      "div",
      {},
      h("a", { href: `#/tournament/${tournament.id}` }, h("strong", {}, tournament.name)),
      h("p", {}, [placeOf(listed), nthGame(listed, games)].filter(Boolean).join(" · ")),
    );
    patch(
      panel,
      heading,
      notes(tournament, listed, games).map((note) => note && h("p", { class: "soft small" }, note)),
      pause && h("p", { class: "notice small", role: "status" }, pause),
      announcement &&
        h(
          "p",
          { class: "small" },
          h("strong", {}, t(`Announced at ${clockTime(announcement.at)}: `, `公告（${clockTime(announcement.at)}）：`)),
          announcement.text,
        ),
      protestsIn(fixture),
      protestButton(fixture, stepOnScreen),
    );
  });
  return panel;
}

/**
 * @param {import("api").Tournament} tournament @param {import("api").TournamentGame} listed
 * @param {import("api").TournamentGame[]} games
 */
function notes({ plan, rounds }, listed, games) {
  const { kind, status, round } = listed;
  const isFirst = games.every((it) => !it.played && it.kind === "paired");
  const deadline = status === "waiting" && isFirst && rounds[round - 1]?.forfeit_at;
  return [
    kind === "play_off" &&
      t(
        "The pairing ended level. Whoever wins this game goes through. It gives no points.",
        "本场对阵打平，加赛的胜者晋级。加赛不计积分。",
      ),
    kind === "play_on" &&
      t(
        "Not everybody came to this table, so those who did play this game for the round's points.",
        "本桌有人未到场，到场的选手通过这一局决出本轮得分。",
      ),
    kind === "paired" &&
      plan.duplicate &&
      t(
        "Duplicate: each deal is played twice, with the seats exchanged.",
        "复式赛：同一副牌（或同一组骰子）交换座位各赛一局。",
      ),
    deadline &&
      t(
        `Whoever has not joined by ${clockTime(deadline)} forfeits.`,
        `${clockTime(deadline)} 前仍未入座的选手按弃权处理。`,
      ),
  ];
}
