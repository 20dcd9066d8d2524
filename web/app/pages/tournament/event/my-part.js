// What an entrant can do: accept, check in, play, sit out and withdraw.

import { post } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { actButton } from "./acts.js";
import { byesToCome, openRounds, pointCount, sitOut, takeBackBye } from "./byes.js";
import { checkIn, mustCheckIn, withdraw } from "./entrants.js";
import { situation } from "./situation.js";
import { isOpen } from "./view.js";

/** @typedef {import("./view.js").View} View @typedef {import("api").Entrant} Entrant */

const BIG = "button primary big";
const SMALL = "button small";

/** @param {View} view @param {Entrant} mine */
export function myPart(view, mine) {
  const play = playLink(view, mine);
  const mayCome = view.hasRoundsLeft && !mine.out && (mine.withdrawn || mustCheckIn(view, mine));
  const come = mine.withdrawn ? t("Come back", "重新参赛") : t("Check in", "签到");
  return [
    !mine.accepted && !mine.withdrawn && consent(view, mine),
    h(
      "p",
      { key: "situation", "aria-live": "polite" },
      h("strong", {}, view.name(mine.id)),
      " · ",
      situation(view, mine),
    ),
    play,
    mayCome &&
      actButton(view, come, () => checkIn(view, mine), { key: "next", class: play || mine.withdrawn ? "button" : BIG }),
    byesToCome(view, mine).map((bye) => byeLine(view, mine, bye)),
    mine.accepted && view.hasRoundsLeft && !mine.withdrawn && !mine.out && leaving(view, mine),
  ];
}

/** @param {View} view @param {Entrant} mine */
function consent(view, mine) {
  /** @param {string} act */
  const answer = (act) => () => post(`${view.path}/entrants/${mine.id}/${act}`);
  const effect = t(
    "An organiser has entered you. Others see your name only once you accept, check in or join a game.",
    "组织者为你报了名。你接受、签到或进入对局之后，别人才能看到你的名字。",
  );
  return [
    h("p", {}, effect),
    h(
      "div",
      { class: "row" },
      actButton(view, t("Accept", "接受"), answer("accept"), { key: "accept", class: "button primary" }),
      view.hasRoundsLeft && actButton(view, t("Refuse", "拒绝"), answer("withdraw"), { key: "refuse" }),
    ),
  ];
}

/** To the game in play, or else the first that waits. @param {View} view @param {Entrant} mine */
function playLink(view, mine) {
  const table = view.myTable();
  if (!table || table.points || table.forfeited.includes(mine.id)) return undefined;
  const open = view.gamesAt(table).filter(isOpen);
  const game = open.find(({ status }) => status === "playing") ?? open.at(0);
  const id = table.games.length === 1 ? table.games[0] : game?.id;
  if (!id) return undefined;
  const [nth, count] = [table.games.indexOf(id) + 1, table.games.length];
  const which = {
    paired: count > 1 ? t(` (${nth} of ${count})`, `（第 ${nth} 局，共 ${count} 局）`) : "",
    play_off: t(" (play-off)", "（加赛）"),
    play_on: "",
  }[game?.kind ?? "paired"];
  return h("a", { class: BIG, key: "play", href: `#/game/${id}` }, t("Go to your game", "进入对局"), which);
}

/** @param {View} view @param {Entrant} mine @param {{round: number, points: number}} bye */
function byeLine(view, mine, { round, points }) {
  const text = t(
    `You will sit out round ${round}, for ${pointCount(points)}.`,
    `你将在第 ${round} 轮请假轮空，得 ${pointCount(points)}。`,
  );
  const label = t(`Play round ${round} after all`, `第 ${round} 轮照常参赛`);
  const undo = actButton(view, label, () => takeBackBye(view, mine, round), { key: `play ${round}`, class: SMALL });
  return h("div", { class: "row spread", key: `bye ${round}` }, h("p", {}, text), undo);
}

/** @param {View} view @param {Entrant} mine */
function leaving(view, mine) {
  const maySitOut = openRounds(view, mine).length > 0;
  return h(
    "div",
    { class: "row", key: "leaving" },
    maySitOut &&
      actButton(view, t("Sit out a round", "请假一轮"), () => sitOut(view, mine), { key: "sit out", class: SMALL }),
    actButton(view, t("Withdraw", "退赛"), () => withdraw(view, mine), { key: "leave", class: SMALL }),
  );
}
