// The end of a game, or of my part in it: the result, and what to do next.

import { action } from "../../components/dialogs.js";
import { get, post, queryString } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { explainEnding, wordEnding } from "../../core/endings.js";
import { explain } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { patch } from "../../core/patch.js";
import { sit } from "../../core/proof.js";
import { requireSigning } from "../../core/signing/keys.js";
import { me } from "../../core/session.js";
import { allLevels } from "../campaign/levels.js";
import { ratingChange } from "../leaders/ratings.js";
import { opponentLinks } from "../player/links.js";
import { embargoNote, mustWait, whenLifted } from "../replay/embargo.js";
import { checkRecord } from "./record-check.js";
import { backToTournament } from "./tournament/lobby.js";
import { tournamentResult } from "./tournament/result.js";

/** @typedef {import("./live-game.js").LiveGame} LiveGame @typedef {import("./tournament/fixture.js").Fixture} Fixture */

/**
 * The headline and its sentence.
 * @param {import("api").Game} game @param {import("api").Position} position
 * @param {import("../../core/words.js").Words} words @param {Fixture | undefined} fixture
 */
export function result(game, position, words, fixture) {
  // A position does not say its ruleset, so the compiler cannot tell that it is this game's.
  const ended = /** @type {import("api").Game} */ ({ ...game, ...position });
  if (fixture) return tournamentResult(fixture, ended, words);
  const mine = game.seats.filter((seat) => seat.mine).map(({ seat }) => seat);
  const headline = wordEnding(position, mine)?.headline ?? t("Out of the game", "已出局");
  return h("div", {}, h("h2", { tabindex: -1 }, headline), h("p", {}, explainEnding(ended, words)));
}

/** For a game that is over, or whose rest is under embargo. @param {LiveGame} live */
export function ending(live) {
  const { game, position, words, link, page, fixture } = live;
  const onward = h("div", { class: "row" });
  const check = h("div", { class: "small record-check" });
  const note = (/** @type {string} */ text) => patch(check, h("p", { class: "soft" }, text));
  async function unveil() {
    if (mustWait(game)) {
      redraw(onward, backToClass(game), backToTournament(game, "button"));
      await whenLifted(game, link, page.signal, { fixture, onWait: () => note(embargoNote(game)) });
      return live.startAfresh();
    }
    if (game.tournament) redraw(onward, backToTournament(game, "button"), reviewLink(`#/replay/${game.id}`, "button"));
    else redraw(onward, game.class ? [classReview(live), backToClass(game)] : sequels(live));
    note(t("Checking the record…", "正在核对记录……"));
    redraw(check, await checkRecord(game, link));
  }
  async function showRating() {
    if (!game.rated || position.status !== "finished" || !live.mine.length) return;
    const change = await ratingChange(game, live.mine[0], page.signal);
    if (change) check.before(change);
  }
  async function showNextLevel() {
    const won = game.imported ? undefined : game.campaign_level;
    if (!won || wordEnding(position, live.mine)?.verdict !== "won") return;
    const levels = allLevels(await get("campaign", {}, page.signal));
    const next = levels.find(({ level, open }) => open && level === won + 1);
    if (!next) return;
    const { level, title } = next;
    check.before(h("p", {}, t(`Level ${level} is open: ${title}.`, `第 ${level} 关已解锁：${title}。`)));
  }
  Promise.all([unveil(), showRating(), showNextLevel()]).catch((error) => page.signal.aborted || note(explain(error)));
  return h(
    "section",
    { class: "panel stack ending", role: "status" },
    h("div", { class: "row spread" }, result(game, position, words, fixture), onward),
    check,
    opponentLinks(game),
  );
}

/** @param {string} href */
const reviewLink = (href, look = "button primary") => h("a", { class: look, href }, t("Review the game", "复盘"));

/** @param {import("api").Game} game */
export const backToClass = (game, look = "button") =>
  game.class &&
  h("a", { class: look, key: "class", href: `#/class/${game.class}` }, t("Back to the class", "返回班级"));

/** A pupil's own. A teacher gets that of any pupil at the table who is still in the class. @param {LiveGame} live */
function classReview({ game }) {
  const pupil = game.seats.find((seat) => seat.mine)?.player;
  return reviewLink(`#/class/${game.class}/review/${game.id}${pupil ? `/${pupil}` : ""}`);
}

/** @param {LiveGame} live */
function sequels({ game, position, mine, path, link }) {
  const won = wordEnding(position, mine)?.verdict === "won";
  const level = !game.imported && game.campaign_level;
  const onclick = action(async () => {
    if (game.signed) await requireSigning();
    /** @type {import("api").Game} */
    const next = await post(level ? `campaign/${level}/games` : `${path}/rematch`);
    if (next.seats.some((seat) => seat.kind === "invited" && seat.player === me()?.id)) await sit(next);
    location.hash = `/game/${next.id}`;
  });
  const goesOn = level && won;
  return [
    goesOn && h("a", { class: "button primary", href: "#/campaign" }, t("On to the map", "继续闯关")),
    reviewLink(`#/replay/${game.id}${queryString({ link })}`, goesOn ? "button" : undefined),
    mine.length > 0 && h("button", { class: "button", onclick }, t("Play again", "再来一局")),
    level && !won && h("a", { class: "button", href: "#/campaign" }, t("Back to the map", "返回地图")),
  ];
}
