// Marking a game as reviewed, and going on through the queue.

import { action } from "../../../components/dialogs.js";
import { post, queryString } from "../../../core/api.js";
import { h, redraw } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { queueOf, reviewRoute } from "../queue/work.js";

/** @param {import("./page.js").Review} review */
export const queueRoute = ({ group, filter }) => `#/class/${group.id}/review${queryString(filter)}`;

/** @param {import("./page.js").Review} review @param {import("./comments.js").Comments} comments */
export function marking(review, comments) {
  const { group, work, filter, signal } = review;
  /** @param {boolean} reviewed */
  const mark = (reviewed) => post(`classes/${group.id}/reviews`, { game: work.game, pupil: work.pupil, reviewed });
  const goOn = action(async () => {
    for (const composer of comments.unsent) await composer.send();
    await mark(true);
    const [following] = await queueOf(group.id, { ...filter, reviewed: false }, signal);
    location.hash = following ? reviewRoute(group.id, following, filter) : queueRoute(review);
  });
  const putBack = action(async () => {
    await mark(false);
    redraw(element, next);
    next.focus();
  });
  const next = h("button", { class: "button primary", onclick: goOn });
  /** Whatever is written goes with it, and the button says so. */
  function label() {
    const { unsent } = comments;
    if (unsent.some((it) => it !== comments.next?.composer)) patch(next, t("Send, next", "发送，下一份"));
    else
      patch(next, unsent.length ? t("Add comment, next", "添加评语，下一份") : t("Reviewed, next", "批改完，下一份"));
  }
  for (const type of ["input", "drawn"]) comments.element.addEventListener(type, label);
  label();
  const element = h(
    "div",
    { class: "row marking" },
    work.reviewed && h("button", { class: "button small", onclick: putBack }, t("Put back in the queue", "放回待批改")),
    next,
  );
  return element;
}
