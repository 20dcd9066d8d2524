// Finding a game, and opening it through either side's eyes.

import { queryString } from "../../../core/api.js";
import { field, h } from "../../../core/dom.js";
import { groupBy } from "../../../core/group-by.js";
import { language, t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { score } from "../standings/points.js";
import { nthGame, placeOf } from "../wording.js";
import { replayAddress, scroller, section } from "./case.js";

/** A league has thousands of games. */
const SHOWN_AT_ONCE = 200;

/** @param {import("./case.js").Case} event @param {URLSearchParams} query */
export function finderSection(event, query) {
  const { tournament, nameOf, words } = event;
  const games = [...event.games.values()];
  const tables = groupBy(games, placeOf);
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

  function show(most = SHOWN_AT_ONCE) {
    const found = games.filter(
      (game) =>
        (!player.value || game.entrants.includes(player.value)) &&
        (!round.value || game.round === Number(round.value)) &&
        (!ending.value || game.outcome?.reason === ending.value),
    );
    count.textContent = t(`Games found: ${found.length}`, `找到 ${found.length} 局`);
    const lines = found.slice(0, most).map((game) => gameLine(game, tables.get(placeOf(game)) ?? [], event));
    const onclick = () => show(most + SHOWN_AT_ONCE);
    const more = h("button", { class: "button small", key: "more", onclick }, t("Show more", "显示更多"));
    patch(list, lines, found.length > most && h("li", { key: "more" }, more));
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

/** @typedef {import("api").TournamentGame} Game */

/** @param {Game} game @param {import("../../../core/words.js").Words} words */
function stateOf({ outcome, played, damaged, replaced }, words) {
  if (damaged) return t("damaged, and cannot be read", "记录损坏，无法读取");
  if (!outcome) return t("not over yet", "尚未结束");
  if (replaced) return t("called off, and those who came played on", "已取消，到场选手另开一局");
  return played ? words.say(`reason.${outcome.reason}`) : t("not played", "没有进行");
}

/** @param {Game} game @param {Game[]} atItsTable @param {import("./case.js").Case} event */
function gameLine(game, atItsTable, { nameOf, words }) {
  const { id, outcome, points, corrected, played, damaged, kind, replaced } = game;
  const hasReplay = outcome && played && !damaged;
  const givesPoints = kind !== "play_off" && !replaced;
  const players = game.entrants.map((entrant, seat) => {
    const name = nameOf(entrant);
    const label = t(`As ${name} saw it`, `${name}的视角`);
    const who = hasReplay ? h("a", { href: replayAddress(id, { as: seat, at: 0 }), "aria-label": label }, name) : name;
    const badge = givesPoints
      ? points && score(points[seat])
      : played && outcome?.winners.includes(seat) && t("Won", "胜");
    return h("span", {}, who, badge && [" ", h("span", { class: "badge" }, badge)]);
  });
  const replay = h("a", { class: "button small", href: replayAddress(id, { as: "all", at: 0 }) }, t("Replay", "复盘"));
  const watch = h("a", { class: "button small", href: `#/game/${id}?look` }, t("Watch", "观战"));
  return h(
    "li",
    { key: id },
    h("span", { class: "soft small" }, placeOf(game), h("div", {}, nthGame(game, atItsTable))),
    h("span", { class: "players" }, players),
    h(
      "span",
      { class: "row small" },
      stateOf(game, words),
      corrected && h("span", { class: "badge lit" }, t("Corrected", "已更正")),
    ),
    hasReplay && replay,
    !outcome && !damaged && watch,
  );
}
