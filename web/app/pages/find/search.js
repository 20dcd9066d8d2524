// A search that is under way.

import { allowance } from "../../components/clock.js";
import { action, ask } from "../../components/dialogs.js";
import { levelChoice } from "../../components/level-choice.js";
import { optionTerms } from "../../components/option-terms.js";
import { post } from "../../core/api.js";
import { field, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/** @typedef {import("api").QueueState} State */

/**
 * @param {State} state @param {import("api").Ruleset[]} games
 * @param {import("../../core/words.js").Words[]} words One for each game.
 * @param {{stop: () => Promise<void>, show: (state: State) => void}} page
 */
export function searchPanel({ status, terms, bot_offered }, games, words, { stop, show }) {
  const place = games.findIndex(({ id }) => id === terms?.ruleset);
  const wanted = terms && [
    games[place]?.name,
    ...(place < 0 ? [] : optionTerms(terms, words[place], ["mode", "packs"])),
    t(`${terms.seats} players`, `${terms.seats} 人`),
    terms.clock ? allowance(terms.clock) : t("No clock", "不计时"),
    terms.rated && t("Rated", "积分局"),
  ];
  const situation =
    status === "confirming"
      ? t("Found. Checking that everybody is still here…", "已找到对手，正在确认大家都在线……")
      : t("Searching… Keep this page open.", "正在匹配……请不要离开本页。");
  const offer = t(
    "No table has filled yet. You can wait on, or play the computer.",
    "还没有凑齐人。可以继续等，也可以和电脑对局。",
  );
  const playBots = action(() => acceptBots(Boolean(terms?.rated), show));
  return h(
    "section",
    { class: "panel stack" },
    h("p", { class: "soft" }, wanted?.filter(Boolean).join(" · ")),
    h("div", { class: "stack", role: "status" }, h("strong", {}, situation), bot_offered && h("p", {}, offer)),
    h(
      "div",
      { class: "row" },
      h("button", { class: "button", key: "stop", onclick: action(stop) }, t("Stop searching", "取消匹配")),
      bot_offered &&
        h("button", { class: "button primary", key: "bots", onclick: playBots }, t("Play the computer", "和电脑对局")),
    ),
  );
}

/** @param {boolean} wasRated @param {(state: State) => void} show */
function acceptBots(wasRated, show) {
  const level = levelChoice();
  const content = [
    field(t("Level", "难度"), level),
    wasRated && h("p", {}, t("This game will not be rated.", "这一局不计积分。")),
  ];
  const accept = async () => show(await post("queue/bots", { level: level.value }));
  return ask(t("Play the computer", "和电脑对局"), content, t("Start the game", "开始对局"), accept);
}
