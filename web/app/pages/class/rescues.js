// What a class is told when an administrator has given it a teacher.

import { h } from "../../core/dom.js";
import { language, localName, t } from "../../core/i18n.js";

/** @param {import("api").Class} group */
export function rescueNotices({ rescues, role }) {
  const advice =
    role === "teacher"
      ? t(
          " If you did not expect that, tell whoever runs the server, and replace the cards.",
          "如果你事先不知情，请联系服务器的运维者，并更换登录卡。",
        )
      : "";
  return rescues.map(({ at, teacher }) => {
    const date = new Date(at).toLocaleDateString(language(), { dateStyle: "medium" });
    const name = localName(teacher);
    const fact = t(
      `On ${date} an administrator made ${name} a teacher of this class, who could then see its names and cards.`,
      `${date}，管理员把${name}设为本班老师，此人因此可以查看学生姓名和登录卡。`,
    );
    return h("p", { class: "notice small" }, fact + advice);
  });
}
