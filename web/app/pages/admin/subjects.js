// What a report or an act is about, and unlisting it.

import { action, toast } from "../../components/dialogs.js";
import { put, remove } from "../../core/api.js";
import { field, h } from "../../core/dom.js";
import { Mistake } from "../../core/errors.js";
import { localName, t } from "../../core/i18n.js";
import { playerLink } from "./frame.js";

/** @typedef {import("api").ModerationSubject} Subject */

const ID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/i;

/** @param {Subject} subject */
export function subjectLine({ kind, id, texts, people, unlisted }) {
  const label = {
    player: t("Player", "玩家"),
    game: t("Game", "对局"),
    tournament: t("Tournament", "比赛"),
    class: t("Class", "班级"),
  };
  const [title, ...typed] = texts.map(localName);
  const words = h("bdi", {}, title ?? t("(deleted)", "（已删除）"));
  const linked = kind === "tournament" && !unlisted ? h("a", { href: `#/tournament/${id}` }, words) : words;
  return h(
    "p",
    { class: "row" },
    h("span", { class: "badge" }, label[kind]),
    kind === "player"
      ? playerLink(people[0])
      : h(
          "span",
          {},
          linked,
          typed.map((text) => [" · ", h("bdi", {}, text)]),
        ),
    unlisted && h("span", { class: "badge lit" }, t("Unlisted", "已下架")),
  );
}

/** @param {Subject} subject @param {() => unknown} refresh */
export function unlistButton({ kind, id, unlisted }, refresh) {
  const path = `admin/unlisted/${id}`;
  const onclick = action(() => (unlisted ? remove(path) : put(path, {})).then(refresh));
  const label = unlisted ? t("List it again", "重新上架") : t("Unlist", "下架");
  return ["game", "tournament"].includes(kind) && h("button", { class: "button small", key: "unlist", onclick }, label);
}

/** For one that nobody has reported. @param {() => unknown} refresh */
export function unlistForm(refresh) {
  const address = h("input", { required: true, autocomplete: "off", autocapitalize: "off" });
  const onsubmit = action(async () => {
    const [id] = ID.exec(address.value) ?? [];
    if (!id) throw new Mistake(t("Paste the whole address of its page.", "请粘贴完整的页面网址。"));
    await put(`admin/unlisted/${id}`, {});
    address.value = "";
    toast(t("It is unlisted. The log can undo that.", "已下架，可在记录页面撤销。"));
    await refresh();
  });
  const title = t("Unlist a game or a tournament", "下架对局或比赛");
  const effect = t("Only those who already have a part in it can then open it.", "下架后，只有已经参加的人才能打开。");
  return h(
    "section",
    { class: "panel stack", "aria-label": title },
    h("h2", {}, title),
    h("p", { class: "soft small" }, effect),
    h(
      "form",
      { class: "row", onsubmit },
      field(t("Its address", "网址"), address),
      h("button", { class: "button" }, t("Unlist", "下架")),
    ),
  );
}
