// Turning the step on screen into an exercise.

import { action, ask, toast } from "../../../components/dialogs.js";
import { get, post, queryString } from "../../../core/api.js";
import { field, h } from "../../../core/dom.js";
import { levelName, t } from "../../../core/i18n.js";

/** @typedef {import("./page.js").Review} Review */

const title = () => t("Set try again from here", "布置“从这里重来”");

/** A teacher's actions for the viewer. @param {Review} review @returns {typeof import("../../replay/actions.js").actions} */
export function tryAgainActions(review) {
  return (replay, place, { outcome }) => {
    async function retry() {
      const { seq, viewer } = replay.retryFrom(place);
      await replay.goTo(seq, viewer);
      await offer(review, seq);
    }
    const onclick = (!outcome || replay.retryFrom(place) !== place) && action(retry);
    return [h("button", { class: "button small", key: "again", "aria-disabled": String(!onclick), onclick }, title())];
  };
}

/** @param {Review} review @param {number} at */
async function offer({ group, work: { game, seat, pupil, name } }, at) {
  const lesson = `#/class/${group.id}/lesson`;
  if ((await get(`games/${game}`)).embargoed) return explainEmbargo(lesson);
  const levels = /** @type {const} */ (["easy", "normal", "hard"]);
  const bot = h(
    "select",
    {},
    levels.map((it) => h("option", { value: it, selected: it === "normal" }, levelName(it))),
  );
  const what = t(
    `A new game starts just after step ${at}, in ${name}'s seat, with any dice and cards to come drawn afresh.`,
    `从第 ${at} 步之后开始新的一局，坐${name}的位置，之后的骰子和牌都会重新随机。`,
  );
  const content = [
    h("p", {}, what),
    field(t("Bots take the other seats", "其余座位交给电脑"), bot),
    h(
      "a",
      { href: `${lesson}${queryString({ from: game, at, seat })}` },
      t("Set it for the class instead", "改为布置给全班"),
    ),
  ];
  // A title outlives a pupil's erasure, so it names nobody.
  const exercise = {
    kind: "exercise",
    title: t(`Try again from step ${at}`, `从第 ${at} 步重来`),
    from: { game, at },
    seat,
  };
  const assign = () => post(`classes/${group.id}/assignments`, { ...exercise, pupils: [pupil], bot: bot.value });
  if (await ask(title(), content, t(`Set it for ${name}`, `布置给${name}`), assign)) {
    toast(t(`It is in ${name}'s list of games.`, `已放进${name}的对局列表。`));
  }
}

/** @param {string} lesson */
function explainEmbargo(lesson) {
  const why = t(
    "Some pupils are still playing this deal, and a game made from it would give away its dice and cards. Wait for them, or close the exercise.",
    "还有学生在下这道题，用它出的新题会泄露骰子和牌序。请等他们下完，或者先结束这次作业。",
  );
  return ask(t("Not while the exercise is open", "作业结束后才能布置"), [
    h("p", {}, why),
    h("a", { href: lesson }, t("Go to the lesson", "前往上课页面")),
  ]);
}
