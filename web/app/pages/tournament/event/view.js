// One reading of a tournament, as each part of the Event tab sees it.

import { localName, t } from "../../../core/i18n.js";
import { me } from "../../../core/session.js";
import { hasSetRounds } from "../../tournaments/formats.js";
import { isOrganising } from "../follow.js";
import { listOf } from "../wording.js";

/**
 * @typedef {import("api").TournamentGame} Game
 * @typedef {import("api").RoundTable & {round: number, number: number}} Table
 */

const MOST_NAMED = 30;

export class View {
  #entrants;
  #games;

  /**
   * @param {import("api").Tournament} tournament
   * @param {import("./round-games.js").RoundGames} games
   * @param {() => Promise<void>} refresh Reads the tournament again, and redraws.
   */
  constructor(tournament, games, refresh) {
    const { id, status, entrants, rounds, plan } = tournament;
    const player = me()?.id;
    this.tournament = tournament;
    this.refresh = refresh;
    this.path = `tournaments/${id}`;
    this.organising = isOrganising(tournament);
    this.isChief = tournament.organiser === player;
    this.mine = entrants.find((entrant) => entrant.player === player);
    this.hasRoundsLeft = status === "entering" || rounds.length < tournament.total_rounds;
    this.takesEntries = status === "entering" || (this.hasRoundsLeft && hasSetRounds(plan.format));
    this.#entrants = new Map(entrants.map((entrant) => [entrant.id, entrant]));
    this.#games = games;
  }

  /** @param {string} id */
  entrant(id) {
    return this.#entrants.get(id);
  }

  /** @param {string} player */
  entrantPlayedBy(player) {
    return this.tournament.entrants.find((entrant) => entrant.player === player);
  }

  /** @param {string} entrant */
  name(entrant) {
    return localName(this.entrant(entrant)?.name ?? "");
  }

  /** @param {string[]} entrants */
  names(entrants) {
    return listOf(entrants.map((entrant) => this.name(entrant)));
  }

  /** As `names`, but a long list is cut short. @param {string[]} entrants */
  someNames(entrants) {
    const more = entrants.length - MOST_NAMED;
    return (
      this.names(entrants.slice(0, MOST_NAMED)) + (more > 0 ? t(` and ${more} more`, `等 ${entrants.length} 人`) : "")
    );
  }

  /** An organiser's, past or present. @param {string} player */
  organiserName(player) {
    const { organiser, organiser_name, co_organisers, people } = this.tournament;
    if (player === organiser) return localName(organiser_name);
    return localName([...co_organisers, ...people].find((it) => it.player === player)?.name ?? "");
  }

  /** By default, the latest round's. @returns {Table[]} */
  tables(round = this.tournament.rounds.length) {
    const tables = this.tournament.rounds[round - 1]?.tables ?? [];
    return tables.map((table, place) => ({ ...table, round, number: place + 1 }));
  }

  /** In the latest round. @param {string} entrant */
  tableOf(entrant) {
    return this.tables().find(({ entrants }) => entrants.includes(entrant));
  }

  myTable() {
    return this.mine && this.tableOf(this.mine.id);
  }

  /** Those that have been read so far. @param {Table} table */
  gamesAt(table) {
    return table.games.flatMap((id) => this.#games.get(id) ?? []);
  }
}

/** @param {Game} game */
export const awaitedIn = ({ entrants, waiting_for }) => waiting_for.map((seat) => entrants[seat]);

/** @param {Game} game */
export const isOpen = ({ status }) => status === "waiting" || status === "playing";

/** @param {number} number */
export const tableName = (number) => t(`Table ${number}`, `第 ${number} 桌`);

/** @param {number} count */
export const entrantCount = (count) => t(count === 1 ? "1 entrant" : `${count} entrants`, `${count} 名选手`);
