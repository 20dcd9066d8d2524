// Changing a tournament that has not started, or deleting it.

import { action, ask } from "../../../components/dialogs.js";
import { patch, remove } from "../../../core/api.js";
import { h, redraw } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { me } from "../../../core/session.js";
import { planForm } from "../../tournaments/plan-form.js";
import { entrantCount } from "../event/view.js";
import { isOrganising } from "../follow.js";
import { tournamentFrame } from "../frame.js";

/** @typedef {import("../../tournaments/plan-form.js").Fields} Fields */

/** @param {import("../../../routes.js").Page} page */
export default async function settingsPage(page) {
  const { tournament, path, body } = await tournamentFrame(page, "event");
  const home = `#/tournament/${tournament.id}`;
  const back = h("a", { class: "button", href: home }, t("Back to the tournament", "返回比赛"));
  const tell = (/** @type {string} */ text) => redraw(body, h("p", {}, text), h("div", {}, back));
  if (!isOrganising(tournament)) return tell(t("Only organisers can change the settings.", "只有组织者能修改设置。"));
  if (tournament.rounds.length)
    return tell(t("Round 1 has started, so the settings are fixed.", "第 1 轮已经开始，设置不能再修改。"));

  /** @param {Fields} fields @param {Fields} atFirst */
  async function save(fields, atFirst) {
    await patch(path, changed(fields, atFirst));
    location.hash = home;
  }
  const wording = { title: t("Settings", "比赛设置"), verb: t("Save the changes", "保存修改") };
  const form = await planForm(tournament.plan, wording, save);
  const isChief = tournament.organiser === me()?.id;
  redraw(body, h("div", { class: "row spread" }, back, isChief && deleteButton(tournament)), form);
}

/** The rest is left alone, so another organiser's changes and those that the form cannot show survive.
 * @param {Fields} fields @param {Fields} atFirst */
function changed(fields, atFirst) {
  const names = Object.keys(fields).filter((name) => JSON.stringify(fields[name]) !== JSON.stringify(atFirst[name]));
  return Object.fromEntries(names.map((name) => [name, fields[name] ?? null]));
}

/** @param {import("api").Tournament} tournament */
function deleteButton({ id, name, entrants }) {
  const label = t("Delete the tournament", "删除比赛");
  const count = entrantCount(entrants.length);
  const effect = t(
    `Its page, its entry link and its list of ${count} go for good. Nobody is told.`,
    `比赛页面、报名链接和 ${count}的名单都将永久删除，系统不会通知任何人。`,
  );
  const onclick = action(async () => {
    const title = t(`Delete ${name}?`, `要删除${name}吗？`);
    if (await ask(title, h("p", {}, effect), label, () => remove(`tournaments/${id}`)))
      location.replace("#/tournaments");
  });
  return h("button", { class: "button quiet bad", onclick }, label);
}
