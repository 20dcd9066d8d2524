// The end of a game: the result, whether its record holds, and what to do next.

import { action } from "../../components/dialogs.js";
import { getFile, post, queryString } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { explain } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { patch } from "../../core/patch.js";
import { compareWithProof, join } from "../../core/proof.js";
import { me } from "../../core/session.js";
import { embargoNote, mustWait, whenLifted } from "../replay/embargo.js";
import { backToTournament } from "./tournament.js";

/** @typedef {import("./live-game.js").LiveGame} LiveGame */

/** @param {LiveGame} live @param {import("api").Outcome} outcome */
export function ending(live, outcome) {
  const { game, mine, words, link, page } = live;
  const onward = h("div", { class: "row" });
  const check = h("div", { class: "small record-check" });
  const note = (/** @type {string} */ text) => patch(check, h("p", { class: "soft" }, text));
  async function unveil() {
    if (mustWait(game)) {
      redraw(onward, backToClass(game));
      await whenLifted(game, link, page.signal, () => note(embargoNote()));
    }
    if (game.tournament)
      redraw(onward, backToTournament(game, "button primary"), reviewLink(`#/replay/${game.id}`, "button"));
    else redraw(onward, game.class ? [classReview(game), backToClass(game)] : sequels(live, outcome));
    note(t("Checking the record…", "正在核对记录……"));
    redraw(check, await checkRecord(game, link));
  }
  unveil().catch((error) => page.signal.aborted || note(explain(error)));
  return h(
    "section",
    { class: "panel stack ending", role: "status" },
    h(
      "div",
      { class: "row spread" },
      h(
        "div",
        {},
        h("h2", { tabindex: -1 }, headline(outcome, mine)),
        h("p", {}, words.happening({ type: "ended", ...outcome })),
      ),
      onward,
    ),
    check,
  );
}

/** @param {string} href */
const reviewLink = (href, look = "button primary") => h("a", { class: look, href }, t("Review the game", "复盘"));

/** @param {import("api").Game} game */
const backToClass = (game) =>
  game.class &&
  h("a", { class: "button", key: "class", href: `#/class/${game.class}` }, t("Back to the class", "返回班级"));

/** A pupil's own, and for a teacher the first pupil's. @param {import("api").Game} game */
function classReview(game) {
  const pupil = (game.seats.find((seat) => seat.mine) ?? game.seats.find((seat) => seat.player))?.player;
  return reviewLink(`#/class/${game.class}/review/${game.id}/${pupil}`);
}

/** @param {LiveGame} live @param {import("api").Outcome} outcome */
function sequels({ game, mine, path, link }, outcome) {
  const won = outcome.winners.some((seat) => mine.includes(seat));
  const level = !game.imported && game.campaign_level;
  const again = action(async () => {
    /** @type {import("api").Game} */
    const next = await post(level ? `campaign/${level}/games` : `${path}/rematch`);
    if (next.seats.some((seat) => seat.kind === "invited" && seat.player === me()?.id)) await join(next);
    location.hash = `/game/${next.id}`;
  });
  const toMap = won ? t("On to the map", "继续闯关") : t("Back to the map", "返回地图");
  return [
    reviewLink(`#/replay/${game.id}${queryString({ link })}`),
    mine.length > 0 && h("button", { class: "button", onclick: again }, t("Play again", "再来一局")),
    level && h("a", { class: "button", href: "#/campaign" }, toMap),
  ];
}

/** @param {import("api").Outcome} outcome @param {number[]} mine */
function headline({ draw, reason, winners }, mine) {
  if (draw) return t("A draw", "和局");
  if (mine.length !== 1 || reason === "idle") return t("Game over", "对局结束");
  return winners.includes(mine[0]) ? t("You won!", "你赢了！") : t("You lost", "你输了");
}

/** @param {import("api").Game} game @param {string | null} link */
async function checkRecord(game, link) {
  const file = await getFile(`games/${game.id}/replay`, { link });
  /** @type {import("api").Report} */
  const report = await post("replays/verify", file);
  const agreement = compareWithProof(JSON.parse(await file.text()));
  /** @type {[boolean | undefined, string, string][]} */
  const checks = [
    [report.sound, t("The record is sound", "记录完整无误"), t("The record is not sound", "记录未通过校验")],
    [
      agreement?.commitment,
      t("Any luck was fixed before play", "随机种子在开局前已锁定"),
      t("The luck is not what was promised", "随机种子与承诺的不符"),
    ],
    [
      agreement?.entropy,
      t("Your own randomness went into it", "其中混入了你的随机数"),
      t("Your own randomness was left out", "你的随机数没有被采用"),
    ],
    [
      agreement?.receipt,
      t("It matches your receipt", "与你的回执一致"),
      t("It contradicts your receipt", "与你的回执矛盾"),
    ],
  ];
  return h(
    "div",
    { class: "row" },
    checks.map(
      ([holds, yes, no]) =>
        holds !== undefined && h("span", { class: holds ? "good" : "bad" }, holds ? `✓ ${yes}` : `✗ ${no}`),
    ),
  );
}
