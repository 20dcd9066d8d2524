// What the administrators' pages have in common.

import { action } from "../../components/dialogs.js";
import { get } from "../../core/api.js";
import { h, redraw, useStyles } from "../../core/dom.js";
import { language, localName, t } from "../../core/i18n.js";
import { patch } from "../../core/patch.js";
import { setTitle } from "../../core/title.js";

useStyles(import.meta.url, "../../components/tabbed-page.css", "./page.css");

const AT_A_TIME = 25;

/** @param {HTMLElement} root @param {string} current A tab's path. @param {import("../../core/dom.js").Child[]} content */
export function adminFrame(root, current, ...content) {
  const title = t("Administration", "管理");
  const tabs = [
    ["/admin", t("Reports", "举报")],
    ["/admin/players", t("Players", "玩家")],
    ["/admin/upkeep", t("Upkeep", "维护")],
    ["/admin/log", t("Log", "记录")],
  ];
  const links = tabs.map(([path, label]) =>
    h("a", { href: `#${path}`, "aria-current": path === current && "page" }, label),
  );
  setTitle(title);
  root.className = "admin";
  redraw(
    root,
    h("div", { class: "tabbed-page" }, h("h1", {}, title), h("nav", { "aria-label": title }, links)),
    h("div", { class: "stack" }, ...content),
  );
}

/**
 * A list that is empty until it is refreshed, and grows on request.
 * @param {string} path @param {() => import("../../core/api.js").Query} query
 * @param {(item: any) => HTMLElement} line @param {string} none @param {AbortSignal} signal
 */
export function growingList(path, query, line, none, signal) {
  const element = h("div", { class: "stack" });
  /** @type {unknown[]} */
  let items = [];
  let latest = 0;

  /** @param {string} [after] */
  async function load(after) {
    const request = ++latest;
    const page = await get(path, { ...query(), limit: AT_A_TIME, after }, signal);
    if (request !== latest) return;
    items = after ? [...items, ...page.items] : page.items;
    patch(
      element,
      items.length ? h("ul", { class: "stack" }, items.map(line)) : h("p", { class: "soft" }, none),
      page.next && h("button", { class: "button", onclick: action(() => load(page.next)) }, t("Show more", "显示更多")),
    );
  }

  return { element, refresh: () => load() };
}

/** @param {string} time */
export const when = (time) => new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

/** @param {import("api").Player} player */
export function playerLink({ id, name }) {
  const shown = h("bdi", {}, localName(name));
  return name === "(erased)" ? shown : h("a", { href: `#/admin/player/${id}` }, shown);
}
