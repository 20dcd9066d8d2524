// A teacher's classes, and the way in for a pupil.

import { action, signUp } from "../../components/dialogs.js";
import { others, safetyButton } from "../../components/safety.js";
import { get, post, remove } from "../../core/api.js";
import { field, h, redraw, useStyles } from "../../core/dom.js";
import { explain } from "../../core/errors.js";
import { language, t } from "../../core/i18n.js";
import { me } from "../../core/session.js";
import { setTitle } from "../../core/title.js";
import { cardPicture } from "../card/picture.js";
import { asPupil, myClasses, pageOf } from "./memberships.js";
import { passwordNudge } from "./password-nudge.js";
import { retentionNote } from "./retention.js";

useStyles(import.meta.url, "./page.css");

/** @param {import("../../routes.js").Page} page */
export default async function classesPage({ root, signal }) {
  const classes = await myClasses(signal);
  if (classes.length === 1 && asPupil(classes)) return location.replace(pageOf(classes[0]));
  const mine = classes.filter((group) => group.accepted);
  const title = t("Classes", "班级");
  const pitch = t(
    "Bring your class list, print a card for each pupil, and start everybody's game at once.",
    "导入学生名单，给每人打印一张登录卡，全班就能同时开局。",
  );
  setTitle(title);
  root.className = "classes stack";
  redraw(
    root,
    h("h1", {}, title),
    classes.filter((group) => !group.accepted).map(invitation),
    mine.length
      ? [await passwordNudge(signal), h("ul", { "aria-label": t("My classes", "我的班级") }, mine.map(classLine))]
      : h("p", { class: "soft" }, pitch),
    h("div", { class: "ways" }, newClassForm(), pupilsWay()),
  );
}

/** @param {import("api").ClassSummary} group */
function classLine(group) {
  const date = new Date(group.created_at).toLocaleDateString(language(), { dateStyle: "medium" });
  const note = group.role === "pupil" ? t("You are a pupil", "你是这个班的学生") : t(`Created ${date}`, `${date}创建`);
  return h(
    "li",
    {},
    h(
      "a",
      { class: "panel", href: pageOf(group) },
      h("h2", {}, group.name),
      h("span", { class: "soft small" }, note),
      retentionNote(group),
    ),
  );
}

/** A class that somebody else has added this player to. @param {import("api").ClassSummary} group */
function invitation(group) {
  const path = `classes/${group.id}`;
  const accept = action(async () => {
    await post(`${path}/accept`);
    location.hash = pageOf(group);
  });
  const refuse = action(async () => {
    await remove(`${path}/teachers/${me()?.id}`);
    panel.remove();
  });
  async function hideIfRefused() {
    if ((await myClasses()).every(({ id }) => id !== group.id)) panel.remove();
  }
  const effect = t(
    "You have been added as a teacher. Its pupils see you listed once you accept.",
    "有人把你添加为任课老师。你接受之后，学生才能在老师名单里看到你。",
  );
  const panel = h(
    "section",
    { class: "panel stack", "aria-label": group.name },
    h("h2", {}, group.name),
    h("p", {}, effect),
    h(
      "div",
      { class: "row" },
      h("button", { class: "button primary", onclick: accept }, t("Accept", "接受")),
      h("button", { class: "button", onclick: refuse }, t("Refuse", "拒绝")),
      safetyButton(async () => others((await get(path)).teachers), hideIfRefused),
    ),
  );
  return panel;
}

function newClassForm() {
  const teacher = me() ? undefined : h("input", { required: true, maxlength: 100, autocomplete: "name" });
  const name = h("input", { required: true, maxlength: 100, autocomplete: "off", placeholder: t("7B", "初一（2）班") });
  const refusal = h("p", { class: "bad", role: "alert" });
  const onsubmit = action(async () => {
    refusal.textContent = "";
    try {
      if (teacher && !me()) await signUp(teacher.value);
      /** @type {import("api").Class} */
      const { id } = await post("classes", { name: name.value, safe_mode: true });
      location.hash = `/class/${id}/pupils`;
    } catch (error) {
      refusal.textContent = explain(error);
    }
  });
  const title = t("New class", "新建班级");
  return h(
    "form",
    { class: "panel stack", "aria-label": title, onsubmit },
    h("h2", {}, title),
    teacher && field(t("Your name", "你的称呼"), teacher, t("As your pupils know you.", "学生会看到这个称呼。")),
    field(t("Name of the class", "班级名称"), name),
    h("div", {}, refusal, h("button", { class: "button primary" }, t("Create the class", "创建班级"))),
    teacher &&
      h(
        "p",
        { class: "soft small" },
        t("Teaching here already? ", "已经有账号？"),
        h("a", { href: "#/account" }, t("Sign in", "登录")),
      ),
  );
}

function pupilsWay() {
  return h(
    "section",
    { class: "panel stack pupils-way" },
    cardPicture(),
    h("h2", {}, t("Are you a pupil?", "你是学生吗？")),
    h("p", { class: "soft" }, t("The card from your teacher is all you need.", "用老师发的登录卡就能进入班级。")),
    h("a", { class: "button", href: "#/card" }, t("I have a card", "我有登录卡")),
  );
}
