// One reading of a tournament, as each part of the Event tab sees it.

import { t } from "../../../core/i18n.js";
import { namesApart } from "../../../core/namesakes.js";
import { me } from "../../../core/session.js";
import { hasSetRounds } from "../../tournaments/formats.js";

/** @typedef {import("api").TournamentGame} Game */

export class View {
  #names;

  /**
   * @param {import("api").Tournament} tournament
   * @param {Game[]} games Those of the latest round, and of the round being looked at.
   * @param {() => Promise<void>} refresh Reads it all again, and redraws.
   */
  constructor(tournament, games, refresh) {
    const { id, status, entrants, rounds, plan } = tournament;
    const player = me()?.id;
    this.tournament = tournament;
    this.games = games;
    this.refresh = refresh;
    this.path = `tournaments/${id}`;
    this.organising = tournament.organiser === player;
    this.mine = entrants.find((entrant) => entrant.player === player);
    this.latestGames = games.filter(({ round }) => round === rounds.length);
    this.hasRoundsLeft = status === "entering" || rounds.length < tournament.total_rounds;
    this.takesEntries = status === "entering" || (this.hasRoundsLeft && hasSetRounds(plan.format));
    this.#names = namesApart(entrants);
  }

  /** @param {string} entrant */
  name(entrant) {
    return this.#names(entrant) ?? "";
  }

  /** @param {string[]} entrants */
  names(entrants) {
    return entrants.map((entrant) => this.name(entrant)).join(t(", ", "、"));
  }
}

/** @param {Game} game */
export const awaitedIn = ({ entrants, waiting_for }) => waiting_for.map((seat) => entrants[seat]);

/** @param {number} number */
export const roundName = (number) => t(`Round ${number}`, `第 ${number} 轮`);

/** @param {number} number */
export const tableName = (number) => t(`Table ${number}`, `第 ${number} 桌`);

/** @param {number} count */
export const entrantCount = (count) => t(count === 1 ? "1 entrant" : `${count} entrants`, `${count} 名选手`);
