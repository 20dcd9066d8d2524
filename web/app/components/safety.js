// Reporting and blocking, for every page on which one meets a stranger.

import { get, post, put } from "../core/api.js";
import { field, h } from "../core/dom.js";
import { Mistake } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { me } from "../core/session.js";
import { action, ask, ensurePlayer, toast } from "./dialogs.js";

/**
 * @typedef {object} Concern Whom or what a report can be about.
 * @property {import("api").ReportKind} kind
 * @property {string} id
 * @property {string} label
 * @property {string | null} [link] The viewing link or the invite by which a game is seen.
 */

/** @returns {Record<import("api").ReportReason, string>} */
export const reasonNames = () => ({
  offensive_words: t("An offensive name or words", "名字或文字不当"),
  harassment: t("Harassment", "骚扰"),
  cheating: t("Cheating", "作弊"),
  spam: t("Spam", "垃圾信息"),
  other: t("Something else", "其他"),
});

/** Whether I am a pupil whose class is in safe mode. @param {AbortSignal} [signal] @returns {Promise<boolean>} */
export const isSheltered = async (signal) => Boolean(me() && (await get("players/me", {}, signal)).safe_mode);

/** In place of what safe mode keeps from a pupil. */
export const safeModeNote = () =>
  h(
    "p",
    { class: "panel" },
    t(
      "Your class is in safe mode, so you see and play only your classmates and teachers. ",
      "你的班级已开启安全模式，你只能看到本班的同学和老师，也只能和他们对局。",
    ),
    h("a", { href: "#/classes" }, t("Go to my class", "进入班级")),
  );

/** Each of them once, and never oneself. @param {{id: string | null, name: string}[]} people @returns {Concern[]} */
export function others(people) {
  /** @type {Map<string, Concern>} */
  const found = new Map();
  for (const { id, name } of people) {
    const isAnother = id && id !== me()?.id && !name.startsWith("(erased)");
    if (isAnother && !found.has(id)) found.set(id, { kind: "player", id, label: name });
  }
  return [...found.values()];
}

/** @param {Concern[]} concerns @returns {Promise<boolean>} Whether somebody was blocked. */
async function reportOrBlock(concerns) {
  if (!(await ensurePlayer())) return false;
  const mayWrite = !(await isSheltered());
  const options = concerns.map(({ label }) => h("option", {}, label));
  const about = h("select", { onchange: showWhatApplies }, options);
  const blocks = h("input", { type: "checkbox" });
  const reports = h("input", { type: "checkbox", onchange: showWhatApplies });
  const reasons = Object.entries(reasonNames()).map(([value, label]) => h("option", { value }, label));
  const reason = h("select", {}, reasons);
  const note = h("input", { maxlength: 1000, autocomplete: "off" });
  const effect = t(
    "Neither of you can invite or play the other, and they are not told. A tournament can still pair you. If you are both in one, you can withdraw, or ask its organiser.",
    "你们将无法互相邀请或同场对局，对方不会收到通知。比赛仍可能把你们排在一起；如果你们参加了同一场比赛，你可以退赛，或联系组织者。",
  );
  const blocking = h(
    "div",
    {},
    h("label", { class: "check" }, blocks, t("Block this player", "屏蔽这位玩家")),
    h("p", { class: "soft small" }, effect),
  );
  const details = h(
    "div",
    { class: "stack" },
    field(t("What is wrong?", "有什么问题？"), reason),
    mayWrite && field(t("Anything to add (optional)", "补充说明（可不填）"), note),
  );
  const chosen = () => concerns[about.selectedIndex];
  const isBlocking = () => blocks.checked && chosen().kind === "player";

  function showWhatApplies() {
    blocking.hidden = chosen().kind !== "player";
    if (blocking.hidden) reports.checked = true;
    details.hidden = !reports.checked;
  }

  async function send() {
    const { kind, id, link } = chosen();
    if (!reports.checked && !isBlocking()) throw new Mistake(t("Tick what you want to do.", "请勾选要进行的操作。"));
    const report = { kind, subject: id, reason: reason.value, note: note.value.trim() || null, link };
    if (isBlocking()) await put(`players/me/blocks/${id}`, {});
    if (reports.checked) await post("reports", report);
  }

  showWhatApplies();
  const content = [
    field(t("About", "对象"), about),
    blocking,
    h("label", { class: "check" }, reports, t("Report to the administrators", "向管理员举报")),
    details,
  ];
  if (!(await ask(t("Report or block", "举报或屏蔽"), content, t("Confirm", "确定"), send))) return false;
  if (reports.checked) toast(t("Your report has been sent.", "举报已提交。"));
  if (isBlocking()) toast(t("Blocked. Your account page can undo it.", "已屏蔽，可在账号页面解除。"));
  return isBlocking();
}

/** @param {() => Concern[] | Promise<Concern[]>} concerns @param {() => unknown} [afterBlocking] */
export function safetyButton(concerns, afterBlocking) {
  const onclick = action(async () => (await reportOrBlock(await concerns())) && afterBlocking?.());
  return h("button", { class: "button quiet small", key: "safety", onclick }, t("Report or block", "举报或屏蔽"));
}

/** None where there is no stranger. @param {import("api").Game} game @param {() => unknown} [afterBlocking] */
export function safetyButtonFor(game, afterBlocking) {
  if (game.class || game.imported) return false;
  const seated = game.seats.flatMap(({ player, name }) => (name === null ? [] : [{ id: player, name }]));
  const creator = game.tournament ? [] : [{ id: game.creator, name: t("Whoever made this game", "对局的创建者") }];
  const people = others([...seated, ...creator]);
  const query = new URLSearchParams(location.hash.split("?")[1]);
  const link = query.get("link") ?? query.get("invite");
  /** @type {Concern} */
  const itself = { kind: "game", id: game.id, label: t("This game", "这局对局"), link };
  return people.length > 0 && safetyButton(() => [...people, itself], afterBlocking);
}
