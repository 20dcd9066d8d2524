// Rounds that an entrant is to miss, by request.

import { ask } from "../../../components/dialogs.js";
import { post } from "../../../core/api.js";
import { field, h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { hasSetRounds } from "../../tournaments/formats.js";
import { score } from "../standings/points.js";
import { listOf, roundName } from "../wording.js";

/** @typedef {import("./view.js").View} View @typedef {import("api").Entrant} Entrant */

/** The rounds that they could still ask to miss. @param {View} view @param {Entrant} entrant */
export function openRounds({ tournament: { plan, rounds, total_rounds } }, { byes, withdrawn }) {
  if (withdrawn || !plan.policy || !hasSetRounds(plan.format)) return [];
  const all = Array.from({ length: total_rounds }, (_, place) => place + 1);
  return all.filter((number) => number > rounds.length && !byes.some(({ round }) => round === number));
}

/** @param {View} view @param {Entrant} entrant */
export const byesToCome = ({ tournament: { rounds, total_rounds } }, { byes, withdrawn }) =>
  byes.filter(({ round }) => !withdrawn && round > rounds.length && round <= total_rounds);

/** @param {View} view @param {Entrant} entrant @param {number} round */
export const takeBackBye = ({ path }, { id }, round) => post(`${path}/byes`, { entrant: id, round, points: null });

/** @param {number} points */
export const pointCount = (points) =>
  t(`${score(points)} ${points > 0 && points <= 1 ? "point" : "points"}`, `${score(points)} 分`);

/** @param {number[]} values @param {(value: number) => string} label */
const numberMenu = (values, label) =>
  h(
    "select",
    {},
    values.map((value) => h("option", { value }, label(value))),
  );

/** For an organiser. @param {View} view @param {Entrant} entrant */
export function giveBye(view, entrant) {
  const { half_bye } = view.tournament.scoring;
  const halves = Math.floor(half_bye * 2);
  const round = numberMenu(openRounds(view, entrant), roundName);
  const points = numberMenu(
    Array.from({ length: halves + 1 }, (_, fewer) => (halves - fewer) / 2),
    pointCount,
  );
  const name = view.name(entrant.id);
  const effect = t(
    "They are left out of that round, score these points for it, and are paired again in the next. You can take it back until the round starts.",
    "该轮不为其编排，按所选分数计分，下一轮照常参赛。该轮开始之前可以撤销。",
  );
  const content = [h("p", {}, effect), field(t("Round", "轮次"), round), field(t("Points", "得分"), points)];
  return ask(t(`A bye for ${name}`, `为${name}安排轮空`), content, t("Give the bye", "安排轮空"), () =>
    post(`${view.path}/byes`, { entrant: entrant.id, round: Number(round.value), points: Number(points.value) }),
  );
}

/** For the entrant. @param {View} view @param {Entrant} entrant */
export function sitOut(view, entrant) {
  const round = numberMenu(openRounds(view, entrant), roundName);
  const most = pointCount(view.tournament.scoring.half_bye);
  const effect = t(
    `You score nothing in that round, and are paired again in the next. Only an organiser can give you a bye with points (up to ${most}).`,
    `该轮不得分，下一轮照常为你编排。如需带分轮空（最多 ${most}），请找组织者。`,
  );
  const content = [h("p", {}, effect), field(t("Round", "轮次"), round)];
  return ask(t("Sit out a round", "请假一轮"), content, t("Sit out", "请假"), () =>
    post(`${view.path}/byes`, { entrant: entrant.id, round: Number(round.value), points: 0 }),
  );
}

/** @param {View} view @param {import("api").Round} round */
export function sittingOut(view, { sitting_out }) {
  if (!sitting_out.length) return undefined;
  /** @param {{entrant: string, points: number}} bye */
  const mention = ({ entrant, points }) =>
    t(`${view.name(entrant)} (${pointCount(points)})`, `${view.name(entrant)}（${pointCount(points)}）`);
  const names = listOf(sitting_out.map(mention));
  return h("p", { class: "small", key: "sitting out" }, t(`Sitting out by request: ${names}.`, `请假轮空：${names}。`));
}
