// Finding a game, and opening it through either side's eyes.

import { queryString } from "../../../core/api.js";
import { field, h, redraw } from "../../../core/dom.js";
import { language, t } from "../../../core/i18n.js";
import { score } from "../standings/points.js";
import { placeOf, replayAddress, scroller, section } from "./case.js";

/** @param {import("./case.js").Case} event @param {URLSearchParams} query */
export function finderSection(event, query) {
  const { tournament, nameOf, words } = event;
  const games = [...event.games.values()];
  const endings = new Set(games.flatMap(({ outcome }) => outcome?.reason ?? []));
  const players = tournament.entrants.map(({ id }) => [id, nameOf(id)]);
  players.sort(([, one], [, other]) => one.localeCompare(other, language(), { numeric: true }));
  const rounds = tournament.rounds.map(({ number }) => [String(number), t(`Round ${number}`, `第 ${number} 轮`)]);
  const reasons = [...endings].map((reason) => [reason, words.say(`reason.${reason}`)]);

  /** @param {string} name @param {string} any @param {string[][]} choices */
  function filter(name, any, choices) {
    const option = (/** @type {string[]} */ [value, label]) =>
      h("option", { value, selected: value === query.get(name) }, label);
    return h("select", { name, onchange: choose }, [["", any], ...choices].map(option));
  }
  const player = filter("player", t("Anybody", "所有选手"), players);
  const round = filter("round", t("Any round", "所有轮次"), rounds);
  const ending = filter("ending", t("Any ending", "不限"), reasons);
  const [count, list] = [h("p", { class: "soft small", role: "status" }), h("ul", { class: "lines" })];

  function show() {
    const found = games.filter(
      (game) =>
        (!player.value || game.entrants.includes(player.value)) &&
        (!round.value || game.round === Number(round.value)) &&
        (!ending.value || game.outcome?.reason === ending.value),
    );
    count.textContent = t(`Games found: ${found.length}`, `找到 ${found.length} 局`);
    redraw(
      list,
      found.map((game) => gameLine(game, event)),
    );
  }

  /** The search is kept in the address, so that it is still there on coming back from a replay. */
  function choose() {
    const chosen = Object.fromEntries([player, round, ending].map(({ name, value }) => [name, value || null]));
    history.replaceState(null, "", `#/tournament/${tournament.id}/audit${queryString(chosen)}`);
    show();
  }

  show();
  const hint = t(
    "Choose a name in a finished game to step through it with only what that player knew at the time.",
    "点击已结束对局中的选手，即可逐步查看该选手当时所知的局面。",
  );
  return section(
    "finder",
    t("Find a game", "查找对局"),
    h("p", { class: "soft" }, hint),
    h(
      "div",
      { class: "filters" },
      field(t("Player", "选手"), player),
      field(t("Round", "轮次"), round),
      field(t("Ending", "结束方式"), ending),
    ),
    count,
    scroller(t("Games found", "找到的对局"), list),
  );
}

/** @param {import("api").TournamentGame} game @param {import("./case.js").Case} event */
function gameLine(game, { nameOf, words }) {
  const { id, outcome, points, corrected } = game;
  const players = game.entrants.map((entrant, seat) => {
    const name = nameOf(entrant);
    const label = t(`As ${name} saw it`, `${name}的视角`);
    const who = outcome ? h("a", { href: replayAddress(id, { as: seat, at: 0 }), "aria-label": label }, name) : name;
    return h("span", {}, who, points && [" ", h("span", { class: "badge" }, score(points[seat]))]);
  });
  const [href, open] = outcome
    ? [replayAddress(id, { as: "all", at: 0 }), t("Replay", "复盘")]
    : [`#/game/${id}`, t("Watch", "观战")];
  return h(
    "li",
    {},
    h("span", { class: "soft small" }, placeOf(game)),
    h("span", { class: "players" }, players),
    h(
      "span",
      { class: "row small" },
      outcome ? words.say(`reason.${outcome.reason}`) : t("not over yet", "尚未结束"),
      corrected && h("span", { class: "badge lit" }, t("Corrected", "已更正")),
    ),
    h("a", { class: "button small", href }, open),
  );
}
