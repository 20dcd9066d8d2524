// What a visitor or an entrant can do: enter, accept, check in, play and withdraw.

import { ensurePlayer } from "../../../components/dialogs.js";
import { post } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { actButton } from "./acts.js";
import { checkIn, withdraw } from "./entrants.js";
import { roundName, tableName } from "./view.js";

/** @typedef {import("./view.js").View} View */

const BIG = "button primary big";

/** My games that are not over. @param {View} view */
export const gamesToPlay = ({ latestGames, mine }) =>
  latestGames.filter((game) => mine && game.entrants.includes(mine.id) && !game.outcome);

/** @param {View} view @param {string | undefined} invite */
export function myPart(view, invite) {
  if (view.mine && !view.mine.accepted && !view.mine.withdrawn) return inviteesPart(view, view.mine);
  if (view.mine) return entrantsPart(view, view.mine);
  if (!invite) return undefined;
  if (!view.takesEntries) return h("p", {}, t("Entries have closed, but you can watch.", "报名已经截止，欢迎观战。"));
  const enter = async () => (await ensurePlayer()) && post(`${view.path}/entrants`, { kind: "me", invite });
  return [
    h(
      "p",
      {},
      t(
        "You are invited. Anybody who follows the tournament will see your name.",
        "邀请你参赛。关注比赛的人都能看到你的名字。",
      ),
    ),
    actButton(view, t("Enter the tournament", "报名参赛"), enter, { key: "next", class: BIG }),
  ];
}

/** @param {View} view @param {import("api").Entrant} mine */
function inviteesPart(view, mine) {
  /** @param {string} act */
  const answer = (act) => () => post(`${view.path}/entrants/${mine.id}/${act}`);
  const effect = t(
    "The organiser has entered you. Others see your name only once you accept, check in or join a game.",
    "主办方为你报了名。你接受、签到或进入对局之后，别人才能看到你的名字。",
  );
  return [
    h("p", {}, effect),
    h(
      "div",
      { class: "row" },
      actButton(view, t("Accept", "接受"), answer("accept"), { key: "accept", class: "button primary" }),
      view.hasRoundsLeft && actButton(view, t("Refuse", "拒绝"), answer("withdraw"), { key: "refuse" }),
    ),
    ...entrantsPart(view, mine),
  ];
}

/** @param {View} view @param {import("api").Entrant} mine */
function entrantsPart(view, mine) {
  const games = gamesToPlay(view);
  const mustCheckIn = view.tournament.plan.check_in && !mine.checked_in;
  const comeLabel = mine.withdrawn ? t("Come back", "重新参赛") : t("Check in", "签到");
  /** @param {import("./view.js").Game} game @param {number} place */
  const play = ({ id }, place) =>
    h(
      "a",
      { class: place ? "button" : BIG, key: place ? id : "play", href: `#/game/${id}` },
      place ? t("Your second game", "进入第二局") : t("Go to your game", "进入对局"),
    );
  return [
    h(
      "div",
      { class: "row spread" },
      h("p", {}, h("strong", {}, view.name(mine.id)), " · ", situation(view, mine, mustCheckIn)),
      view.hasRoundsLeft &&
        !mine.withdrawn &&
        mine.accepted &&
        actButton(view, t("Withdraw", "退赛"), () => withdraw(view, mine), { key: "leave", class: "button small" }),
    ),
    games.map(play),
    view.hasRoundsLeft &&
      (mine.withdrawn || mustCheckIn) &&
      actButton(view, comeLabel, () => checkIn(view, mine), {
        key: "next",
        class: games.length || mine.withdrawn ? "button" : BIG,
      }),
  ];
}

/** @param {View} view @param {import("api").Entrant} mine @param {boolean} mustCheckIn */
function situation(view, mine, mustCheckIn) {
  const { status, rounds } = view.tournament;
  const [game] = gamesToPlay(view);
  if (game) {
    const others = view.names(game.entrants.filter((it) => it !== mine.id));
    const [round, table] = [roundName(game.round), tableName(game.table)];
    return t(`${round} · ${table} · against ${others}`, `${round} · ${table} · 对阵${others}`);
  }
  if (mine.withdrawn) return t("You have withdrawn.", "你已退赛。");
  if (!view.hasRoundsLeft) return t("You have no more games. Thank you for playing.", "你的对局已全部结束，感谢参赛。");
  if (mustCheckIn) return t("Check in, so that you are paired.", "请签到，签到后才会为你编排对阵。");
  const hasBye = rounds.at(-1)?.tables.some(({ entrants }) => entrants.length === 1 && entrants[0] === mine.id);
  if (hasBye && status === "playing") return t("You have a bye this round.", "你本轮轮空。");
  return t("If you are paired in the next round, your game will appear here.", "下一轮如有你的对局，会显示在这里。");
}
