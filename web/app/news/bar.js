// The bar at the top of every page, and the news in the tab's title.

import { getInHaste } from "../core/api.js";
import { h } from "../core/dom.js";
import { shieldThePage } from "../core/double-tap.js";
import { isRefusal } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { patch } from "../core/patch.js";
import { poll } from "../core/poll.js";
import { forgetLostSession, lostSession, me, sessionChanges } from "../core/session.js";
import { followNotices } from "../core/stream.js";
import { setTitleNews } from "../core/title.js";
import { rulesets } from "../core/words.js";
import { asPupil, myClasses } from "../pages/classes/memberships.js";
import { dismiss, isDismissed, itemsFor } from "./items.js";

/** @typedef {import("./items.js").Item} Item */

/** No notice tells of a takeback or a draw offer, or that a game has stopped waiting, and without a socket most tabs hear none. */
const POLL_MS = 2500;
/** While notices tell all that matters, as they do for a hall of entrants between their moves. */
const QUIET_POLL_MS = 60_000;
const MOST_GAMES = 100;
const SIGNED_OUT = "signed out";

const bar = /** @type {HTMLElement} */ (document.querySelector(".news"));

/** My unfinished games. Fires "change" when they have been read again. */
export const myGames = Object.assign(new EventTarget(), { list: /** @type {import("api").GameSummary[]} */ ([]) });

/** @type {Map<string, string>} */
let titles = new Map();
/** @type {Item | undefined} */
let ofThePage;
let refresh = async () => {};
let listening = new AbortController();
let isListening = false;
let isBanned = false;
/** No notice tells of an assignment that waits to be opened. @type {{player: string, isPupil: boolean} | undefined} */
let known;

/** The page's own news, which comes before any other. It ends when the page does. @param {Item | undefined} item */
export function postNews(item) {
  ofThePage = item;
  draw();
}

/** For a page that knows that one of my games has ended. */
export const refreshNews = () => void refresh();

/** For the router. What the last page did may have changed the news. */
export function turnPage() {
  postNews(undefined);
  void refresh();
}

/** @returns {Item[]} */
function ofTheSession() {
  if (isBanned) return [{ key: "banned", text: t("This account is banned.", "这个账号已被封禁。"), href: "#/account" }];
  const lost = lostSession();
  if (!lost) return [];
  const text =
    lost === "card"
      ? t(
          "You were signed out. Sign in again, or ask for a new card.",
          "你已被退出登录。请重新登录，或索取新的登录卡。",
        )
      : t("You were signed out. Sign in again.", "你已被退出登录，请重新登录。");
  return [{ key: SIGNED_OUT, text, href: lost === "card" ? "#/card" : "#/account" }];
}

/** @param {Item} item @param {number} more */
function content({ key, text, href, controls }, more) {
  if (controls) return [h("strong", {}, text), ...controls];
  const close = () => {
    if (key === SIGNED_OUT) forgetLostSession();
    else dismiss(key);
    draw();
  };
  return [
    h("a", { href }, text, h("span", { "aria-hidden": "true" }, " →")),
    more > 0 && h("span", { class: "small more" }, t(`${more} more`, `另有 ${more} 条`)),
    h("button", { class: "button quiet small", "aria-label": t("Dismiss", "关闭提示"), onclick: close }, "✕"),
  ];
}

/** @param {string | undefined} href */
const isHere = (href) => href === location.hash.split("?")[0];

function newsElsewhere() {
  const ofGames = itemsFor(myGames.list, (ruleset) => titles.get(ruleset) ?? "");
  return [...ofTheSession(), ...ofGames].filter(({ key, href }) => !isHere(href) && !isDismissed(key));
}

function draw() {
  const elsewhere = newsElsewhere();
  const items = ofThePage ? [ofThePage, ...elsewhere] : elsewhere;
  const [first, ...others] = items.filter(({ titleOnly }) => !titleOnly);
  const shown = bar.querySelector("a")?.getAttribute("href");
  // Its coming or going moves the page, and a new link in the old one's place leads elsewhere.
  if (bar.hidden !== !first || (shown && first?.href && shown !== first.href)) shieldThePage();
  bar.hidden = !first;
  patch(bar, first && content(first, others.length));
  setTitleNews(items[0]?.text ?? "");
}

/** @param {import("../core/poll.js").Run} run */
async function load({ signal }) {
  const player = me()?.id;
  let list = [];
  let isRefused = false;
  try {
    if (player) list = (await getInHaste("games", { unfinished: true, seated: true, limit: MOST_GAMES }, signal)).items;
    if (player && known?.player !== player) known = { player, isPupil: Boolean(asPupil(await myClasses(signal))) };
    if (list.length) titles = new Map((await rulesets()).map(({ id, name }) => [id, name]));
  } catch (error) {
    if (!isRefusal(error, "unauthenticated", "banned")) throw error;
    isRefused = isRefusal(error, "banned");
  }
  const wasBanned = isBanned;
  isBanned = isRefused && player === me()?.id;
  if (wasBanned && !isBanned) listenAfresh();
  myGames.list = player === me()?.id ? list : [];
  myGames.dispatchEvent(new Event("change"));
  draw();
}

function intervalMs() {
  const noticesTellAll = isListening && !known?.isPupil && myGames.list.every(({ tournament }) => tournament);
  return noticesTellAll && !newsElsewhere().length ? QUIET_POLL_MS : POLL_MS;
}

function listenAfresh() {
  listening.abort();
  listening = new AbortController();
  isListening = false;
  /** @param {import("api").PlayerNotice} notice */
  function receive({ game }) {
    // A game's own page has its own stream.
    if (!isHere(`#/game/${game}`)) void refresh();
  }
  /** @param {boolean} state */
  function report(state) {
    const hasStopped = isListening && !state;
    isListening = state;
    if (hasStopped) void refresh();
  }
  if (me())
    followNotices(receive, report, listening.signal).catch(
      (error) => isRefusal(error, "banned") || console.error(error),
    );
}

export function startNews() {
  refresh = poll(load, { signal: new AbortController().signal, intervalMs, whileHidden: true });
  listenAfresh();
  sessionChanges.addEventListener("change", () => {
    myGames.list = [];
    listenAfresh();
    turnPage();
  });
}
