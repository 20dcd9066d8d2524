// The way to one's programs.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

export function programsLink() {
  const link = h("a", { href: "#/programs" }, t("My programs", "我的程序"));
  return h("p", {}, t("Writing a program that plays? ", "想编写会对局的程序？"), link);
}
