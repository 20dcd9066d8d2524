// A ranked list, such as the standings, which may be a thousand long. Only its top is read until more is asked for.

import { action } from "../../components/dialogs.js";
import { get, getAll } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { me } from "../../core/session.js";
import { followTournament } from "./follow.js";
import { rereading, versionOf } from "./results.js";

const FIRST_SHOWN = 100;

/** @param {import("api").Tournament} tournament */
export const myEntrant = ({ entrants }) => entrants.find(({ player }) => player && player === me()?.id);

/**
 * Calls `show` whenever the list or the tournament has changed.
 * @template {{entrant: string}} Item
 * @param {import("api").Tournament} first @param {string} path The list's. @param {AbortSignal} signal
 * @param {(tournament: import("api").Tournament, items: Item[], more: HTMLElement | false) => void} show The viewer's
 *   own line comes last if it is not among the top. `more` is the button that shows the rest.
 */
export function followListing(first, path, signal, show) {
  let tournament = first;
  let wantsAll = false;
  let isCut = false;

  async function readTop() {
    /** @type {{items: Item[], next: unknown}} */
    const top = await get(path, { limit: FIRST_SHOWN }, signal);
    isCut = top.next !== null;
    const mine = myEntrant(tournament)?.id;
    if (!isCut || !mine || top.items.some(({ entrant }) => entrant === mine)) return top.items;
    return [...top.items, ...(await get(path, { entrant: mine }, signal)).items];
  }

  async function read() {
    // Taken before the list, so that no heading says "Final" over results that are not.
    const before = tournament;
    const isAll = wantsAll;
    const items = isAll ? await getAll(path, {}, signal) : await readTop();
    const count = before.entrants.length;
    const onclick = action(() => {
      wantsAll = true;
      return reader.now();
    });
    const more = h("button", { class: "button", key: "all", onclick }, t(`Show all ${count}`, `显示全部 ${count} 人`));
    show(before, items, isCut && !isAll && more);
  }

  const reader = rereading(read, signal);
  followTournament(first, { signal }, (latest) => {
    tournament = latest;
    reader.note(versionOf(latest));
  });
}
