// The frame round every page, and the router. Routes live in the fragment, which no server sees, so
// a link can carry a secret.

import { legalLinks } from "./components/legal.js";
import { connection, get, getInHaste } from "./core/api.js";
import { MissingFile, h, redraw, styled } from "./core/dom.js";
import { guardAgainstDoubleTaps } from "./core/double-tap.js";
import { hasUnsentText } from "./core/drafts.js";
import { explain, isRefusal } from "./core/errors.js";
import { language, setLanguage, t } from "./core/i18n.js";
import { patch } from "./core/patch.js";
import { staleness } from "./core/poll.js";
import { followOtherTabs, me, sessionChanges } from "./core/session.js";
import { recall, recallInTab, remember, rememberInTab } from "./core/storage.js";
import { setTitle } from "./core/title.js";
import { startNews, turnPage } from "./news/bar.js";
import { ROUTES, menu } from "./routes.js";

const BETWEEN_RELOADS_MS = 3000;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const masthead = /** @type {HTMLElement} */ (document.querySelector(".masthead"));
const warning = /** @type {HTMLElement} */ (document.querySelector(".warning"));
const footer = /** @type {HTMLElement} */ (document.querySelector(".legal-links"));
/** @type {import("api").Server | undefined} */
let server;
let leaving = new AbortController();
/** Who was signed in when the page last knew. @type {string | undefined} */
let drawnFor;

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

function drawFooter() {
  redraw(footer, server && legalLinks(server));
  footer.hidden = !footer.hasChildNodes();
}

async function loadFooter() {
  // No page needs it, so a refusal only leaves it out.
  server = await get("server").catch(() => undefined);
  drawFooter();
}

function drawWarning() {
  const reconnecting = t("Reconnecting… No move will be lost.", "正在重新连接……不会丢失任何一步。");
  const stale = staleness.reason && `${t("This page is out of date.", "本页暂时无法更新。")} ${staleness.reason}`;
  patch(warning, connection.online ? stale : reconnecting);
  warning.hidden = !warning.hasChildNodes();
}

/** @param {unknown} error */
function failureOf(error) {
  const mayBeCut = isRefusal(error, "not_found")
    ? t(
        " Check that the address is whole: a link is easily cut short.",
        "也请检查网址是否完整：链接在转发时容易被截断。",
      )
    : "";
  if (me() || !isRefusal(error, "not_found", "unauthenticated", "forbidden")) return failure(explain(error) + mayBeCut);
  const why = t(
    "You are not signed in. If this page is yours, sign in to see it.",
    "你还没有登录。如果这是你的页面，请登录后查看。",
  );
  const ways = h(
    "div",
    { class: "row" },
    h("a", { class: "button primary", href: "#/account" }, t("Sign in", "登录")),
    h("a", { class: "button", href: "#/card" }, t("I have a card", "我有登录卡")),
  );
  return failure(why + mayBeCut, ways);
}

/** @param {string} why @param {HTMLElement} [ways] */
function failure(why, ways) {
  const home = h("a", { href: "#/" }, t("Back to the start", "回到首页"));
  return h(
    "div",
    { class: "panel stack narrow" },
    h("h1", {}, t("This page cannot be shown", "无法显示此页")),
    h("p", {}, why),
    ways,
    home,
  );
}

/** False if that has just been tried. @param {AbortSignal} signal */
async function reloadOnceConnected(signal) {
  if (Date.now() - (recallInTab("reloaded") ?? 0) < BETWEEN_RELOADS_MS) return false;
  await getInHaste("server", {}, signal).catch(() => {});
  if (signal.aborted) return true;
  rememberInTab("reloaded", Date.now());
  location.reload();
  return true;
}

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const { pathname, searchParams: query } = currentPath();
  const root = h("div");
  drawMasthead();
  drawFooter();
  main.replaceChildren(root);
  setTitle("");
  turnPage();
  drawnFor = me()?.id;
  const [pattern, load] = ROUTES.find(([pattern]) => pattern.test(pathname)) ?? [];
  if (!pattern || !load) return redraw(root, failure(t("There is nothing at this address.", "这个地址没有内容。")));
  try {
    await (await styled(load())).default({ root, params: pattern.exec(pathname)?.slice(1) ?? [], query, signal });
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof MissingFile && (await reloadOnceConnected(signal))) return;
    // Whatever the page had started, such as a poll, ends with it.
    leaving.abort();
    redraw(root, failureOf(error));
  }
}

/** Another's page must not stay on screen. A newcomer's may, if redrawing it would lose what they have typed. */
function followSession() {
  const isTyping = [...main.querySelectorAll("input")].some(({ value, defaultValue }) => value !== defaultValue);
  if (me()?.id !== drawnFor && (drawnFor || !isTyping)) void route();
}

/** An identity provider answers in the query, since it may not be given an address with a fragment. */
function takeProvidersAnswer() {
  if (!new URLSearchParams(location.search).has("state")) return;
  history.replaceState(null, "", `${location.pathname}#/log-in${location.search}`);
}

function start() {
  takeProvidersAnswer();
  guardAgainstDoubleTaps();
  followOtherTabs();
  startNews();
  void loadFooter();
  addEventListener("beforeunload", (event) => hasUnsentText() && event.preventDefault());
  addEventListener("hashchange", () => {
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
    void route();
  });
  connection.addEventListener("change", drawWarning);
  staleness.addEventListener("change", drawWarning);
  sessionChanges.addEventListener("change", drawMasthead);
  sessionChanges.addEventListener("imposed", followSession);
  // After "imposed", which needs to know whose page it was.
  sessionChanges.addEventListener("change", () => queueMicrotask(() => (drawnFor = me()?.id)));
  void route();
}

// old-browser.js has already run, and its message must stay.
if (!document.querySelector(".old-browser")) start();
