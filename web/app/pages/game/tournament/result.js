// The result that counts in the tournament, which is not always the game's own.

import { h } from "../../../core/dom.js";
import { explainEnding, wordEnding } from "../../../core/endings.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { refreshNews } from "../../../news/bar.js";
import { roleName } from "../../tournament/event/roles.js";
import { score } from "../../tournament/standings/points.js";
import { teamOf } from "../../tournament/teams.js";
import { listOf } from "../../tournament/wording.js";
import { namesOf } from "./lobby.js";

/**
 * @typedef {import("api").Game} Game
 * @typedef {import("api").TournamentGame} Listed
 * @typedef {import("../../../core/words.js").Words} Words
 * @typedef {import("./fixture.js").Fixture} Fixture
 */

/** It keeps itself true. @param {Fixture} fixture @param {Game} game As it ended. @param {Words} words */
export function tournamentResult(fixture, game, words) {
  const element = h("div", { class: "tournament-result" });
  fixture.keepDrawn(() => {
    const { listed } = fixture;
    const isKnown = listed && (listed.outcome || !game.outcome);
    const sentences = isKnown ? [...explanation(game, listed, words), whoGoesThrough(fixture, words)] : [];
    patch(
      element,
      h("h2", { tabindex: -1 }, isKnown ? headline(game, listed) : t("Game over", "对局结束")),
      sentences.map((sentence) => sentence && h("p", {}, sentence)),
      isKnown && nextGame(fixture),
    );
  });
  void fixture.refresh();
  refreshNews();
  return element;
}

/** Those who lost a game by not coming to it. @param {Game} game @param {Listed} listed */
function absentees({ seats }, { played, points }) {
  return played ? [] : seats.filter(({ seat, ready }) => !ready && !points?.[seat]);
}

/** @param {Game} game @param {Listed} listed */
function headline(game, listed) {
  const mine = game.seats.filter((it) => it.mine).map(({ seat }) => seat);
  const { correction, played, points, replaced } = listed;
  const absent = correction ? [] : absentees(game, listed);
  if (absent.some((it) => it.mine)) return t("You forfeited this game", "你未到场，本局弃权");
  if (replaced) return t("This game was called off", "本局已取消");
  if (!played && !mine.length) return t("This game was not played", "本局没有进行");
  const winners = game.outcome?.winners ?? [];
  const isWholeSide = game.seats.length === 2 || (points?.[mine[0]] === 1 && game.teams.length > 0);
  const isWalkover = absent.length > 0 && isWholeSide && winners.includes(mine[0]);
  if (isWalkover) return t("You won by forfeit", "对手弃权，你不战而胜");
  const award = correction || !played ? points : null;
  return wordEnding({ ...game, award }, mine)?.headline ?? t("Out of the game", "已出局");
}

/** @param {Game} game @param {Listed} listed @param {Words} words */
function explanation(game, listed, words) {
  const { correction, played, replaced, kind } = listed;
  const points = pointsOf(listed, words);
  const own = explainEnding(game, words);
  if (correction) {
    const wasPlayedOut = played && game.status !== "aborted" && game.outcome?.reason !== "ruling";
    const reason = correction.reason && words.reason(correction.reason);
    if (!wasPlayedOut) return [t(`The organiser set the result: ${points}.`, `组织者判定了结果：${points}。`), reason];
    return [
      t(`The organiser corrected the result: ${points}.`, `组织者更正了结果：${points}。`),
      reason,
      t(`The game's own record says “${own}”`, `对局原来的记录是“${own}”`),
    ];
  }
  const scored = kind !== "play_off" && !replaced && points && t(`Points: ${points}.`, `${points}。`);
  if (played) return [own, scored];
  const absent = namesOf(absentees(game, listed));
  return [
    absent
      ? t(`Did not come: ${absent}.`, `未到场：${absent}。`)
      : t("The organiser decided it before it began.", "组织者在开局前作出了裁定。"),
    replaced && t("Those who came play a new game in its place.", "到场的选手另开一局。"),
    scored,
  ];
}

/** @param {Listed} listed @param {Words} words */
function pointsOf({ points, roles }, words) {
  const each = points?.map((it, seat) => {
    const role = roles?.[seat] && roleName(words, roles[seat]);
    const who = words.seat(seat) + (role ? t(` (${role})`, `（${role}）`) : "");
    // A namesake's name ends in a number, so the points do not follow it bare.
    return t(`${score(it)} for ${who}`, `${who}得 ${score(it)} 分`);
  });
  return each && listOf(each);
}

/** @param {Fixture} fixture @param {Words} words */
function whoGoesThrough({ table, listed, tournament }, words) {
  const seat = table?.winner ? listed?.entrants.indexOf(table.winner) : undefined;
  if (seat === undefined) return undefined;
  const name = (tournament && table?.winner && teamOf(tournament, table.winner)) ?? words.seat(seat);
  return listed?.round === tournament?.total_rounds
    ? t(`${name} wins the tournament.`, `${name}夺得冠军。`)
    : t(`${name} goes through to the next round.`, `${name}晋级下一轮。`);
}

/** @param {Fixture} fixture */
function nextGame({ next, myEntrant }) {
  if (!next) return undefined;
  const labels = {
    paired: t("Go to the next game", "进入下一局"),
    play_off: t("Go to the play-off", "进入加赛"),
    play_on: t("Go to the new game", "进入新的对局"),
  };
  const label = myEntrant ? labels[next.kind] : t("Watch the next game", "观看下一局");
  return h("a", { class: "button primary", href: `#/game/${next.id}${myEntrant ? "" : "?look"}` }, label);
}
