// A person's programs: accounts that can only play, each with a token that is shown once.

import { action, ask, ensurePlayer } from "../../components/dialogs.js";
import { getAll, post, remove } from "../../core/api.js";
import { field, h, redraw, useStyles } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { patch } from "../../core/patch.js";
import { me } from "../../core/session.js";
import { setTitle } from "../../core/title.js";
import { asPupil, myClasses } from "../classes/memberships.js";
import { reminder, tokenPanel } from "./token.js";

useStyles(import.meta.url, "./page.css");

/** @typedef {import("api").Program} Program @typedef {import("api").ProgramCredentials} Credentials */

/** Kept outside the page, which is made again when the language changes. @type {Credentials | undefined} */
let fresh;
addEventListener("hashchange", () => (fresh = undefined));

/** @param {import("../../routes.js").Page} page */
export default async function programsPage({ root, signal }) {
  const title = t("My programs", "我的程序");
  const isPupil = Boolean(asPupil(await myClasses(signal)));
  const token = h("div");
  const list = h("div", { class: "stack" });

  async function load() {
    if (fresh?.owner !== me()?.id) fresh = undefined;
    // The token comes first, because it cannot be had again if the list fails.
    redraw(token, fresh && tokenPanel(fresh, () => showToken(undefined)));
    /** @type {Program[]} */
    const programs = me() ? await getAll("programs", {}, signal) : [];
    const lines = h("ul", { class: "panel", key: "programs" }, programs.map(line));
    patch(list, programs.length > 0 && [lines, !fresh && reminder()], !(isPupil && programs.length) && maker());
  }

  /** @param {Credentials | undefined} credentials */
  async function showToken(credentials) {
    fresh = credentials;
    await load();
    token.querySelector("h2")?.focus();
  }

  function maker() {
    const onsubmit = action(async ({ currentTarget }) => {
      const form = /** @type {HTMLFormElement} */ (currentTarget);
      const name = new FormData(form).get("name") ?? undefined;
      if (!(await ensurePlayer())) return;
      const made = await post("programs", { name });
      form.reset();
      await showToken(made);
    });
    const name = h("input", { name: "name", required: true, maxlength: 100, autocomplete: "off" });
    const aliased = t(
      "You can have one. It is named after your alias, and not your real name.",
      "你可以有一个程序。它以你的对局昵称命名，不会显示你的真名。",
    );
    return h(
      "form",
      { class: "panel stack", onsubmit },
      h("h2", {}, t("New program", "新建程序")),
      isPupil
        ? h("p", {}, aliased)
        : field(t("Its name", "程序名称"), name, t("Everybody can see it.", "名称是公开的。")),
      h("div", { class: "row" }, h("button", { class: "button primary" }, t("Make a program", "创建程序"))),
    );
  }

  /** @param {Program} program */
  function line({ id, name }) {
    async function replace() {
      const effect = t(
        "The old token stops working at once. If the program is running, start it again with the new one.",
        "旧令牌会立即失效。如果程序正在运行，请用新令牌重新启动。",
      );
      /** @type {Credentials | undefined} */
      let made;
      const work = async () => (made = await post(`programs/${id}/token`));
      const question = t(`Replace the token of ${name}?`, `要更换${name}的令牌吗？`);
      if (await ask(question, h("p", {}, effect), t("Replace the token", "更换令牌"), work)) await showToken(made);
    }
    async function erase() {
      const effect = t(
        "Its token stops working, and it is withdrawn from any tournament that is not over. Its games and results stay. This cannot be undone.",
        "它的令牌会失效，并退出所有尚未结束的比赛。已有的对局和成绩会保留。此操作无法撤销。",
      );
      const question = t(`Delete ${name}?`, `要删除${name}吗？`);
      const isDeleted = await ask(question, h("p", {}, effect), t("Delete", "删除"), () => remove(`programs/${id}`));
      if (isDeleted) await showToken(fresh?.id === id ? undefined : fresh);
    }
    return h(
      "li",
      { class: "row spread", key: id },
      h("strong", {}, name),
      h(
        "span",
        { class: "row" },
        h("button", { class: "button small", onclick: action(replace) }, t("Replace the token", "更换令牌")),
        h("button", { class: "button small", onclick: action(erase) }, t("Delete", "删除")),
      ),
    );
  }

  const about = t(
    "Write a program that plays, and enter it in a tournament. It runs on your own computer, and signs in with a token that can only play.",
    "编写一个会对局的程序，让它参加比赛。程序在你自己的电脑上运行，用一个只能对局的令牌登录。",
  );
  const entering = isPupil
    ? t(
        "Your teacher enters the class's programs in a league. Keep yours running while it is on.",
        "老师会把全班的程序报名参加联赛。比赛期间请让你的程序保持运行。",
      )
    : t(
        "To enter one, open a tournament's entry link. Keep the program running while the tournament is on.",
        "打开比赛的报名链接即可为程序报名。比赛期间请让程序保持运行。",
      );
  const results = [
    t(" Its results are under ", "成绩见"),
    h("a", { href: "#/tournaments" }, t("Tournaments", "“比赛”页")),
    t(".", "。"),
  ];
  setTitle(title);
  root.className = "programs narrow stack";
  await load();
  redraw(
    root,
    h("h1", {}, title),
    h("p", { class: "soft" }, about),
    token,
    list,
    h("p", { class: "soft" }, entering, results),
  );
}
