// The frame round every page, and the router. Routes live in the fragment, which no server sees, so
// a link can carry a secret.

import { connection } from "./core/api.js";
import { h, redraw, styled } from "./core/dom.js";
import { explain } from "./core/errors.js";
import { language, setLanguage, t } from "./core/i18n.js";
import { patch } from "./core/patch.js";
import { staleness } from "./core/poll.js";
import { me, sessionChanges } from "./core/session.js";
import { recall, remember } from "./core/storage.js";
import { ROUTES, menu } from "./routes.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const masthead = /** @type {HTMLElement} */ (document.querySelector(".masthead"));
const warning = /** @type {HTMLElement} */ (document.querySelector(".warning"));
let leaving = new AbortController();

function currentPath() {
  // Before version 130, Chrome resolves a path only against a scheme that it knows. No request is made.
  return new URL(location.hash.slice(1).replace(/^[/\\]*/, "/"), "http://app");
}

function toggleTheme() {
  const chosen = document.documentElement.dataset.theme;
  const dark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  remember("theme", dark ? "light" : "dark");
  drawMasthead();
}

function toggleLanguage() {
  setLanguage(language() === "en" ? "zh" : "en");
  void route();
}

function drawMasthead() {
  const theme = recall("theme");
  if (theme) document.documentElement.dataset.theme = theme;
  document.documentElement.lang = t("en", "zh-Hans");
  const here = currentPath().pathname;
  /** @param {[string, string]} item */
  const link = ([path, label]) => h("a", { href: `#${path}`, "aria-current": path === here && "page" }, label);
  const quiet = "button quiet small";
  redraw(
    masthead,
    h("a", { class: "brand", href: "#/" }, h("img", { src: "app/icon.svg", alt: "" }), t("Fupan", "复盘")),
    h("nav", { "aria-label": t("Main", "主菜单") }, menu().map(link)),
    h(
      "div",
      { class: "settings" },
      h("a", { class: "who", href: "#/account" }, me()?.name ?? t("Sign in", "登录")),
      h(
        "button",
        { class: quiet, key: "language", lang: t("zh-Hans", "en"), onclick: toggleLanguage },
        t("中文", "English"),
      ),
      h(
        "button",
        { class: quiet, key: "theme", "aria-label": t("Light or dark", "切换深浅色"), onclick: toggleTheme },
        "◐",
      ),
    ),
  );
}

function drawWarning() {
  const reconnecting = t("Reconnecting… No move will be lost.", "正在重新连接……不会丢失任何一步。");
  const stale = staleness.reason && `${t("This page is out of date.", "本页暂时无法更新。")} ${staleness.reason}`;
  patch(warning, connection.online ? stale : reconnecting);
  warning.hidden = !warning.hasChildNodes();
}

/** @param {string} why */
function failure(why) {
  const home = h("a", { href: "#/" }, t("Back to the start", "回到首页"));
  return h(
    "div",
    { class: "panel stack narrow" },
    h("h1", {}, t("This page cannot be shown", "无法显示此页")),
    h("p", {}, why),
    home,
  );
}

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const { pathname, searchParams: query } = currentPath();
  const root = h("div");
  drawMasthead();
  main.replaceChildren(root);
  document.title = "Fupan 复盘";
  const [pattern, load] = ROUTES.find(([pattern]) => pattern.test(pathname)) ?? [];
  if (!pattern || !load) return redraw(root, failure(t("There is nothing at this address.", "这个地址没有内容。")));
  try {
    await (await styled(load())).default({ root, params: pattern.exec(pathname)?.slice(1) ?? [], query, signal });
  } catch (error) {
    if (signal.aborted) return;
    // Whatever the page had started, such as a poll, ends with it.
    leaving.abort();
    redraw(root, failure(explain(error)));
  }
}

function start() {
  addEventListener("hashchange", () => {
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
    void route();
  });
  connection.addEventListener("change", drawWarning);
  staleness.addEventListener("change", drawWarning);
  sessionChanges.addEventListener("change", drawMasthead);
  void route();
}

// old-browser.js has already run, and its message must stay.
if (!document.querySelector(".old-browser")) start();
