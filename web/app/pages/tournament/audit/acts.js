// Each act of a tournament's log as a sentence.

import { localName, t } from "../../../core/i18n.js";
import { startOf } from "../entrant-key.js";
import { score } from "../standings/points.js";
import { listOf, placeOf } from "../wording.js";

/**
 * @typedef {import("api").TournamentEntry} Entry
 * @typedef {import("./case.js").Case} Case
 * @typedef {import("api").TournamentPlan} Plan
 */

/** @param {Case} event @param {Entry[]} entries The whole log. @returns {(entry: Entry) => string} */
export function narrator(event, entries) {
  const { tournament, nameOf, games } = event;
  const people = peopleOf(event, entries);
  /** @param {string} player */
  const person = (player) => localName(people.get(player) ?? t("A player", "某位选手"));
  /** @param {string} id */
  function where(id) {
    const game = games.get(id);
    return game ? placeOf(game).toLowerCase() : id;
  }

  /** @param {number} seq */
  function planBefore(seq) {
    const act = entries.findLast((it) => it.seq < seq && "plan" in it.act)?.act;
    return act && "plan" in act ? act.plan : undefined;
  }

  return ({ seq, by, act }) => {
    const who = by === tournament.id ? t("The server", "服务器") : person(by);
    const name = "entrant" in act ? nameOf(act.entrant) : "";
    const whom = name === who ? "" : ` ${name}`;
    const onBehalf = name === who ? who : `${who}为${name}办理`;
    switch (act.type) {
      case "create":
        return t(`${who} created the tournament.`, `${who}创建了比赛。`);
      case "edit": {
        const changed = listOf(changedSettings(planBefore(seq), act.plan)) || t("the settings", "比赛设置");
        return t(`${who} changed ${changed}.`, `${who}修改了${changed}。`);
      }
      case "delete":
        return t(`${who} deleted the tournament.`, `${who}删除了比赛。`);
      case "add_organiser":
        return t(`${who} made ${person(act.player)} a co-organiser.`, `${who}添加${person(act.player)}为共同组织者。`);
      case "remove_organiser":
        if (act.player === by) return t(`${who} stopped being a co-organiser.`, `${who}不再担任共同组织者。`);
        return t(
          `${who} removed ${person(act.player)} as a co-organiser.`,
          `${who}移除了共同组织者${person(act.player)}。`,
        );
      case "hand_over":
        return t(
          `${who} handed the tournament over to ${person(act.player)}.`,
          `${who}把比赛移交给了${person(act.player)}。`,
        );
      case "enter":
        return t(`${who} entered${whom}.`, `${onBehalf}报名。`);
      case "check_in":
        return t(`${who} checked in${whom}.`, `${onBehalf}签到。`);
      case "withdraw":
        return t(`${who} withdrew${whom}.`, `${onBehalf}退赛。`);
      case "rate":
        if (act.rating === null) return t(`${who} removed the rating of ${name}.`, `${who}清除了${name}的等级分。`);
        return t(`${who} set the rating of ${name} to ${act.rating}.`, `${who}把${name}的等级分设为 ${act.rating}。`);
      case "join_team":
        if (act.team === null) return t(`${who} took ${name} off their team.`, `${who}把${name}移出了队伍。`);
        return t(`${who} put ${name} in the team ${act.team}.`, `${who}把${name}编入队伍“${act.team}”。`);
      case "new_card":
        return t(`${who} gave ${name} a new card.`, `${who}给${name}补发了登录卡。`);
      case "bind_key":
        return keyAct(name, act.proof.key, act.lost);
      case "adopt_key":
        return keyAct(name, act.key, act.lost) + t(` It was at ${where(act.game)}.`, `（${where(act.game)}）`);
      case "bye":
        return bye(act, who, name);
      case "start_round":
        return t(`${who} started round ${act.number}.`, `${who}开始了第 ${act.number} 轮。`);
      case "no_shows": {
        const absent = listOf(act.entrants.map(nameOf));
        return t(
          `${who} forfeited those who had not come to round ${act.round}: ${absent}.`,
          `${who}判第 ${act.round} 轮未到场者弃权：${absent}。`,
        );
      }
      case "play_on": {
        const present = listOf(act.entrants.map(nameOf));
        const place = where(act.game.id);
        return t(
          `${who} seated those who had come to ${place} in a new game: ${present}.`,
          `${who}为${place}到场的选手另开一局：${present}。`,
        );
      }
      case "play_off":
        return t(
          `${who} added a play-off game at ${where(act.game.id)}.`,
          `${who}为${where(act.game.id)}安排了一局加赛。`,
        );
      case "rule":
        return ruling(act, who, where(act.game), event);
      case "correct": {
        const { entrants = [] } = games.get(act.game) ?? {};
        const points = listOf(act.points.map((it, seat) => `${nameOf(entrants[seat])} (${score(it)})`));
        return t(
          `${who} set the points of ${where(act.game)}: ${points}.`,
          `${who}将${where(act.game)}的得分改为：${points}。`,
        );
      }
      case "write_off":
        return t(
          `${who} wrote off the game at ${where(act.game)}, whose record cannot be read.`,
          `${who}将${where(act.game)}记录损坏的对局作废。`,
        );
      case "announce":
        return t(`${who} announced:`, `${who}发布公告：`);
      case "protest":
        return t(
          `${name} protested at step ${act.step} of ${where(act.game)}.`,
          `${name}对${where(act.game)}的第 ${act.step} 步提出申诉。`,
        );
      case "answer":
        return act.upheld
          ? t(`${who} upheld protest #${act.protest}.`, `${who}认定第 ${act.protest} 条的申诉成立。`)
          : t(`${who} did not uphold protest #${act.protest}.`, `${who}认定第 ${act.protest} 条的申诉不成立。`);
      case "pause":
        return t(`${who} paused the event.`, `${who}暂停了比赛。`);
      case "resume":
        return t(`${who} resumed the event.`, `${who}恢复了比赛。`);
      case "close":
        return t(`${who} ended the tournament early.`, `${who}提前结束了比赛。`);
    }
  };
}

/** Names by player. An account that a new card replaced keeps its entrant's. @param {Case} event @param {Entry[]} entries */
function peopleOf({ tournament, nameOf }, entries) {
  const { organiser, organiser_name, co_organisers, people } = tournament;
  const names = new Map([...people, ...co_organisers].map(({ player, name }) => [player, name]));
  names.set(organiser, organiser_name);
  for (const { act } of entries) {
    if (act.type === "new_card") names.set(act.player, nameOf(act.entrant));
    if (act.type === "enter" && "player" in act.contestant) names.set(act.contestant.player, nameOf(act.entrant));
  }
  return names;
}

/** @param {string} name @param {string} key @param {boolean | undefined} lost */
function keyAct(name, key, lost) {
  const short = startOf(key);
  return lost
    ? t(
        `${name} was given the key ${short} without the old one, on the server's word.`,
        `${name}的密钥被更换为 ${short}，未经旧密钥签名，仅有服务器担保。`,
      )
    : t(`${name} published the key ${short}.`, `${name}公布了密钥 ${short}。`);
}

/** @param {Extract<Entry["act"], {type: "bye"}>} act @param {string} who @param {string} name */
function bye({ round, points }, who, name) {
  if (points === null || points === undefined) {
    return t(`${who} took back the bye of ${name} in round ${round}.`, `${who}撤销了${name}第 ${round} 轮的请假。`);
  }
  if (name === who && !points) return t(`${who} chose to sit out round ${round}.`, `${who}第 ${round} 轮请假。`);
  return t(
    `${who} gave ${name} a bye in round ${round}, worth ${score(points)}.`,
    `${who}准许${name}第 ${round} 轮请假，记 ${score(points)} 分。`,
  );
}

/** @param {Extract<Entry["act"], {type: "rule"}>} act @param {string} who @param {string} place @param {Case} event */
function ruling({ game, ruling }, who, place, { games, nameOf }) {
  const seated = (/** @type {number} */ seat) => nameOf(games.get(game)?.entrants[seat] ?? "");
  switch (ruling.type) {
    case "pause":
      return t(`${who} paused the game at ${place}.`, `${who}暂停了${place}的对局。`);
    case "resume":
      return t(`${who} resumed the game at ${place}.`, `${who}恢复了${place}的对局。`);
    case "add_time":
      return t(
        `${who} gave ${seated(ruling.seat)} ${ruling.seconds} more seconds at ${place}.`,
        `${who}给${place}的${seated(ruling.seat)}加时 ${ruling.seconds} 秒。`,
      );
    case "result": {
      const winners = listOf(ruling.winners.map(seated));
      if (!winners) return t(`${who} ruled the game at ${place} a draw.`, `${who}裁定${place}为和局。`);
      return t(`${who} ruled the game at ${place} won by ${winners}.`, `${who}裁定${place}由${winners}获胜。`);
    }
    case "take_back":
      return t(`${who} took back a move at ${place}.`, `${who}撤回了${place}的着法。`);
  }
}

/** @param {Plan | undefined} before @param {Plan} after */
function changedSettings(before, after) {
  /** @type {[keyof Plan, string][]} */
  const settings = [
    ["name", t("the name", "名称")],
    ["ruleset", t("the game", "游戏")],
    ["options", t("the game's options", "游戏选项")],
    ["clock", t("the clock", "计时")],
    ["format", t("the format", "赛制")],
    ["rounds", t("the number of rounds", "轮数")],
    ["table_size", t("the size of a table", "每桌人数")],
    ["games_per_pairing", t("the games a pairing", "每场局数")],
    ["duplicate", t("whether deals are duplicate", "是否采用复式赛")],
    ["signed", t("whether games are signed", "是否为签名对局")],
    ["check_in", t("check-in", "签到要求")],
    ["drawn_knockout", t("how a level pairing is decided", "打平时的晋级办法")],
    ["role_points", t("the points for each role", "各身份的得分")],
    ["seeding", t("the seeding", "种子排序")],
    ["tie_breaks", t("the tie-breaks", "破同分规则")],
    ["starts_at", t("the start time", "开赛时间")],
    ["auto_rounds", t("whether rounds start themselves", "是否自动开始各轮")],
    ["break_seconds", t("the break between rounds", "轮间休息")],
    ["forfeit_after_seconds", t("the time allowed to latecomers", "迟到判负时限")],
  ];
  const changed = settings.filter(([key]) => JSON.stringify(before?.[key]) !== JSON.stringify(after[key]));
  return changed.map(([, label]) => label);
}
