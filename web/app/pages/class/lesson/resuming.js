// Resuming a class, without starting the clock of a pupil who is not there.

import { ask } from "../../../components/dialogs.js";
import { get, post } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { namesApart } from "../../../core/namesakes.js";

/** @param {string} path The class's. @param {import("api").ClassTable[]} tables */
export async function resumeClass(path, tables) {
  const timed = tables.filter(({ status, paused, timed }) => status === "playing" && paused && timed);
  /** @type {import("api").Pupil[]} */
  const pupils = timed.length ? (await get(path)).pupils : [];
  const away = pupils.filter(({ id, present }) => !present && timed.some((table) => seats(table, id)));
  if (!away.length) return post(`${path}/resume`);

  const nameOf = namesApart(pupils);
  const who = away.map(({ id }) => nameOf(id)).join(t(", ", "、"));
  const theirs = timed.filter((table) => away.some(({ id }) => seats(table, id))).map(({ game }) => game);
  const spare = h("input", { type: "checkbox", checked: true });
  const content = [
    h("p", {}, t(`Not here: ${who}. Their games have clocks.`, `未到：${who}。他们的对局设有计时。`)),
    h("label", { class: "check" }, spare, t("Keep those games frozen", "这些对局保持暂停")),
  ];
  return ask(t("Resume the games?", "要继续对局吗？"), content, t("Resume", "继续"), () =>
    post(`${path}/resume`, { except: spare.checked ? theirs : [] }),
  );
}

/** @param {import("api").ClassTable} table @param {string} id */
const seats = (table, id) => table.seats.some(({ pupil }) => pupil === id);
