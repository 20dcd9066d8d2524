// A tournament's Event tab, for visitors, entrants and the organiser alike.

import { action } from "../../../components/dialogs.js";
import { get, getAll } from "../../../core/api.js";
import { h, redraw, sleep, useStyles } from "../../../core/dom.js";
import { isRefusal } from "../../../core/errors.js";
import { t } from "../../../core/i18n.js";
import { wordsFor } from "../../../core/words.js";
import { tournamentFrame } from "../frame.js";
import { entrantList } from "./entrants.js";
import { gamesToPlay, myPart } from "./my-part.js";
import { Pairing, canPair } from "./pairing.js";
import { policies } from "./policies.js";
import { recruiting } from "./recruiting.js";
import { roundTables } from "./rounds.js";
import { controls, headline } from "./status.js";
import { View } from "./view.js";

await useStyles(import.meta.resolve("./page.css"));

const POLL_MS = 2000;

/** By tournament, so that a look at another tab does not lose the invitation. @type {Map<string, string>} */
const invites = new Map();

/**
 * Leaves `part` alone unless it would look different, so that a poll spoils no click or selection.
 * @param {HTMLElement} part @param {import("../../../core/dom.js").Child} content
 */
function update(part, content) {
  const [fresh, old] = [[...h("div", {}, content).childNodes], part.childNodes];
  if (fresh.length !== old.length || fresh.some((node, place) => !node.isEqualNode(old[place]))) redraw(part, fresh);
  part.hidden = !part.hasChildNodes();
}

/** @param {import("../../../routes.js").Page} page */
export default async function eventPage(page) {
  const { signal, query } = page;
  const { tournament, path, body } = await tournamentFrame(page, "event");
  const invite = query.get("invite");
  if (invite) invites.set(tournament.id, invite);

  const status = h("h2", { tabindex: -1, "aria-live": "polite" });
  const buttons = h("div", { class: "row" });
  const mine = h("section", { class: "panel stack my-part", "aria-live": "polite" });
  const round = h("section", { class: "panel stack round" });
  const entrants = h("section", { class: "panel stack entrants" });
  const first = new View(tournament, [], refresh);
  const pairing = new Pairing(first, signal);
  const recruiter = first.organising && first.takesEntries ? await recruiting(first, signal) : undefined;
  const title = document.title;
  /** An earlier round that is being looked at. 0 follows the latest. */
  let lookingAt = 0;
  let latestTurn = 0;

  async function refresh() {
    const turn = ++latestTurn;
    /** @type {import("api").Tournament} */
    const fresh = await get(path, {}, signal);
    const [latest, shown] = [fresh.rounds.length, lookingAt || fresh.rounds.length];
    const wanted = [...new Set([latest, shown])].filter(Boolean);
    const games = await Promise.all(wanted.map((round) => getAll(`${path}/games`, { round }, signal)));
    // An open dialog has to give the focus back to the very button that opened it.
    if (turn === latestTurn && !document.querySelector("dialog"))
      await draw(new View(fresh, games.flat(), refresh), shown);
  }

  /** @param {View} view @param {number} shown */
  async function draw(view, shown) {
    const [hadFocus, latest] = [body.contains(document.activeElement), view.tournament.rounds.length];
    const pair = t(`Pair round ${latest + 1}`, `编排第 ${latest + 1} 轮`);
    const pairButton = h(
      "button",
      { class: "button primary", key: "pair", onclick: action(() => pairing.open()) },
      pair,
    );
    /** @param {number} number */
    const lookAt = (number) => {
      lookingAt = number === latest ? 0 : number;
      return refresh();
    };
    update(status, headline(view));
    update(buttons, controls(view, canPair(view) && pairButton));
    update(mine, myPart(view, invites.get(tournament.id)));
    update(round, roundTables(view, shown, lookAt));
    update(entrants, entrantList(view));
    recruiter?.show(view);
    document.title = gamesToPlay(view).length ? `${t("Your game is ready", "你的对局已就绪")} · ${title}` : title;
    await pairing.show(view);
    // A button that has done its work takes the focus with it.
    const focused = document.activeElement;
    if (hadFocus && (focused === document.body || focused?.closest("[hidden]"))) status.focus({ preventScroll: true });
  }

  const rules = policies(tournament.plan, (await wordsFor(tournament.plan.ruleset)).say("name"));
  await refresh();
  body.classList.add("event-page");
  redraw(
    body,
    h("div", { class: "row spread" }, status, buttons),
    h(
      "div",
      { class: "columns" },
      h("div", { class: "stack" }, mine, pairing.element, round, recruiter?.element, rules),
      entrants,
    ),
  );
  while (!signal.aborted) {
    await sleep(POLL_MS, signal);
    await refresh().catch((error) => {
      // A hall full of players may share one address, and the next poll is not far off.
      if (!isRefusal(error, "rate_limited", "unauthenticated")) throw error;
    });
  }
}
