// Who runs the tournament: its chief, and those who share the job.

import { ask } from "../../../components/dialogs.js";
import { post, remove } from "../../../core/api.js";
import { field, h } from "../../../core/dom.js";
import { Mistake, isRefusal } from "../../../core/errors.js";
import { t } from "../../../core/i18n.js";
import { me } from "../../../core/session.js";
import { actButton, smallAct } from "./acts.js";

/** @typedef {import("./view.js").View} View @typedef {import("api").Tournament["co_organisers"][number]} Colleague */

/** @param {View} view */
export function organisers(view) {
  const { organiser, co_organisers } = view.tournament;
  const shown = co_organisers.filter(({ accepted }) => accepted || view.organising);
  const adding = { class: "button small", key: "add organiser" };
  return [
    h("h2", {}, t("Organisers", "组织者")),
    h(
      "ul",
      { class: "people" },
      h("li", {}, person(view, organiser, shown.length > 0 && t("Chief", "负责人"))),
      shown.map((colleague) => colleagueLine(view, colleague)),
    ),
    view.isChief &&
      h(
        "div",
        {},
        actButton(view, t("Add an organiser", "添加组织者"), () => add(view), adding),
      ),
  ];
}

/** For one who has been added, and has yet to answer. @param {View} view */
export function organisersInvitation(view) {
  const { co_organisers, organiser } = view.tournament;
  const mine = co_organisers.find(({ player }) => player === me()?.id);
  if (!mine || mine.accepted) return undefined;
  const chief = view.organiserName(organiser);
  const text = t(
    `${chief} has made you an organiser. Your name becomes public when you accept, or first act as one.`,
    `${chief}邀请你担任组织者。你接受或进行任何管理操作之后，名字即对外公开。`,
  );
  const accept = () => post(`${view.path}/organisers/accept`);
  const finality = t("You cannot be made an organiser of this tournament again.", "之后不能再担任本赛事的组织者。");
  const refuse = () =>
    ask(t("Refuse to organise?", "要拒绝担任组织者吗？"), h("p", {}, finality), t("Refuse", "拒绝"), () =>
      remove(`${view.path}/organisers/${mine.player}`),
    );
  return [
    h("p", {}, text),
    h(
      "div",
      { class: "row" },
      actButton(view, t("Accept", "接受"), accept, { key: "accept the job", class: "button primary" }),
      actButton(view, t("Refuse", "拒绝"), refuse, { key: "refuse the job" }),
    ),
  ];
}

/** @param {View} view @param {string} player @param {string | false} badge */
function person(view, player, badge) {
  const badges = [player === me()?.id && t("You", "你"), badge];
  return h(
    "span",
    { class: "row" },
    h("bdi", {}, view.organiserName(player)),
    badges.map((it) => it && h("span", { class: "badge" }, it)),
  );
}

/** @param {View} view @param {Colleague} colleague */
function colleagueLine(view, { player, accepted }) {
  const subject = { id: player, name: view.organiserName(player) };
  return h(
    "li",
    { key: player },
    person(view, player, !accepted && t("Has not accepted", "未接受")),
    h(
      "span",
      { class: "acts" },
      view.isChief && accepted && smallAct(view, t("Hand over", "移交"), subject, () => handOver(view, subject)),
      view.isChief && smallAct(view, t("Remove", "移除"), subject, () => dismiss(view, subject)),
      player === me()?.id && accepted && smallAct(view, t("Leave", "退出"), subject, () => dismiss(view, subject)),
    ),
  );
}

/** @param {View} view */
function add({ path }) {
  const username = h("input", { required: true, maxlength: 100, autocomplete: "off", autocapitalize: "off" });
  const effect = t(
    "They can do all that you can, under their own name, except add or remove organisers, hand over and delete. They will find the tournament on their Tournaments page.",
    "除了增减组织者、移交和删除比赛，对方可以进行你能做的一切操作，并以其本人名义记入日志。对方可在“比赛”页找到本赛事。",
  );
  const unknown = t(
    "Nobody has that username. Your colleague can choose one on their account page.",
    "没有这个用户名。请同事先在账号页面设置用户名。",
  );
  const content = [h("p", {}, effect), field(t("A colleague's username", "同事的用户名"), username)];
  return ask(t("Add an organiser", "添加组织者"), content, t("Add", "添加"), () =>
    post(`${path}/organisers`, { username: username.value.trim() }).catch((error) => {
      throw isRefusal(error, "unknown_player") ? new Mistake(unknown) : error;
    }),
  );
}

/** @param {View} view @param {{id: string, name: string}} colleague */
function dismiss({ path }, { id, name }) {
  const isMe = id === me()?.id;
  const title = isMe ? t("Stop organising?", "要退出组织者吗？") : t(`Remove ${name}?`, `要移除${name}吗？`);
  const effect = t(
    "What has been done stays in the log. Only the chief organiser can undo this.",
    "已做的操作仍保留在日志里。之后只有负责人能重新添加。",
  );
  return ask(title, h("p", {}, effect), isMe ? t("Leave", "退出") : t("Remove", "移除"), () =>
    remove(`${path}/organisers/${id}`),
  );
}

/** @param {View} view @param {{id: string, name: string}} colleague */
function handOver({ path }, { id, name }) {
  const effect = t(
    `${name} becomes the chief organiser. You stay on as an organiser, and only they can hand it back.`,
    `${name}将成为负责人。你仍是组织者，但只有对方能把比赛移交回来。`,
  );
  return ask(t(`Hand over to ${name}?`, `要移交给${name}吗？`), h("p", {}, effect), t("Hand over", "移交"), () =>
    post(`${path}/hand-over`, { player: id }),
  );
}
