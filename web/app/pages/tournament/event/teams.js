// The fixed teams, and how an organiser forms them.

import { ask } from "../../../components/dialogs.js";
import { patch } from "../../../core/api.js";
import { field, h } from "../../../core/dom.js";
import { Mistake } from "../../../core/errors.js";
import { groupBy } from "../../../core/group-by.js";
import { t } from "../../../core/i18n.js";
import { hasFixedTeams, teamsIn } from "../teams.js";
import { actButton } from "./acts.js";
import { Finder } from "./finder.js";

/** @typedef {import("./view.js").View} View @typedef {import("api").Entrant} Entrant */

const TEAMS_AT_FIRST = 24;

/** @param {View} view */
const teamSize = ({ tournament }) => tournament.sides[0].length;

/** @param {View} view */
const teamless = ({ tournament }) => tournament.entrants.filter(({ team, withdrawn }) => team === null && !withdrawn);

/** @param {View} view @param {Entrant} entrant @param {string | null} team */
const putIn = ({ path }, { id }, team) => patch(`${path}/entrants/${id}`, { team });

const publicHint = () => t("It stays in the log, where anybody can read it.", "队名会永久写入日志，任何人都能看到。");

/** A team that has been paired keeps its members. @param {View} view @param {Entrant} entrant */
export function mayChangeTeam(view, { team }) {
  if (!hasFixedTeams(view.tournament) || !view.takesEntries) return false;
  const paired = view.tournament.rounds.flatMap(({ tables }) => tables).flatMap(({ entrants }) => entrants);
  return team === null || !paired.some((it) => view.entrant(it)?.team === team);
}

/** @param {View} view @param {Entrant} entrant */
export function changeTeam(view, entrant) {
  const known = teamsIn(view.tournament).map(({ name }) => h("option", { value: name }));
  const name = h("input", { maxlength: 100, autocomplete: "off", list: "known-teams", value: entrant.team });
  const hint = t("Leave it empty for no team. ", "留空表示不加入任何队伍。") + publicHint();
  const content = [field(t("Team", "队伍"), name, hint), h("datalist", { id: "known-teams" }, known)];
  return ask(view.name(entrant.id), content, t("Save", "保存"), () => putIn(view, entrant, name.value.trim() || null));
}

/** @param {View} view */
function formTeam(view) {
  const size = teamSize(view);
  const name = h("input", { required: true, maxlength: 100, pattern: ".*\\S.*", autocomplete: "off" });
  const choices = teamless(view).map((entrant) => ({ entrant, box: h("input", { type: "checkbox" }) }));
  const legend = t(`Members: ${size}, and any substitutes`, `队员：${size} 人，多出的为替补`);
  const boxes = choices.map(({ entrant, box }) =>
    h("label", { class: "check" }, box, h("bdi", {}, view.name(entrant.id))),
  );
  const content = [
    field(t("Name of the team", "队名"), name, publicHint()),
    h("fieldset", {}, h("legend", {}, legend), h("div", { class: "absentees" }, boxes)),
  ];
  return ask(t("Form a team", "组建队伍"), content, t("Form the team", "组队"), async () => {
    const members = choices.filter(({ box }) => box.checked);
    if (!members.length) throw new Mistake(t("Tick its members.", "请勾选队员。"));
    for (const { entrant } of members) await putIn(view, entrant, name.value.trim());
  });
}

/** Whole teams of those who have none: club-mates together, and then the rest in the order of entry. @param {View} view */
function proposeTeams(view) {
  const size = teamSize(view);
  /** @type {Entrant[][]} */
  const teams = [];
  /** Takes whole teams from the front. @param {Entrant[]} entrants */
  function takeFrom(entrants) {
    while (entrants.length >= size) teams.push(entrants.splice(0, size));
  }
  const clubs = groupBy(
    teamless(view).filter(({ club }) => club),
    ({ club }) => club,
  );
  clubs.forEach(takeFrom);
  const placed = new Set(teams.flat());
  takeFrom(teamless(view).filter((entrant) => !placed.has(entrant)));
  const taken = new Set(teamsIn(view.tournament).map(({ name }) => name.toLowerCase()));
  const nameFor = (/** @type {number} */ number) => t(`Team ${number}`, `第 ${number} 队`);
  let number = 0;
  return teams.map((members) => {
    do number++;
    while (taken.has(nameFor(number).toLowerCase()));
    return { name: nameFor(number), members };
  });
}

/** @param {View} view */
function teamUpTheRest(view) {
  const teams = proposeTeams(view);
  const how = t(
    "Club-mates go together, and then the rest in the order of entry.",
    "同一单位的选手优先组队，其余按报名顺序组队。",
  );
  const lines = teams.map(({ name, members }) =>
    h("li", {}, name, t(": ", "："), view.names(members.map(({ id }) => id))),
  );
  const content = [h("p", {}, how), h("ul", { class: "absentees", tabindex: 0 }, lines)];
  return ask(t("Team up the rest", "为其余选手组队"), content, t("Form these teams", "按此组队"), async () => {
    for (const { name, members } of teams) for (const entrant of members) await putIn(view, entrant, name);
  });
}

export class TeamList {
  #finder;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#finder = new Finder(t("Find a team or a member", "按队名或队员查找"), TEAMS_AT_FIRST, changed);
  }

  /** @param {View} view */
  draw(view) {
    if (!hasFixedTeams(view.tournament)) return undefined;
    const teams = teamsIn(view.tournament);
    const size = teamSize(view);
    const alone = view.takesEntries ? teamless(view) : [];
    const { box, shown, foot } = this.#finder.sift(teams, ({ name, members }) => [
      name,
      ...members.map(({ id }) => view.name(id)),
    ]);
    const how = t(
      `An organiser puts the entrants in teams of ${size}. Only whole teams are paired.`,
      `由组织者把选手编成 ${size} 人一队，只有凑齐人的队伍才会被编排。`,
    );
    const names = view.someNames(alone.map(({ id }) => id));
    const buttons = [
      actButton(view, t("Form a team", "组建队伍"), () => formTeam(view), { key: "form" }),
      alone.length >= size &&
        actButton(view, t("Team up the rest", "为其余选手组队"), () => teamUpTheRest(view), { key: "rest" }),
    ];
    return [
      h("h2", {}, t(`Teams (${teams.length})`, `队伍（${teams.length}）`)),
      view.takesEntries && h("p", { class: "soft small", key: "how" }, how),
      box,
      teams.length > 0 &&
        h(
          "ul",
          { class: "people", key: "teams" },
          shown.map((team) => teamLine(view, team)),
        ),
      foot,
      alone.length > 0 &&
        h("p", { class: "notice small", key: "alone" }, t(`No team yet: ${names}.`, `还没有队伍：${names}。`)),
      alone.length > 0 && view.organising && h("div", { class: "row", key: "forming" }, buttons),
    ];
  }
}

/** @param {View} view @param {{name: string, members: Entrant[]}} team */
function teamLine(view, { name, members }) {
  const lacking = teamSize(view) - members.filter(({ withdrawn }) => !withdrawn).length;
  const badges = [
    view.mine?.team === name && t("Yours", "你的队伍"),
    lacking > 0 && t(`Needs ${lacking} more`, `还差 ${lacking} 人`),
  ];
  return h(
    "li",
    { key: name },
    h(
      "span",
      { class: "row" },
      h("strong", {}, h("bdi", {}, name)),
      badges.map((badge) => badge && h("span", { class: "badge" }, badge)),
      h("bdi", { class: "details soft small", key: "members" }, view.names(members.map(({ id }) => id))),
    ),
  );
}
