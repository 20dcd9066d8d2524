// A tournament's Event tab, for visitors, entrants and organisers alike.

import { action } from "../../../components/dialogs.js";
import { getAll } from "../../../core/api.js";
import { h, redraw, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { me } from "../../../core/session.js";
import { wordsFor } from "../../../core/words.js";
import { refreshNews } from "../../../news/bar.js";
import { followTournament, isOrganising, reloadPage } from "../follow.js";
import { tournamentFrame } from "../frame.js";
import { announcements } from "./announcements.js";
import { EntrantList } from "./entrants.js";
import { invitation, inviteFor } from "./invitation.js";
import { MyKey } from "./my-key.js";
import { myPart } from "./my-part.js";
import { organisers, organisersInvitation } from "./organisers.js";
import { Pairing, canPair } from "./pairing.js";
import { passwordAdvice } from "./password-advice.js";
import { policies } from "./policies.js";
import { myPrograms } from "./programs.js";
import { protests } from "./protests.js";
import { recruiting } from "./recruiting.js";
import { RoundGames } from "./round-games.js";
import { Rounds } from "./rounds.js";
import { controls, graceLeftMs, headline, outlook } from "./status.js";
import { TeamList } from "./teams.js";
import { View } from "./view.js";

useStyles(import.meta.url, "./page.css");

/** A longer one overflows, and fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** An empty part is hidden. @param {HTMLElement} part @param {import("../../../core/dom.js").Child} content */
function update(part, content) {
  patch(part, content);
  part.hidden = !part.hasChildNodes();
}

/** @param {string} name */
const panel = (name) => h("section", { class: `panel stack ${name}` });

/** @param {import("../../../routes.js").Page} page */
export default async function eventPage(page) {
  const { signal, query } = page;
  const { tournament: first, body, retitle } = await tournamentFrame(page, "event");
  const invite = inviteFor(first.id, query);
  const games = new RoundGames(draw, signal);
  const rounds = new Rounds(draw);
  const entrants = new EntrantList(draw);
  const teams = new TeamList(draw);
  const myKey = new MyKey(draw);
  let view = new View(first, games, () => refresh());
  const pairing = new Pairing(view, signal);
  const advice = passwordAdvice(signal);
  const [words, programs, recruiter] = await Promise.all([
    wordsFor(first.plan.ruleset),
    me() ? getAll("programs", {}, signal).catch(() => []) : [],
    view.organising && view.takesEntries ? recruiting(view, signal) : undefined,
  ]);
  const parts = {
    status: h("h2", { tabindex: -1, "aria-live": "polite" }),
    buttons: h("div", { class: "row" }),
    outlook: h("p", { class: "outlook" }),
    job: panel("my-part"),
    mine: panel("my-part"),
    programs: panel("programs"),
    announcements: panel("announcements"),
    protests: panel("protests"),
    round: panel("round"),
    policies: panel("policies"),
    teams: panel("teams"),
    entrants: panel("entrants"),
    organisers: panel("organisers"),
  };

  /** No message comes when the time for latecomers runs out with nobody late. @type {number | undefined} */
  let graceTimer;

  function draw() {
    if (signal.aborted) return;
    clearTimeout(graceTimer);
    if (graceLeftMs(view)) graceTimer = setTimeout(draw, Math.min(graceLeftMs(view), LONGEST_TIMER_MS));
    const hadFocus = body.contains(document.activeElement);
    update(parts.status, headline(view));
    update(parts.buttons, controls(view, canPair(view) && pairButton(view, pairing)));
    update(parts.outlook, outlook(view));
    update(parts.job, organisersInvitation(view));
    myKey.keepUp(view);
    const { mine } = view;
    update(
      parts.mine,
      mine ? [...myPart(view, mine), myKey.draw(view, mine)] : invitation(view, invite, programs, myKey.obstacle),
    );
    update(parts.programs, myPrograms(view, programs, invite));
    update(parts.announcements, announcements(view));
    update(parts.protests, protests(view));
    update(parts.round, rounds.draw({ view, games, words }));
    update(parts.policies, policies(view, words));
    update(parts.teams, teams.draw(view));
    update(parts.entrants, entrants.draw(view));
    update(parts.organisers, organisers(view));
    for (const part of [pairing, advice, recruiter]) part?.show(view);
    games.keepUp(view, rounds.shown(view));
    // A button that has done its work takes the focus with it.
    const focused = document.activeElement;
    const hasLostFocus = hadFocus && (focused === document.body || focused?.closest("[hidden]"));
    if (hasLostFocus) parts.status.focus({ preventScroll: true });
  }

  const wasOrganising = view.organising;
  const following = { signal, games: wasOrganising };
  /** @type {() => Promise<void>} */
  const refresh = followTournament(first, following, (tournament, live) => {
    // The page was set up for this game and this role.
    if (tournament.plan.ruleset !== first.plan.ruleset || isOrganising(tournament) !== wasOrganising)
      return reloadPage();
    retitle(tournament);
    games.setLive(live);
    const before = view.myTable();
    view = new View(tournament, games, () => refresh());
    // No notice says that a table has stopped waiting.
    if (before && !before.points && JSON.stringify(before) !== JSON.stringify(view.myTable())) refreshNews();
    draw();
  });

  const main = [
    parts.job,
    parts.mine,
    parts.programs,
    advice.element,
    parts.announcements,
    parts.protests,
    pairing.element,
    parts.round,
  ];
  body.classList.add("event-page");
  redraw(
    body,
    h("div", { class: "row spread" }, parts.status, parts.buttons),
    parts.outlook,
    h(
      "div",
      { class: "columns" },
      h("div", { class: "stack" }, main, recruiter?.element, parts.policies),
      h("div", { class: "stack" }, parts.teams, parts.entrants, parts.organisers),
    ),
  );
}

/** @param {View} view @param {Pairing} pairing */
function pairButton(view, pairing) {
  const next = view.tournament.rounds.length + 1;
  const onclick = action(() => pairing.open());
  return h("button", { class: "button primary", key: "pair", onclick }, t(`Pair round ${next}`, `编排第 ${next} 轮`));
}
