// A game: its lobby until play starts, and then its table.

import { getInHaste } from "../../core/api.js";
import { h, redraw, useStyles } from "../../core/dom.js";
import { setTitle } from "../../core/title.js";
import { wordsFor } from "../../core/words.js";
import { noteOpened } from "../../news/items.js";
import { tableFor } from "../../tables/presentation.js";
import { LiveGame } from "./live-game.js";
import { explainInvitation, lobby } from "./lobby.js";
import { SignedSeat } from "./signed/seat.js";
import { Fixture } from "./tournament/fixture.js";
import { tournamentPanel } from "./tournament/panel.js";

useStyles(import.meta.url, "./page.css");

/** @param {import("../../routes.js").Page} page */
export default async function gamePage(page) {
  const [invite, link] = [page.query.get("invite"), page.query.get("link")];
  /** @type {import("api").Game} */
  let game = await getInHaste(`games/${page.params[0]}`, { invite, link }, page.signal).catch(
    explainInvitation(invite),
  );
  if (game.class) noteOpened(game.id);
  const fixture = game.tournament ? new Fixture(game, page.signal) : undefined;
  const panel = fixture && tournamentPanel(fixture);
  const signed = game.signed && !game.imported ? new SignedSeat(game, page.signal) : undefined;
  if (!game.view) {
    const root = h("div");
    redraw(
      page.root,
      signed && h("div", { class: "narrow" }, signed.element),
      root,
      panel && h("div", { class: "narrow" }, panel),
    );
    game = await lobby({ ...page, root }, game, fixture, signed);
  }
  if (!game.view) return;
  const names = game.seats.map((seat) => seat.name);
  const source = { game, link, signal: page.signal };
  const [table, words] = await Promise.all([tableFor(source), wordsFor(game.ruleset, names)]);
  setTitle(words.say("name"));
  await new LiveGame(page, game, table, words, fixture, signed).run(panel);
}
