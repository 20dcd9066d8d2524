// Asking and telling.

import { get, post } from "../core/api.js";
import { field, h } from "../core/dom.js";
import { keepShieldOnTop } from "../core/double-tap.js";
import { Mistake, explain } from "../core/errors.js";
import { t } from "../core/i18n.js";
import { me, setSession } from "../core/session.js";
import { acceptTerms } from "./legal.js";

const TOAST_MS = 6000;

/** @param {string} text */
export function toast(text) {
  const line = h("p", {}, text);
  document.querySelector(".toasts")?.append(line);
  setTimeout(() => line.remove(), TOAST_MS);
}

/** Kept by element, since `patch` may give one a new listener while it is busy. @type {WeakSet<EventTarget>} */
const busy = new WeakSet();

/**
 * A listener for a click or a submit. It ignores repeats while `work` is under way, and toasts a refusal.
 * @param {(event: Event) => unknown} work
 */
export function action(work) {
  return async (/** @type {Event} */ event) => {
    if (event.type === "submit") event.preventDefault();
    const control = /** @type {EventTarget} */ (event.currentTarget);
    if (busy.has(control)) return;
    busy.add(control);
    try {
      await work(event);
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) toast(explain(error));
    } finally {
      busy.delete(control);
    }
  };
}

/**
 * A modal dialog. Resolves to whether the user chose `yes`. Without `yes` it only tells.
 * @param {string} title @param {import("../core/dom.js").Child} content @param {string} [yes]
 * @param {() => unknown} [work] Done before it closes. A refusal is shown in the dialog, which stays open.
 * @returns {Promise<boolean>}
 */
export function ask(title, content, yes, work) {
  const [fault, no] = [h("p", { class: "bad", role: "alert" }), yes ? t("Cancel", "取消") : t("Close", "关闭")];
  const submit = action(async () => {
    try {
      await work?.();
      dialog.close("yes");
    } catch (error) {
      fault.textContent = explain(error);
    }
  });
  const buttons = h(
    "div",
    { class: "row" },
    h("button", { class: "button", type: "button", onclick: () => dialog.close() }, no),
    yes && h("button", { class: "button primary" }, yes),
  );
  const form = h("form", { class: "stack", onsubmit: submit }, h("h2", {}, title), content, work && fault, buttons);
  const dialog = h("dialog", { class: "panel", "aria-label": title }, form);
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
  keepShieldOnTop();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      keepShieldOnTop();
      resolve(dialog.returnValue === "yes");
    });
  });
}

/** A guest has no way back once replaced, so whoever another tab has signed in meanwhile stays. @param {string} name */
export async function signUp(name) {
  /** @param {string} [code] */
  async function join(code) {
    const session = me() ? undefined : await post("players", { name, code });
    const other = me();
    if (other) toast(t(`You are already ${other.name} in this browser.`, `这个浏览器里已经登录了${other.name}。`));
    setSession(other ?? session);
  }
  /** @type {import("api").Server} */
  const server = await get("server");
  if (server.sign_up !== "closed" && !(await agreesToTerms(server))) {
    throw new Mistake(t("You have not signed up.", "你还没有注册。"));
  }
  if (server.sign_up !== "code") return join();
  // Declining leaves the caller with the server's own refusal.
  if (!(await askForSignUpCode(join))) await join();
}

/** True at once if the operator has linked none. @param {import("api").Server} server */
export async function agreesToTerms(server) {
  const terms = acceptTerms(server);
  return !terms || ask(t("Before you start", "开始之前"), terms, t("Go on", "继续"));
}

/** False if they decline. @param {(code: string) => Promise<unknown>} join */
export function askForSignUpCode(join) {
  const code = h("input", { required: true, autocomplete: "off", autocapitalize: "none" });
  const hint = t("Whoever runs this server gives it out.", "请向本服务器的管理员索取。");
  const form = field(t("Sign-up code", "注册码"), code, hint);
  const title = t("This server needs a code", "本服务器需要注册码");
  return ask(title, form, t("Sign up", "注册"), () => join(code.value));
}

/** Asks a newcomer for a name. False if they decline. */
export async function ensurePlayer() {
  if (me()) return true;
  const name = h("input", { required: true, maxlength: 100, autocomplete: "nickname" });
  const title = t("What should we call you?", "怎么称呼你？");
  return ask(title, field(t("Your name", "你的名字"), name), t("Go on", "继续"), () => signUp(name.value));
}
