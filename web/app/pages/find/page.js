// Finding an opponent through the queue.

import { ensurePlayer } from "../../components/dialogs.js";
import { isSheltered } from "../../components/safety.js";
import { get, getInHaste, post, remove } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { patch } from "../../core/patch.js";
import { poll } from "../../core/poll.js";
import { me } from "../../core/session.js";
import { setTitle } from "../../core/title.js";
import { rulesets, wordsFor } from "../../core/words.js";
import { searchForm } from "./form.js";
import { searchPanel } from "./search.js";

const POLL_MS = 1500;

/** @param {import("api").QueueState} state */
const isUnderWay = ({ status }) => status === "searching" || status === "confirming";

/** @param {import("../../routes.js").Page} page */
export default async function findPage({ root, query, signal }) {
  const title = t("Find an opponent", "匹配对手");
  /** @type {import("api").Ruleset[]} */
  const games = (await rulesets()).filter(({ max_seats }) => max_seats > 1);
  const words = await Promise.all(games.map(({ id }) => wordsFor(id)));
  const form = searchForm(games, words, query.get("ruleset"), start, !(await isSheltered(signal)));
  const panel = h("div");
  let isSearching = false;

  /** @param {import("api").NewSearch} wanted */
  async function start(wanted) {
    if (!(await ensurePlayer())) return;
    // The last search would else be taken for this one, if its game is still going on.
    await remove("queue");
    show(await post("queue", wanted));
  }

  async function stop() {
    await remove("queue");
    show(await get("queue"));
  }

  /** @param {import("api").QueueState} state */
  function show(state) {
    isSearching = isUnderWay(state);
    if (signal.aborted) return leaveUnlessRedrawn();
    if (state.status === "matched") return location.assign(`#/game/${state.game}`);
    form.hidden = isSearching;
    patch(panel, isSearching && searchPanel(state, games, words, { stop, show }));
  }

  function leaveUnlessRedrawn() {
    // If this fails, the search lapses by itself.
    if (isSearching && me() && !location.hash.startsWith("#/find")) remove("queue").catch(() => {});
  }

  /** @param {import("../../core/poll.js").Run} run */
  async function ask({ signal }) {
    const state = isSearching && (await getInHaste("queue", {}, signal));
    if (state && isSearching) show(state);
  }

  // It rests in a hidden tab, so no clock starts on somebody who is not looking.
  poll(ask, { signal, intervalMs: POLL_MS });
  signal.addEventListener("abort", leaveUnlessRedrawn);
  const earlier = me() && (await get("queue", {}, signal));
  setTitle(title);
  root.className = "narrow stack";
  redraw(root, h("h1", {}, title), form, panel);
  if (earlier && isUnderWay(earlier)) show(earlier);
}
