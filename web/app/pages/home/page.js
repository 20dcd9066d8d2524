// The front page: a game to start, and the games to go back to.

import { action, ensurePlayer, signUp } from "../../components/dialogs.js";
import { emblem } from "../../components/emblems.js";
import { playerCount, usualSeats } from "../../components/seat-counts.js";
import { post } from "../../core/api.js";
import { field, h, redraw, useStyles } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { me, sessionChanges } from "../../core/session.js";
import { rulesets } from "../../core/words.js";
import { CAMPAIGN } from "../../tables/presentation.js";
import { signInButtons } from "../log-in/providers.js";
import { classLink } from "./class-link.js";
import { GameLists } from "./game-lists.js";

useStyles(import.meta.url, "./page.css");

/** @typedef {import("../../components/game-settings.js").Ruleset} Ruleset */

/** @param {import("../../routes.js").Page} page */
export default async function homePage({ root, signal }) {
  /** @type {Ruleset[]} */
  const games = await rulesets();
  const name = h("input", { required: true, maxlength: 100, autocomplete: "nickname" });
  const welcome = h("header", { class: "welcome" });
  const lists = new GameLists(games, signal);

  /** @param {Ruleset} ruleset */
  async function playBot(ruleset) {
    if (!me() && name.value.trim()) await signUp(name.value);
    if (!(await ensurePlayer())) return;
    const bots = Array.from({ length: usualSeats(ruleset) - 1 }, () => ({ kind: "bot", level: "easy" }));
    const game = await post("games", { ruleset: ruleset.id, seats: [{ kind: "me" }, ...bots], ready_check: true });
    location.hash = `/game/${game.id}`;
  }

  const cards = h(
    "ul",
    { class: "cards" },
    games.map((game) => card(game, playBot)),
  );
  const introduce = action(async () => {
    await signUp(name.value);
    cards.querySelector("button")?.focus();
  });
  const greet = () => {
    const player = me();
    redraw(welcome, player ? greeting(player.name, games) : invitation(name, introduce, signal));
  };
  sessionChanges.addEventListener("change", greet, { signal });
  greet();
  redraw(root, h("div", { class: "home" }, lists.waiting, welcome, classLink(signal), cards, lists.element));
  await lists.keepFresh();
}

/** @param {string} name @param {Ruleset[]} games */
function greeting(name, games) {
  const taught = games.find(({ id }) => id === CAMPAIGN.ruleset);
  return h(
    "div",
    { class: "stack" },
    h("h1", {}, t(`What shall we play, ${name}?`, `${name}，今天玩什么？`)),
    taught &&
      h(
        "p",
        { class: "soft" },
        t(`New to ${taught.name}? `, `没玩过${taught.name}？`),
        h("a", { href: "#/campaign" }, t("The campaign teaches it, a few cards at a time.", "去闯关，每关学几张牌。")),
      ),
  );
}

/** @param {HTMLInputElement} name @param {(event: Event) => unknown} onsubmit @param {AbortSignal} signal */
function invitation(name, onsubmit, signal) {
  const pitch = t(
    "Take on a bot or a friend. Afterwards, go back over every move and see what was luck and what was you.",
    "和电脑或朋友来一局。结束后逐步回看，分清哪些靠运气，哪些靠实力。",
  );
  return [
    h(
      "div",
      { class: "stack" },
      h("h1", {}, t("Play, look back, play better", "对局，复盘，再进一步")),
      h("p", { class: "soft" }, pitch),
      h(
        "p",
        { class: "row" },
        t("Here for a lesson or a tournament?", "来上课或参赛的？"),
        h("a", { class: "button small", href: "#/card" }, t("I have a card", "我有登录卡")),
      ),
      signInButtons(signal),
    ),
    h(
      "form",
      { onsubmit },
      field(t("Your name", "你的名字"), name),
      h("button", { class: "button" }, t("That's me", "就是我")),
      h(
        "p",
        { class: "soft small" },
        t("A name is all you need. Been here before? ", "有个名字就能玩。已经有账号？"),
        h("a", { href: "#/account" }, t("Sign in", "登录")),
      ),
    ),
  ];
}

/** @param {Ruleset} ruleset @param {(ruleset: Ruleset) => Promise<void>} playBot */
function card(ruleset, playBot) {
  const { id, name, summary, max_seats } = ruleset;
  const described = { "aria-describedby": `game-${id}` };
  return h(
    "li",
    { class: "panel" },
    emblem(id),
    h(
      "div",
      { class: "title" },
      h("h2", { id: `game-${id}` }, name),
      h(
        "p",
        { class: "soft small" },
        `${playerCount(ruleset)} · `,
        h("a", { href: `#/rules/${id}`, ...described }, t("Rules", "规则")),
      ),
    ),
    h("p", { class: "summary small" }, summary),
    h(
      "div",
      { class: "row" },
      h(
        "button",
        { class: "button primary", ...described, onclick: action(() => playBot(ruleset)) },
        max_seats === 1 ? t("Play alone", "单人挑战") : t("Play a bot", "挑战电脑"),
      ),
      max_seats > 1 &&
        h("a", { class: "button", href: `#/find?ruleset=${id}`, ...described }, t("Find an opponent", "匹配对手")),
      h("a", { class: "button", href: `#/new?ruleset=${id}`, ...described }, t("More options", "更多选项")),
    ),
  );
}
