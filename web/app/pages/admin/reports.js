// The administrators' first page: what players have reported.

import { action } from "../../components/dialogs.js";
import { reasonNames } from "../../components/safety.js";
import { post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { adminFrame, growingList, playerLink, when } from "./frame.js";
import { subjectLine, unlistButton, unlistForm } from "./subjects.js";

/** @param {import("../../routes.js").Page} page */
export default async function reportsPage({ root, signal }) {
  const closed = h("input", { type: "checkbox", onchange: action(() => list.refresh()) });
  const none = t("There are none.", "暂时没有。");
  const list = growingList("admin/reports", () => ({ open: !closed.checked }), card, none, signal);

  /** @param {import("api").PlayerReport} report @returns {HTMLElement} */
  function card({ id, reporter, subject, reason, note, created_at, status }) {
    /** @type {(upheld: boolean, label: string) => HTMLElement} */
    const verdict = (upheld, label) => {
      const onclick = action(() => post(`admin/reports/${id}/close`, { upheld }).then(list.refresh));
      return h("button", { class: "button small", key: label, onclick }, label);
    };
    const closing =
      status === "open"
        ? [verdict(true, t("Close as upheld", "属实，结案")), verdict(false, t("Dismiss", "驳回"))]
        : h("span", { class: "badge" }, status === "upheld" ? t("Upheld", "属实") : t("Dismissed", "已驳回"));
    return h(
      "li",
      { class: "panel stack", key: id },
      h("h2", {}, reasonNames()[reason]),
      subjectLine(subject),
      subject.kind !== "player" &&
        h("p", { class: "row small" }, t("People:", "相关玩家："), subject.people.map(playerLink)),
      note && h("p", {}, h("q", {}, note)),
      h("p", { class: "soft small" }, t("From ", "举报人："), playerLink(reporter), ` · ${when(created_at)}`),
      h("div", { class: "row" }, unlistButton(subject, list.refresh), closing),
    );
  }

  await list.refresh();
  const how = t(
    "Closing a report does nothing else. To rename or ban somebody, open their name first.",
    "结案本身不会带来任何处罚。如需改名或封禁，请先点开玩家的名字。",
  );
  adminFrame(
    root,
    "/admin",
    h("p", { class: "soft" }, how),
    h("label", { class: "check" }, closed, t("Show closed reports instead", "改看已结案的举报")),
    list.element,
    unlistForm(list.refresh),
  );
}
