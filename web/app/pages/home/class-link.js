// A pupil's way from the front page to their class.

import { toast } from "../../components/dialogs.js";
import { h, redraw } from "../../core/dom.js";
import { explain } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { sessionChanges } from "../../core/session.js";
import { asPupil, myClasses, pageOf } from "../classes/memberships.js";

/** Stays empty for anybody else. @param {AbortSignal} signal */
export function classLink(signal) {
  const holder = h("div", { class: "class-link" });
  /** @param {import("api").ClassSummary} group */
  const link = (group) =>
    h(
      "a",
      { class: "button primary", href: pageOf(group) },
      t(`Go to my class: ${group.name}`, `进入我的班级：${group.name}`),
      h("span", { "aria-hidden": "true" }, "→"),
    );
  async function draw() {
    try {
      const group = asPupil(await myClasses(signal));
      redraw(holder, group && link(group));
    } catch (error) {
      if (!signal.aborted) toast(explain(error));
    }
  }
  sessionChanges.addEventListener("change", () => void draw(), { signal });
  void draw();
  return holder;
}
