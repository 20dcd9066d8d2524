// What a teacher can do about one pupil.

import { drawCard } from "../../../components/cards/card.js";
import { ask } from "../../../components/dialogs.js";
import { post, put, remove } from "../../../core/api.js";
import { field, h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { namesApart } from "../../../core/namesakes.js";

/** @typedef {(group: import("api").Class, pupil: import("api").Pupil) => Promise<unknown>} PupilDialog */

/** @type {PupilDialog} */
export function correct(group, pupil) {
  const name = h("input", { required: true, maxlength: 100, autocomplete: "off", value: pupil.name });
  const number = h("input", { maxlength: 40, autocomplete: "off", value: pupil.number });
  const fields = [field(t("Name", "姓名"), name), field(t("Number", "学号"), number, t("Optional.", "可以不填。"))];
  return ask(t("Correct the name or number", "修改姓名或学号"), fields, t("Save", "保存"), () =>
    put(`classes/${group.id}/pupils/${pupil.id}`, { name: name.value, number: number.value }),
  );
}

/** @type {PupilDialog} */
export async function replaceCard(group, { id }) {
  const name = namesApart(group.pupils)(id);
  const warning = t(
    `${name}'s printed card will stop working, and every device that used it will be signed out, even in the middle of a game.`,
    `${name}手里的登录卡将作废，用它登录的设备都会退出，即使正在对局。`,
  );
  const question = t(`Replace the card of ${name}?`, `要给${name}换卡吗？`);
  if (!(await ask(question, h("p", {}, warning), t("Replace it", "换卡")))) return undefined;
  const card = await drawCard(group.name, await post(`classes/${group.id}/pupils/${id}/card`));
  const effect = t(
    "The old card has stopped working, and every device that used it is signed out.",
    "旧卡已经作废，用它登录的设备都已退出。",
  );
  const title = t(`A new card for ${name}`, `${name}的新登录卡`);
  const printing = h("a", { href: `#/class/${group.id}/cards?pupil=${id}` }, t("Print this card", "打印这张卡"));
  return ask(title, [card, h("p", {}, effect, " ", printing)]);
}

/** @type {PupilDialog} */
export function erase(group, { id }) {
  const name = namesApart(group.pupils)(id);
  const going = t(
    "Their name, number, alias, card and progress go, with every comment on their games. Class games that they have not finished end with no result, for their partners too.",
    "这名学生的姓名、学号、昵称、登录卡、学情和所有评语都会删除，尚未下完的课堂对局会中止，对手也不计胜负。",
  );
  const staying = t(
    "Finished games stay, without their name. This cannot be undone.",
    "已结束的对局会保留，但不再显示名字。此操作无法撤销。",
  );
  return ask(
    t(`Erase ${name}?`, `要删除${name}吗？`),
    [h("p", {}, going), h("p", {}, staying)],
    t("Erase", "删除"),
    () => remove(`classes/${group.id}/pupils/${id}`),
  );
}
