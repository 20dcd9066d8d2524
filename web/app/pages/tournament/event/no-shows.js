// Forfeiting those who have not come to their games, at one table or at all.

import { ask, toast } from "../../../components/dialogs.js";
import { post } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { Mistake } from "../../../core/errors.js";
import { t } from "../../../core/i18n.js";
import { score } from "../standings/points.js";
import { hasFixedTeams, hasTeams } from "../teams.js";
import { actButton, choiceField, reasonField, smallAct } from "./acts.js";
import { awaitedIn, tableName } from "./view.js";

/** @typedef {import("./view.js").View} View @typedef {import("./view.js").Table} Table */

/** Those who have joined none of its waiting games, while none is in play. @param {View} view @param {Table} table */
function absentAt(view, table) {
  // Nobody can come to a game during a pause.
  if (view.tournament.paused || table.round !== view.tournament.rounds.length) return [];
  const games = view.gamesAt(table);
  const waiting = games.filter(({ status }) => status === "waiting");
  if (!waiting.length || games.some(({ status }) => status === "playing")) return [];
  return table.entrants.filter((entrant) => waiting.every((game) => awaitedIn(game).includes(entrant)));
}

/** The server takes them to be resting, unless the table is named. @param {View} view @param {Table} table */
const isBetweenGames = (view, table) =>
  view.gamesAt(table).some(({ played }) => played) && absentAt(view, table).length === table.entrants.length;

/** @param {View} view */
export function noShowsButton(view) {
  const tables = view.tables().filter((table) => absentAt(view, table).length && !isBetweenGames(view, table));
  const count = tables.flatMap((table) => absentAt(view, table)).length;
  const label = t(`Forfeit the no-shows (${count})`, `判缺席者弃权（${count}）`);
  return count > 0 && actButton(view, label, () => forfeit(view, tables), { key: "no-shows" });
}

/** @param {View} view @param {Table} table */
export function tableNoShowsButton(view, table) {
  const subject = { id: table.games[0], name: tableName(table.number) };
  const work = () => forfeit(view, [table], table.number);
  return absentAt(view, table).length > 0 && smallAct(view, t("No-shows", "判缺席"), subject, work);
}

/** @param {View} view */
function playOnField({ tournament: { scoring } }) {
  const bye = score(scoring.bye);
  const playOn = t(
    `Play on without them, in a new game that each must open. Anybody left alone scores ${bye}, as for a bye.`,
    `另开一局，到场者须重新进入对局；只剩一人则按轮空得 ${bye} 分。`,
  );
  const rest = t(`Do not play, and each score ${bye}, as for a bye.`, `不再比赛，每人按轮空得 ${bye} 分。`);
  /** @type {[string, boolean][]} */
  const options = [
    [playOn, true],
    [rest, false],
  ];
  return choiceField(t("Those who came", "已到场的选手"), options, 0);
}

/** Where there is no choice to make. @param {View} view */
function fateOfThoseWhoCame({ tournament }) {
  const { plan, scoring } = tournament;
  if (hasFixedTeams(tournament))
    return t(
      "A team with somebody missing forfeits, and a team that is all here wins.",
      "有人缺席的队伍弃权，全员到场的队伍获胜。",
    );
  if (plan.format !== "tables") return t("An opponent who came wins.", "已到场的对手获胜。");
  const bye = score(scoring.bye);
  if (hasTeams(tournament))
    return t(
      `The game needs every seat, so each who came scores ${bye}, as for a bye.`,
      `组队对局必须坐满，已到场的选手每人按轮空得 ${bye} 分。`,
    );
  return plan.policy
    ? t(`An opponent who came scores ${bye}, as for a bye.`, `已到场的对手按轮空得 ${bye} 分。`)
    : t("Those who came do not play, and share the win.", "已到场的选手不再比赛，共同获胜。");
}

/** @param {View} view @param {Table[]} tables @param {number} [only] The one table that is meant. */
function forfeit(view, tables, only) {
  const [{ round }] = tables;
  /** @param {Table} table */
  const line = (table) => {
    const names = view.names(absentAt(view, table));
    return h("li", {}, t(`${tableName(table.number)}: ${names}`, `${tableName(table.number)}：${names}`));
  };
  const canPlayOn = tables.some(({ entrants }) => entrants.length > 2) && view.tournament.plan.policy;
  const playOn = canPlayOn && !hasTeams(view.tournament) ? playOnField(view) : undefined;
  const reason = reasonField(false);
  const effect = t(
    "Whoever is still missing scores nothing for the games of this round that have not begun. ",
    "届时仍未到场的选手，本轮尚未开始的对局均不得分。",
  );
  const afterwards =
    view.tournament.plan.format === "knockout"
      ? t("If that loses them the pairing, they are out.", "因此输掉本场即被淘汰。")
      : t("They stay in the event, unless you withdraw them.", "除非为其办理退赛，之后仍会参与编排。");
  const content = [
    h("p", {}, t("Not here yet:", "尚未到场：")),
    h("ul", { class: "absentees", tabindex: 0 }, tables.map(line)),
    h("p", {}, effect, afterwards),
    playOn?.element ?? h("p", {}, fateOfThoseWhoCame(view)),
    reason.element,
  ];
  const title = t(`Forfeit the no-shows of round ${round}?`, `要判第 ${round} 轮的缺席者弃权吗？`);
  return ask(title, content, t("Forfeit", "判弃权"), async () => {
    const call = { round, table: only, play_on: playOn?.read(), reason: reason.read() };
    /** @type {import("api").Tournament} */
    const { rounds, seq } = await post(`${view.path}/no-shows`, call);
    if (rounds.length !== round) {
      throw new Mistake(
        t(
          `Nobody was forfeited: round ${round} is over, and round ${rounds.length} has begun. Close this, and look again.`,
          `未判任何人弃权：第 ${round} 轮已结束，第 ${rounds.length} 轮已经开始。请关闭后重新查看。`,
        ),
      );
    }
    if (seq === view.tournament.seq)
      toast(
        t(
          "Nobody was forfeited: they have come, or have had less than a minute to.",
          "未判任何人弃权：选手已经到场，或留给他们的时间还不到一分钟。",
        ),
      );
  });
}
