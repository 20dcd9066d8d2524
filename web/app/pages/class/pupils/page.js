// A class's Pupils tab: who is in it, and who teaches it.

import { Importer } from "../../../components/roster/importer.js";
import { get } from "../../../core/api.js";
import { h, redraw, sleep, useStyles } from "../../../core/dom.js";
import { passwordNudge } from "../../classes/password-nudge.js";
import { classFrame } from "../frame.js";
import { register } from "./register.js";
import { deleteButton, staffPanel } from "./staff.js";
import { importWording } from "./wording.js";

await useStyles(import.meta.resolve("./page.css"));

/** The teacher watches the class arrive. */
const POLL_MS = 4000;

/** @param {import("../../../routes.js").Page} page */
export default async function pupilsPage(page) {
  const frame = await classFrame(page, "pupils");
  if (!frame) return;
  const [{ group, path, body }, { signal }] = [frame, page];
  const list = h("section", { class: "register panel stack", tabindex: -1 });
  const staff = staffPanel(path, refresh);
  const importer = new Importer(path, importWording(), showNextStep, signal);
  let [drawn, latest] = ["", 0];

  /** @param {import("api").Class} fresh */
  function draw(fresh) {
    const [state, hadFocus] = [JSON.stringify(fresh), list.contains(document.activeElement)];
    if (state === drawn) return;
    drawn = state;
    list.hidden = !fresh.pupils.length;
    redraw(list, register(fresh, refresh));
    staff.show(fresh.teachers);
    // An erased pupil's buttons take the focus with them.
    if (hadFocus && !list.contains(document.activeElement)) list.focus({ preventScroll: true });
  }

  async function refresh() {
    const turn = ++latest;
    const fresh = await get(path, {}, signal);
    if (turn === latest) draw(fresh);
  }

  async function showNextStep() {
    await refresh();
    list.querySelector("a")?.focus();
  }

  draw(group);
  const side = h("div", { class: "stack" }, importer.element, staff.element, deleteButton(group));
  redraw(body, await passwordNudge(signal), h("div", { class: "pupils-page" }, list, side));
  while (!signal.aborted) {
    await sleep(POLL_MS, signal);
    // An open dialog has to give the focus back to the very button that opened it.
    if (!document.hidden && !document.querySelector("dialog")) await refresh();
  }
}
