// Giving a class a new teacher.

import { ask, toast } from "../../components/dialogs.js";
import { post } from "../../core/api.js";
import { field, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/** @param {import("api").TaughtClass} group */
export async function rescue({ id, name }) {
  const who = h("input", { required: true, maxlength: 100, autocomplete: "off", autocapitalize: "off" });
  const effect = t(
    "The new teacher needs an account with a username; one who is locked out makes a new one. Make sure that it is theirs. It will see the pupils' real names. The class's teachers and pupils are told.",
    "新老师需要有设置了用户名的账号；无法登录的老师请新建一个。请核实确为本人。该账号将能看到学生的真实姓名，本班老师和学生都会看到这次操作。",
  );
  const content = [h("p", {}, effect), field(t("The new teacher's username", "新老师的用户名"), who)];
  const save = () => post("admin/rescues", { class: id, username: who.value.trim() });
  if (await ask(t(`Rescue ${name}?`, `要找回${name}吗？`), content, t("Make them a teacher", "设为老师"), save)) {
    toast(t(`They now teach ${name}.`, `对方已成为${name}的老师。`));
  }
}
