// A class's Pupils tab: who is in it, and who teaches it.

import { Importer } from "../../../components/roster/importer.js";
import { get } from "../../../core/api.js";
import { h, redraw, useStyles } from "../../../core/dom.js";
import { patch } from "../../../core/patch.js";
import { poll } from "../../../core/poll.js";
import { passwordNudge } from "../../classes/password-nudge.js";
import { classFrame } from "../frame.js";
import { rescueNotices } from "../rescues.js";
import { register } from "./register.js";
import { safeModePanel } from "./safe-mode.js";
import { deleteButton, staffPanel } from "./staff.js";
import { importWording } from "./wording.js";

useStyles(import.meta.url, "./page.css");

/** The teacher watches the class arrive. */
const POLL_MS = 4000;

/** @param {import("../../../routes.js").Page} page */
export default async function pupilsPage(page) {
  const frame = await classFrame(page, "pupils");
  if (!frame) return;
  const { group, path, body } = frame;
  const { signal } = page;
  const list = h("section", { class: "register panel stack", tabindex: -1 });
  const refresh = poll(async (run) => draw(await get(path, {}, run.signal)), { signal, intervalMs: POLL_MS });
  const staff = staffPanel(path, refresh);
  const importer = new Importer(path, importWording(), showNextStep, signal);

  /** @param {import("api").Class} fresh */
  function draw(fresh) {
    const hadFocus = list.contains(document.activeElement);
    list.hidden = !fresh.pupils.length;
    patch(list, register(fresh, refresh));
    staff.show(fresh.teachers);
    // An erased pupil's buttons take the focus with them.
    if (hadFocus && !list.contains(document.activeElement)) list.focus({ preventScroll: true });
  }

  async function showNextStep() {
    await refresh();
    list.querySelector("a")?.focus();
  }

  draw(group);
  const side = h("div", { class: "stack" }, importer.element, safeModePanel(group), staff.element, deleteButton(group));
  redraw(body, rescueNotices(group), await passwordNudge(signal), h("div", { class: "pupils-page" }, list, side));
}
