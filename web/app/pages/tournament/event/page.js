// A tournament's Event tab, for visitors, entrants and the organiser alike.

import { action } from "../../../components/dialogs.js";
import { get, getAll } from "../../../core/api.js";
import { h, redraw, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { poll } from "../../../core/poll.js";
import { wordsFor } from "../../../core/words.js";
import { tournamentFrame } from "../frame.js";
import { entrantList } from "./entrants.js";
import { myPart } from "./my-part.js";
import { Pairing, canPair } from "./pairing.js";
import { policies } from "./policies.js";
import { recruiting } from "./recruiting.js";
import { roundTables } from "./rounds.js";
import { controls, headline } from "./status.js";
import { View } from "./view.js";

useStyles(import.meta.url, "./page.css");

const POLL_MS = 2000;
/** A hidden tab still polls, since its title tells an entrant that their game is ready. */
const HIDDEN_POLL_MS = 6000;

/** By tournament, so that a look at another tab does not lose the invitation. @type {Map<string, string>} */
const invites = new Map();

/** An empty part is hidden. @param {HTMLElement} part @param {import("../../../core/dom.js").Child} content */
function update(part, content) {
  patch(part, content);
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
  const first = new View(tournament, [], () => refresh());
  const pairing = new Pairing(first, signal);
  /** An earlier round that is being looked at. 0 follows the latest. */
  let lookingAt = 0;
  const recruiter = first.organising && first.takesEntries ? await recruiting(first, signal) : undefined;
  const intervalMs = () => (document.hidden ? HIDDEN_POLL_MS : POLL_MS);
  /** @type {import("../../../core/poll.js").Refresh} */
  const refresh = poll(load, { signal, intervalMs, whileHidden: true });

  /** @param {import("../../../core/poll.js").Run} run */
  async function load({ signal }) {
    /** @type {import("api").Tournament} */
    const fresh = await get(path, {}, signal);
    const latest = fresh.rounds.length;
    const shown = lookingAt || latest;
    const wanted = [...new Set([latest, shown])].filter(Boolean);
    const games = await Promise.all(wanted.map((round) => getAll(`${path}/games`, { round }, signal)));
    await draw(new View(fresh, games.flat(), refresh), shown, signal);
  }

  /** @param {View} view @param {number} shown @param {AbortSignal} signal */
  async function draw(view, shown, signal) {
    const hadFocus = body.contains(document.activeElement);
    const latest = view.tournament.rounds.length;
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
    await pairing.show(view, signal);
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
}
