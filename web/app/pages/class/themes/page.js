// What to teach next: the class's costliest kinds of mistake, and the puzzles that were set from them.

import { getAll } from "../../../core/api.js";
import { h, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { namesApart } from "../../../core/namesakes.js";
import { patch } from "../../../core/patch.js";
import { poll } from "../../../core/poll.js";
import { rulesets } from "../../../core/words.js";
import { classFrame } from "../frame.js";
import { folded } from "./folding.js";
import { setPuzzles } from "./set-puzzles.js";
import { themeCard } from "./theme-card.js";
import { pendingNote, themesOf } from "./themes.js";

useStyles(import.meta.url, "./page.css");

const POLL_MS = 4000;
const THEMES_SHOWN = 4;

/** @param {import("../../../routes.js").Page} page */
export default async function themesPage(page) {
  const [frame, games] = await Promise.all([classFrame(page, "themes"), rulesets()]);
  if (!frame) return;
  const { group, path, body } = frame;
  const nameOf = namesApart(group.pupils);
  const namesOf = (/** @type {string[]} */ ids) => ids.flatMap((id) => nameOf(id) ?? []).join(t(", ", "、"));
  const gameName = (/** @type {string} */ ruleset) => games.find(({ id }) => id === ruleset)?.name ?? ruleset;

  /** @param {import("../../../core/poll.js").Run} run */
  async function load({ signal, refresh }) {
    const [{ themes, pending }, puzzles, assignments] = await Promise.all([
      themesOf(group.id, {}, signal),
      getAll(`${path}/puzzles`, {}, signal),
      getAll(`${path}/assignments`, {}, signal),
    ]);
    const context = { group, namesOf, gameName, puzzles, signal: page.signal, refresh };
    const cards = themes.map((theme) => themeCard(theme, context));
    const order = t("The kinds of mistake that cost this class most come first.", "让全班损失最大的失误类型排在前面。");
    patch(
      body,
      lessonNotice(group.id, assignments),
      h(
        "section",
        { class: "stack", key: "themes" },
        h("div", {}, h("h2", {}, t("What to teach next", "接下来讲什么")), h("p", { class: "soft small" }, order)),
        h("p", { class: "soft", role: "status" }, pending > 0 && pendingNote(pending)),
        cards.length ? folded(cards, THEMES_SHOWN) : !pending && nothingYet(group.id),
      ),
      h("section", { class: "stack", key: "puzzles" }, setPuzzles(context)),
    );
  }
  body.classList.add("class-themes");
  await poll(load, { signal: page.signal, intervalMs: POLL_MS })();
}

/** @param {string} id @param {import("api").Assignment[]} assignments */
function lessonNotice(id, assignments) {
  const open = assignments.reduce((sum, { unfinished }) => sum + unfinished, 0);
  const text = t(`${open === 1 ? "1 game is" : `${open} games are`} still in play.`, `还有 ${open} 局正在进行。`);
  return open > 0 && h("p", { class: "notice row spread", key: "lesson" }, text, toLesson(id));
}

/** @param {string} id */
const toLesson = (id) =>
  h("a", { class: "button small primary", href: `#/class/${id}/lesson` }, t("Go to the lesson", "去上课"));

/** @param {string} id */
function nothingYet(id) {
  const text = t(
    "No clear mistakes yet. As games end, the pupils' mistakes are sorted here by kind.",
    "还没有发现明显失误。对局结束后，学生的失误会按类型汇总在这里。",
  );
  return h("p", { class: "panel row spread", key: "nothing" }, text, toLesson(id));
}
