// How often a theme came up, lesson by lesson.

import { meter } from "../../../components/meter.js";
import { h } from "../../../core/dom.js";
import { language, t } from "../../../core/i18n.js";

const LESSONS_SHOWN = 5;

/** A bar is the count for each game, since lessons differ in size. @param {import("./themes.js").Theme} theme */
export function trend(theme) {
  const lessons = theme.trend.slice(-LESSONS_SHOWN);
  const highest = Math.max(...lessons.map(({ count, games }) => count / games));
  const rows = lessons.map(({ lesson, title, at, games, count }) => {
    const day = new Date(at).toLocaleDateString(language(), { month: "short", day: "numeric" });
    return h(
      "li",
      { key: lesson },
      h("span", { class: "lesson-name", title }, `${day} · ${title}`),
      meter(highest ? count / games / highest : 0, "bad"),
      h("span", {}, t(`${count} in ${games} ${games === 1 ? "game" : "games"}`, `${games} 局 ${count} 次`)),
    );
  });
  const caption = t("Lesson by lesson, the latest last", "历次课的情况（最近的在最后）");
  return h("div", { class: "trend small" }, h("p", { class: "soft" }, caption), h("ol", {}, rows));
}
