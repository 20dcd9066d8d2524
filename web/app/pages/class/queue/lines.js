// The two lists of the review tab: games, and replies that await an answer.

import { meter } from "../../../components/meter.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { accuracyFigure } from "../../replay/figures.js";
import { resultOf, when } from "./work.js";

/** @param {import("api").AnalysisSummary | null} analysis */
function mistakes(analysis) {
  if (!analysis) return h("span", { class: "mistakes soft" }, t("Being analysed…", "正在分析……"));
  const { mistakes: count, accuracy } = analysis;
  if (!count) return h("span", { class: "mistakes soft" }, t("No clear mistake", "没有明显失误"));
  return h(
    "span",
    { class: "mistakes" },
    h("span", {}, t(count === 1 ? "1 mistake" : `${count} mistakes`, `${count} 次失误`)),
    meter((accuracy ?? 0) / 100),
    h("strong", {}, t(`Accuracy ${accuracyFigure(accuracy)}`, `准确度 ${accuracyFigure(accuracy)}`)),
  );
}

/** @param {import("./work.js").Work} work @param {string} href */
export function workLine(work, href) {
  return h(
    "li",
    { key: `line ${work.game} ${work.pupil}` },
    h(
      "a",
      { class: "work-line", key: `${work.game} ${work.pupil}`, href },
      h("strong", {}, work.name),
      h("span", { class: "assignment soft small" }, `${work.title} · ${when(work.updated_at)}`),
      h("span", { class: "badge" }, resultOf(work)),
      mistakes(work.analysis),
    ),
  );
}

/** The last word of each thread, where it is the pupil's. @param {import("api").Comment[]} comments Oldest first. */
export function unanswered(comments) {
  const lastWords = new Map(comments.map((it) => [it.reply_to ?? it.id, it]));
  return [...lastWords.values()].filter((it) => it.author === it.pupil);
}

/** @param {import("api").Comment} reply @param {string | undefined} author @param {string} href @param {EventListener} acknowledge */
export function replyLine(reply, author, href, acknowledge) {
  return h(
    "li",
    { class: "row", key: `line ${reply.id}` },
    h(
      "a",
      { key: reply.id, href },
      h("strong", {}, author ?? reply.author_name),
      h("span", { class: "soft small" }, ` · ${when(reply.created_at)}`),
      h("span", { class: "words" }, reply.text),
    ),
    h(
      "button",
      { class: "button small", key: `seen ${reply.id}`, onclick: acknowledge },
      t("Answer “Seen”", "回复“已阅”"),
    ),
  );
}
