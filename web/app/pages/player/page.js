// A player's profile, and my games against them.

import { action } from "../../components/dialogs.js";
import { programMark } from "../../components/program-mark.js";
import { isSheltered, safeModeNote, safetyButton } from "../../components/safety.js";
import { get } from "../../core/api.js";
import { h, redraw, useStyles } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { me } from "../../core/session.js";
import { setTitle } from "../../core/title.js";
import { rulesets } from "../../core/words.js";
import { gameLine } from "../home/game-line.js";
import { ratingsPanel } from "../leaders/ratings.js";

useStyles(import.meta.url, "./page.css");

const GAMES_AT_A_TIME = 20;

/** @typedef {import("api").PublicProfile} Profile @typedef {(ruleset: string) => string} Titles */

/** @param {import("../../routes.js").Page} page */
export default async function playerPage({ root, params: [id], signal }) {
  /** @type {[Profile, {id: string, name: string}[]]} */
  const [profile, offered] = await Promise.all([get(`players/${id === "me" ? me()?.id : id}`, {}, signal), rulesets()]);
  /** @type {Titles} */
  const titleOf = (ruleset) => offered.find((it) => it.id === ruleset)?.name ?? ruleset;
  const sheltered = await isSheltered(signal);
  const together = profile.id !== me()?.id && (await gamesTogether(profile, titleOf, signal));
  const name = profile.name ?? t("Unnamed player", "未公开名字的玩家");
  setTitle(name);
  root.className = "player-profile narrow stack";
  if (sheltered && profile.name === null) return redraw(root, h("h1", {}, name), safeModeNote());
  redraw(
    root,
    h("div", { class: "row" }, h("h1", {}, name), programMark(profile)),
    profile.id !== me()?.id && inviteButton(profile),
    ratingsPanel(profile, titleOf, !sheltered),
    results(profile, titleOf),
    together,
    h(
      "p",
      { class: "row spread" },
      !sheltered && h("a", { href: "#/players" }, t("Find a player", "查找玩家")),
      profile.id !== me()?.id && safetyButton(() => [{ kind: "player", id: profile.id, label: name }]),
    ),
  );
}

/** @param {Profile} profile */
const inviteButton = ({ id }) =>
  h("p", {}, h("a", { class: "button primary", href: `#/new?invite=${id}` }, t("Invite to a game", "邀请对局")));

const noneYet = () => h("p", { class: "soft" }, t("None yet.", "还没有。"));

/** @param {Profile} profile @param {Titles} titleOf */
function results(profile, titleOf) {
  const lines = profile.results.map(({ ruleset, won, drawn, lost }) =>
    h(
      "li",
      { class: "row spread" },
      h("strong", {}, titleOf(ruleset)),
      t(`${won} won, ${drawn} drawn, ${lost} lost`, `${won} 胜 ${drawn} 和 ${lost} 负`),
    ),
  );
  const counted = t("Practice, class and tournament games are not counted.", "不含练习局、班级对局和比赛对局。");
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("Results in public games", "公开对局的战绩")),
    lines.length ? h("ul", { class: "stack" }, lines) : noneYet(),
    h("p", { class: "soft small" }, counted),
  );
}

/** @param {Profile} opponent @param {Titles} titleOf @param {AbortSignal} signal */
async function gamesTogether(opponent, titleOf, signal) {
  const list = h("ul", { class: "stack" });
  const onclick = action(async () => (await addPage())[0]?.querySelector("a")?.focus());
  const more = h("button", { class: "button", onclick }, t("Show more", "显示更多"));
  /** @type {string | null} */
  let after = null;

  async function addPage() {
    /** @type {import("api").GamePage} */
    const page = await get("games", { opponent: opponent.id, limit: GAMES_AT_A_TIME, after }, signal);
    const lines = page.items.map((game) => gameLine(game, titleOf(game.ruleset)));
    list.append(...lines);
    after = page.next;
    more.hidden = after === null;
    return lines;
  }

  const hasAny = (await addPage()).length > 0;
  const title = t("Our games", "我们的对局");
  return h("section", { class: "stack", "aria-label": title }, h("h2", {}, title), hasAny ? [list, more] : noneYet());
}
