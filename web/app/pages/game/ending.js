// The end of a game: the result, whether its record holds, and what to do next.

import { action } from "../../components/dialogs.js";
import { getFile, post, queryString } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { explain } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { compareWithProof, join } from "../../core/proof.js";
import { me } from "../../core/session.js";

/** @param {import("./live-game.js").LiveGame} live @param {import("api").Outcome} outcome */
export function ending({ game, mine, words, path, link }, outcome) {
  const won = outcome.winners.some((seat) => mine.includes(seat));
  const level = !game.imported && game.campaign_level;
  const again = action(async () => {
    /** @type {import("api").Game} */
    const next = await post(level ? `campaign/${level}/games` : `${path}/rematch`);
    if (next.seats.some((seat) => seat.kind === "invited" && seat.player === me()?.id)) await join(next);
    location.hash = `/game/${next.id}`;
  });
  const check = h(
    "div",
    { class: "small record-check" },
    h("p", { class: "soft" }, t("Checking the record…", "正在核对记录……")),
  );
  checkRecord(game, link).then(
    (lines) => redraw(check, lines),
    (error) => redraw(check, h("p", { class: "soft" }, explain(error))),
  );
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
      h(
        "div",
        { class: "row" },
        h(
          "a",
          { class: "button primary", href: `#/replay/${game.id}${queryString({ link })}` },
          t("Review the game", "复盘"),
        ),
        mine.length > 0 && h("button", { class: "button", onclick: again }, t("Play again", "再来一局")),
        level &&
          h(
            "a",
            { class: "button", href: "#/campaign" },
            won ? t("On to the map", "继续闯关") : t("Back to the map", "返回地图"),
          ),
      ),
    ),
    check,
  );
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
      t("The dice were fixed before play", "随机种子在开局前已锁定"),
      t("The dice are not those promised", "随机种子与承诺的不符"),
    ],
    [
      agreement?.entropy,
      t("Your own randomness went into them", "其中混入了你的随机数"),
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
