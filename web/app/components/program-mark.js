// The mark beside the name of an account that is somebody's program.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";

/** @param {{program?: boolean} | undefined} account An entrant or a seat. */
export const programMark = (account) =>
  account?.program ? h("span", { class: "badge program" }, t("Program", "程序")) : undefined;
