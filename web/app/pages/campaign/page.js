// The campaign: its map, the level in hand, and the cards unlocked so far.

import { action, signUp } from "../../components/dialogs.js";
import { get, post } from "../../core/api.js";
import { field, h, redraw, useStyles } from "../../core/dom.js";
import { isRefusal } from "../../core/errors.js";
import { levelName, t } from "../../core/i18n.js";
import { me, sessionChanges } from "../../core/session.js";
import { setTitle } from "../../core/title.js";
import { wordsFor } from "../../core/words.js";
import { CAMPAIGN } from "../../tables/presentation.js";
import { allLevels, lessonOf } from "./levels.js";
import { campaignMap, standing } from "./map.js";

useStyles(import.meta.url, "./page.css");

/** Loaded before anything is drawn. @type {Awaited<ReturnType<typeof CAMPAIGN.loadCardGuide>>["cardGuide"]} */
let cardGuide;
/** @type {Awaited<ReturnType<typeof CAMPAIGN.loadGeneralGuide>>["generalGuide"]} */
let generalGuide;

/**
 * @typedef {import("api").CampaignLevel} Level
 * @typedef {import("../../core/words.js").Words} Words
 */

/** @param {import("../../routes.js").Page} page */
export default async function campaignPage({ root, signal }) {
  [{ cardGuide }, { generalGuide }] = await Promise.all([CAMPAIGN.loadCardGuide(), CAMPAIGN.loadGeneralGuide()]);
  setTitle(t("Campaign", "闯关"));
  root.className = "campaign";
  const words = await wordsFor(CAMPAIGN.ruleset);
  const load = async () => showCampaign(root, await get("campaign", {}, signal), words);
  const askName = () => me() || showWelcome(root, words, load);
  sessionChanges.addEventListener("change", askName, { signal });
  try {
    await (me() ? load() : askName());
  } catch (error) {
    if (!isRefusal(error, "unauthenticated")) throw error;
  }
}

/** @param {Words} words @param {import("../../core/dom.js").Child} progress */
function heading(words, progress) {
  const game = words.say("name");
  return h("header", {}, h("h1", {}, t(`${game} campaign`, `${game}闯关`)), h("p", { class: "soft" }, progress));
}

/** @param {HTMLElement} root @param {Words} words @param {() => Promise<void>} load */
function showWelcome(root, words, load) {
  const name = h("input", { required: true, maxlength: 100, autocomplete: "nickname" });
  const onsubmit = action(async () => {
    if (!me()) await signUp(name.value);
    await load();
  });
  redraw(
    root,
    heading(
      words,
      t(
        "Eight duels, each with a few more cards than the last. Then the packs, and playing in teams.",
        "八场对决，每一关多学几张牌；之后是扩展包和组队模式。",
      ),
    ),
    h(
      "form",
      { class: "panel stack", onsubmit },
      h("h2", {}, t("Who goes there?", "来将通名！")),
      field(t("Your name", "你的名字"), name, t("A name is all you need.", "有个名字就能玩。")),
      h("button", { class: "button primary", key: "go" }, t("Set out", "出发")),
      h("a", { href: "#/account" }, t("I already have an account", "我已经有账号")),
    ),
    campaignMap([]),
  );
}

/** @param {HTMLElement} root @param {import("api").Campaign} campaign @param {Words} words */
function showCampaign(root, campaign, words) {
  const open = allLevels(campaign).filter((level) => level.open);
  const chapters = [
    { name: t("Standard", "标准版"), levels: campaign.levels },
    { name: t("Packs and teams", "扩展包与组队"), levels: campaign.pack_levels },
  ];
  const keys = open.flatMap((level) => level.adds);
  const unlocked = h(
    "details",
    { class: "panel unlocked" },
    h("summary", {}, t(`Cards unlocked so far: ${keys.length}`, `已解锁的牌：${keys.length} 种`)),
    cardGuide(keys, words),
  );
  /** @param {Level} chosen */
  function draw(chosen) {
    /** @param {{name: string, levels: Level[]}} chapter */
    const tab = ({ name, levels }) => {
      const onclick = () => draw(levels.findLast((level) => level.open) ?? levels[0]);
      return h(
        "button",
        { class: "button small", key: name, "aria-pressed": String(levels.includes(chosen)), onclick },
        name,
      );
    };
    const header = heading(words, progress(campaign, chosen));
    header.append(h("div", { class: "row chapters" }, chapters.map(tab)));
    const chapter = chapters.find(({ levels }) => levels.includes(chosen)) ?? chapters[0];
    redraw(root, header, campaignMap(chapter.levels, chosen, choose), briefing(chosen, words), unlocked);
  }
  /** @param {Level} level */
  const choose = (level) => {
    draw(level);
    // On a phone the briefing is under the map.
    root.querySelector(".briefing .lead")?.scrollIntoView({ block: "nearest" });
  };
  draw(open[open.length - 1]);
}

/** @param {import("api").Campaign} campaign @param {Level} chosen */
function progress({ levels, pack_levels, completed, packs_completed }, chosen) {
  const onward = h(
    "a",
    { href: `#/new?ruleset=${CAMPAIGN.ruleset}&mode=identity` },
    t("Now try a full table, with secret roles.", "去试试多人身份局吧。"),
  );
  if (packs_completed) return [t("★ You have won every level. ", "★ 恭喜，全部通关！"), onward];
  if (!completed && pack_levels.includes(chosen))
    return t(
      `These open when you have won level ${levels.length}.`,
      `通过第 ${levels.length} 关后，即可解锁这些关卡。`,
    );
  const chapter = completed ? pack_levels : levels;
  const won = chapter.filter((level) => level.won).length;
  return completed
    ? t(
        `★ You have completed the Standard game. Of the packs' ${chapter.length} levels, you have won ${won}.`,
        `★ 标准版已全部通关！扩展关卡已通过 ${won} / ${chapter.length} 关。`,
      )
    : t(
        `${won} of ${chapter.length} won. Each win opens the next.`,
        `已通过 ${won} / ${chapter.length} 关。赢下一关，就能解锁下一关。`,
      );
}

/** @param {Level} level */
function company({ opponent, team_mates }) {
  const theirs = levelName(opponent);
  if (!team_mates) return t(`Opponent: ${theirs} bot`, `对手：电脑（${theirs}）`);
  const ours = levelName(team_mates);
  return t(`Bots on your side: ${ours}. Against you: ${theirs}.`, `队友：电脑（${ours}）；对手：电脑（${theirs}）`);
}

/** @param {Level} level @param {Words} words */
function briefing(level, words) {
  const { level: number, title, adds, new_generals } = level;
  return h(
    "section",
    { class: "panel stack briefing" },
    h(
      "div",
      { class: "stack lead" },
      h(
        "div",
        { class: "row spread" },
        h("h2", {}, t(`Level ${number}: ${title}`, `第 ${number} 关：${title}`)),
        h("span", { class: level.open && !level.won ? "badge lit" : "badge" }, standing(level)),
      ),
      h("p", {}, lessonOf(level, words)),
      h("div", { class: "row spread" }, h("p", { class: "soft" }, company(level)), wayIn(level)),
    ),
    adds.length > 0 && [h("h3", {}, t("New cards", "本关新牌")), cardGuide(adds, words)],
    new_generals.length > 0 && [h("h3", {}, t("New generals", "本关新武将")), generalGuide(new_generals, words)],
    level.generals &&
      h(
        "a",
        { href: `#/rules/${CAMPAIGN.ruleset}` },
        t("Every general and mode is in the rules", "规则页有全部武将和模式的说明"),
      ),
  );
}

/** @param {Level} level */
function wayIn({ level, open, won, attempts, unfinished_game }) {
  if (!open) return h("strong", {}, t(`Win level ${level - 1} to open it.`, `通过第 ${level - 1} 关后解锁。`));
  const look = { class: "button primary", key: "go" };
  if (unfinished_game) return h("a", { ...look, href: `#/game/${unfinished_game}` }, t("Continue", "继续对局"));
  const onclick = action(async () => {
    const game = await post(`campaign/${level}/games`);
    location.hash = `/game/${game.id}`;
  });
  const again = won ? t("Play again", "再玩一次") : t("Try again", "再次挑战");
  return h("button", { ...look, onclick }, attempts ? again : t("Start the level", "开始挑战"));
}
