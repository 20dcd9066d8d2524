// The class's teachers, and its end.

import { action, ask } from "../../../components/dialogs.js";
import { post, remove } from "../../../core/api.js";
import { field, h } from "../../../core/dom.js";
import { explain, isRefusal } from "../../../core/errors.js";
import { t } from "../../../core/i18n.js";
import { namesApart } from "../../../core/namesakes.js";
import { patch } from "../../../core/patch.js";
import { me } from "../../../core/session.js";

/** @param {string} path The class's. @param {() => Promise<void>} refresh */
export function staffPanel(path, refresh) {
  const list = h("ul");
  const username = h("input", { required: true, maxlength: 100, autocomplete: "off", autocapitalize: "off" });
  const refusal = h("p", { class: "bad", role: "alert" });
  const unknown = t(
    "Nobody has that username. Your colleague can choose one on their account page.",
    "没有这个用户名。请同事先在账号页面设置用户名。",
  );
  const onsubmit = action(async () => {
    refusal.textContent = "";
    try {
      await post(`${path}/teachers`, { username: username.value.trim() });
      username.value = "";
      await refresh();
    } catch (error) {
      refusal.textContent = isRefusal(error, "unknown_player") ? unknown : explain(error);
    }
  });

  /** @param {import("api").Player} teacher */
  async function dismiss({ id, name }) {
    const myself = id === me()?.id;
    const title = myself ? t("Leave this class?", "要退出这个班级吗？") : t(`Remove ${name}?`, `要移除${name}吗？`);
    const effect = t(
      "Only a teacher who stays can undo this. The pupils and the comments are kept.",
      "之后只有留在班里的老师才能重新添加。学生和评语都会保留。",
    );
    if (!(await ask(title, h("p", {}, effect), verb(id), () => remove(`${path}/teachers/${id}`)))) return;
    if (myself) return location.replace("#/classes");
    await refresh();
    username.focus();
  }

  /** @param {import("api").Player} teacher @param {boolean} last A class keeps one. */
  function line(teacher, last) {
    const { id, name } = teacher;
    const named = { key: id, "aria-label": t(`${verb(id)}: ${name}`, `${verb(id)}：${name}`) };
    const onclick = action(() => dismiss(teacher));
    return h(
      "li",
      { class: "row spread", key: `teacher ${id}` },
      h("span", {}, name, id === me()?.id && h("span", { class: "soft" }, t(" (you)", "（我）"))),
      !last && h("button", { class: "button quiet small", ...named, onclick }, verb(id)),
    );
  }

  const title = t("Teachers", "任课老师");
  const form = h(
    "form",
    { onsubmit },
    field(t("A colleague's username", "同事的用户名"), username),
    h("button", { class: "button" }, t("Add", "添加")),
    refusal,
  );
  return {
    element: h("section", { class: "staff panel stack", "aria-label": title }, h("h2", {}, title), list, form),
    /** @param {import("api").Player[]} teachers */
    show(teachers) {
      const nameOf = namesApart(teachers);
      const lines = teachers.map(({ id, name }) => line({ id, name: nameOf(id) ?? name }, teachers.length === 1));
      patch(list, lines);
    },
  };
}

/** @param {string} teacher */
const verb = (teacher) => (teacher === me()?.id ? t("Leave", "退出") : t("Remove", "移除"));

/** @param {import("api").Class} group */
export function deleteButton({ id, name }) {
  const label = t("Delete the class", "删除班级");
  const effect = t(
    "Every pupil is erased, with their card, their progress and the comments on their games. Unfinished games are stopped.",
    "所有学生连同登录卡、学情和评语都会删除，尚未下完的对局会中止。",
  );
  const onclick = action(async () => {
    const sure = h("input", { type: "checkbox", required: true });
    const content = [
      h("p", {}, effect),
      h("label", { class: "check" }, sure, t("I know that this cannot be undone", "我知道此操作无法撤销")),
    ];
    if (await ask(t(`Delete ${name}?`, `要删除${name}吗？`), content, label, () => remove(`classes/${id}`)))
      location.replace("#/classes");
  });
  return h("button", { class: "button quiet bad delete", onclick }, label);
}
