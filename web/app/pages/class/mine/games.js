// A pupil's games: those to play now, and those to look back at.

import { emblem } from "../../../components/emblems.js";
import { h } from "../../../core/dom.js";
import { language, t } from "../../../core/i18n.js";
import { resultOf } from "../queue/work.js";

/** @typedef {import("api").WorkItem} WorkItem */

/** @param {string} title @param {import("../../../core/dom.js").Child} content */
export const section = (title, content) =>
  h("section", { class: "stack", key: title, "aria-label": title }, h("h2", {}, title), content);

/** @param {string} classId @param {{game: string, pupil: string}} work */
export const reviewOf = (classId, { game, pupil }) => `#/class/${classId}/review/${game}/${pupil}`;

export const embargoNote = () =>
  t("You can look back at it once everybody has finished.", "等全班都下完，就可以复盘了。");

/** @param {WorkItem[]} games Newest first. */
export function gamesToPlay([newest, ...others]) {
  const waiting = t(
    "Nothing to play yet. When your teacher starts a game, it appears here by itself.",
    "现在还没有对局。老师开局后，这里会自动出现。",
  );
  const lines = others.map((it) => line(it, standing(it), `#/game/${it.game}`, verb(it)));
  return section(t("Play now", "现在要下的"), [
    newest ? bigButton(newest) : h("p", { class: "waiting soft" }, waiting),
    others.length > 0 && h("ul", {}, lines),
  ]);
}

/** @param {string} classId @param {WorkItem[]} games Newest first. */
export function finishedGames(classId, games) {
  const lines = games.map((it) => {
    const date = new Date(it.updated_at).toLocaleDateString(language(), { dateStyle: "medium" });
    return it.embargoed || !it.outcome
      ? line(it, it.embargoed ? `${resultOf(it)} · ${embargoNote()}` : resultOf(it))
      : line(it, `${resultOf(it)} · ${date}`, reviewOf(classId, it), t("Look back", "复盘"));
  });
  return games.length > 0 && section(t("Finished games", "已经下完的"), h("ul", {}, lines));
}

/** @param {WorkItem} work */
function standing({ status, awaited, paused }) {
  if (paused) return t("Paused by your teacher", "老师已暂停");
  if (status === "waiting") return t("Timed. It starts when you open it.", "计时对局，打开后开始。");
  return awaited ? t("Your turn", "轮到你了") : t("In play", "进行中");
}

/** @param {WorkItem} work */
const verb = ({ paused }) => (paused ? t("Look", "查看") : t("Play", "进入"));

/** @param {WorkItem} work */
function bigButton(work) {
  return h(
    "a",
    { class: "newest", key: work.game, href: `#/game/${work.game}` },
    emblem(work.ruleset),
    h("div", {}, h("strong", {}, work.title), h("p", {}, standing(work))),
    h("span", { class: "go" }, verb(work), h("span", { "aria-hidden": "true" }, " →")),
  );
}

/** @param {WorkItem} work @param {string} note @param {string} [href] @param {string} [label] */
function line({ game, ruleset, title }, note, href, label) {
  const named = { key: game, "aria-label": t(`${label}: ${title}`, `${label}：${title}`) };
  return h(
    "li",
    { class: "work-line panel", key: `line ${game}` },
    emblem(ruleset),
    h("div", {}, h("strong", {}, title), h("p", { class: "soft small" }, note)),
    href && h("a", { class: "button", href, ...named }, label),
  );
}
