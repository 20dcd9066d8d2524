// Entering by the entry link.

import { action, ask, ensurePlayer } from "../../../components/dialogs.js";
import { post } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { Mistake, isRefusal } from "../../../core/errors.js";
import { t } from "../../../core/i18n.js";
import { likeness } from "../../../core/namesakes.js";
import { me } from "../../../core/session.js";
import { recallInTab, rememberInTab } from "../../../core/storage.js";
import { ownEntry } from "../entrant-key.js";
import { detailFields, readDetails } from "./details.js";
import { cannotSign } from "./my-key.js";

/** @typedef {import("./view.js").View} View */

/** The link's invitation outlasts a look at another tab, and a reload. @param {string} id @param {URLSearchParams} query */
export function inviteFor(id, query) {
  if (query.get("invite")) rememberInTab(`invite.${id}`, query.get("invite"));
  return /** @type {string | null} */ (recallInTab(`invite.${id}`)) ?? undefined;
}

const closed = () => t("Entries have closed, but you can watch.", "报名已经截止，欢迎观战。");

/**
 * For somebody who has not entered.
 * @param {View} view @param {string | undefined} invite @param {import("./programs.js").Program[]} programs Their own.
 * @param {string | null} obstacle Why this browser cannot sign, if it would have to.
 */
export function invitation(view, invite, programs, obstacle) {
  const hasEnteredProgram = programs.some((program) => view.entrantPlayedBy(program.id));
  if (view.organising || (hasEnteredProgram && !(invite && view.takesEntries))) return undefined;
  if (!view.takesEntries) return invite && h("p", {}, closed());
  if (!invite) return waysIn();
  if (obstacle) return cannotSign(obstacle);
  const onsubmit = action(({ currentTarget }) => {
    const details = readDetails(/** @type {Element} */ (currentTarget));
    return enterMyself(view, { invite, ...details }).finally(() => void view.refresh());
  });
  const welcome = t(
    "You are invited. Anybody who follows the tournament will see your name.",
    "邀请你参赛。关注比赛的人都能看到你的名字。",
  );
  return h(
    "form",
    { class: "stack", onsubmit },
    h("p", {}, welcome),
    h(
      "details",
      { open: view.tournament.plan.seeding === "rating" },
      h("summary", {}, t("Rating and club (optional)", "等级分与单位（可不填）")),
      h("div", { class: "stack" }, detailFields({})),
    ),
    hasEnteredProgram
      ? h("button", { class: "button", key: "next" }, t("Enter myself as well", "我本人也参赛"))
      : h("button", { class: "button primary big", key: "next" }, t("Enter the tournament", "报名参赛")),
    !programs.length &&
      h(
        "p",
        { class: "soft small" },
        t("To enter a program instead, ", "如果参赛的是程序，请先"),
        h("a", { href: "#/programs" }, t("register it", "登记程序")),
        t(" and come back here.", "，再回到本页。"),
      ),
  );
}

function waysIn() {
  return h(
    "p",
    {},
    t(
      "To enter, ask an organiser for the entry link. If you have entered already, ",
      "报名请向组织者索取报名链接。如已报名，请",
    ),
    h("a", { href: "#/account" }, t("sign in", "登录账号")),
    t(" or ", "或"),
    h("a", { href: "#/card" }, t("use your card", "使用登录卡")),
    t(".", "。"),
  );
}

/** @param {View} view @param {object} fields */
async function enterMyself(view, fields) {
  if (!(await ensurePlayer())) return;
  const name = me()?.name ?? "";
  // The server tells namesakes apart by a number at the end.
  const isNamesake = (/** @type {import("api").Entrant} */ entrant) =>
    [entrant.name, entrant.name.replace(/\s*\(?#?\d+\)?$/, "")].some(
      (it) => likeness({ name: it }) === likeness({ name }),
    );
  if (view.tournament.entrants.some(isNamesake) && !(await confirmNamesake(name))) return;
  await enter(view, { ...(await ownEntry(view.tournament)), ...fields });
}

/** @param {View} view @param {object} entrant @returns {Promise<import("api").Entrant>} */
export async function enter(view, entrant) {
  try {
    return await post(`${view.path}/entrants`, entrant);
  } catch (error) {
    if (isRefusal(error, "not_now")) throw new Mistake(closed());
    if (view.organising || !isRefusal(error, "forbidden", "malformed_request")) throw error;
    throw new Mistake(
      t(
        "This entry link is incomplete or wrong. Ask an organiser for it again.",
        "报名链接不完整或有误，请向组织者重新索取。",
      ),
    );
  }
}

/** @param {string} name */
function confirmNamesake(name) {
  const advice = t(
    "If that is you, on another device or from the organiser's list, do not enter twice: your points would be split. Sign in with your password or your card, or ask an organiser for a new card.",
    "如果那就是你（在别的设备上报过名，或已在组织者的名单里），请不要重复报名，否则成绩会分散。请用密码或登录卡登录，或请组织者补发登录卡。",
  );
  const title = t(`Somebody called ${name} has entered already`, `已经有一位${name}报名了`);
  return ask(title, h("p", {}, advice), t("I am somebody else: enter", "我是另一个人，继续报名"));
}
