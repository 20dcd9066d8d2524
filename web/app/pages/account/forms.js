// The panels of the account page.

import { action, ask, toast } from "../../components/dialogs.js";
import { patch, post, remove } from "../../core/api.js";
import { field, h } from "../../core/dom.js";
import { Mistake, explain, isRefusal } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { setSession } from "../../core/session.js";
import { confirmLoss, mayReplaceSession, signOut } from "./leaving.js";

/** @typedef {import("api").Profile} Profile */

/** @param {string | null} [value] */
const usernameBox = (value) =>
  h("input", {
    name: "username",
    autocomplete: "username",
    autocapitalize: "off",
    spellcheck: "false",
    required: true,
    maxlength: 100,
    value,
  });

/** @param {"current-password" | "new-password"} purpose */
const passwordBox = (purpose) =>
  h("input", {
    type: "password",
    name: purpose,
    autocomplete: purpose,
    required: true,
    minlength: purpose === "new-password" && 8,
    maxlength: 256,
  });

const forgotten = () =>
  h(
    "p",
    { class: "soft small" },
    t("Forgotten your password? Whoever runs this server can reset it.", "忘记密码了？请联系本服务器的管理员重置。"),
  );

/**
 * A form that shows its own refusal.
 * @param {string} title @param {import("../../core/dom.js").Child} content @param {string} verb @param {() => Promise<void>} work
 */
function form(title, content, verb, work) {
  const refusal = h("p", { class: "bad", role: "alert" });
  const onsubmit = action(async () => {
    refusal.textContent = "";
    await work().catch((error) => (refusal.textContent = explain(error)));
  });
  const button = h("button", { class: "button primary", key: verb }, verb);
  return h(
    "form",
    { class: "panel stack", "aria-label": title, onsubmit },
    h("h2", {}, title),
    content,
    h("div", {}, refusal, button),
  );
}

/** @param {Profile} [guest] */
export function signInForm(guest) {
  const [username, password] = [usernameBox(), passwordBox("current-password")];
  const title = guest ? t("Already have an account?", "已经有账号？") : t("Welcome back", "欢迎回来");
  const fields = [field(t("Username", "用户名"), username), field(t("Password", "密码"), password), forgotten()];
  return form(title, fields, t("Sign in", "登录"), async () => {
    if (!(await mayReplaceSession())) return;
    setSession(await post("sessions", { username: username.value, password: password.value }));
    location.hash = "/";
  });
}

/** @param {import("api").NewAccount} account @returns {Promise<Profile>} */
async function saveAccount(account) {
  if (!account.username.trim()) throw new Mistake(t("Type a username.", "请填写用户名。"));
  try {
    return await post("players/me/account", account);
  } catch (error) {
    if (!isRefusal(error, "wrong_password")) throw error;
    throw new Mistake(t("Your current password is wrong.", "当前密码不正确。"));
  }
}

/** Adds a username and password, or changes them. @param {Profile} profile @param {(profile: Profile) => Promise<void>} saved */
export function credentialsForm(profile, saved) {
  const [username, password] = [usernameBox(profile.username), passwordBox("new-password")];
  const current = profile.username === null ? undefined : passwordBox("current-password");
  const why = profile.linked
    ? t(
        "You need none to sign in, but friends and colleagues find you by a username.",
        "登录用不到它们，但朋友和同事要凭用户名找到你。",
      )
    : t(
        "Add a username and password, and you can carry on from any device.",
        "设置用户名和密码后，换一台设备也能接着玩。",
      );
  const fields = [
    !current && h("p", {}, why),
    field(
      t("Username", "用户名"),
      username,
      t("Nobody is shown it, but friends can find you by it.", "不会公开显示，但朋友可以凭它找到你。"),
    ),
    current && field(t("Current password", "当前密码"), current),
    field(t("New password", "新密码"), password, t("At least 8 characters.", "至少 8 个字符。")),
    current && forgotten(),
  ];
  const adding = profile.linked
    ? t("Add a username and password", "设置用户名和密码")
    : t("Keep your games", "保存你的对局");
  const title = current ? t("Change username or password", "修改用户名或密码") : adding;
  return form(title, fields, t("Save", "保存"), async () => {
    const account = { username: username.value, password: password.value, current_password: current?.value };
    await saved(await saveAccount(account));
    toast(t("Saved.", "已保存。"));
  });
}

/** The same for a guest, without leaving the page that they are on. False if they decline. */
export function askForPassword() {
  const [username, password] = [usernameBox(), passwordBox("new-password")];
  const fields = [
    field(
      t("Username", "用户名"),
      username,
      t("You sign in with it, and colleagues add you by it.", "用于登录，同事也凭它添加你。"),
    ),
    field(t("New password", "新密码"), password, t("At least 8 characters.", "至少 8 个字符。")),
  ];
  return ask(t("Add a password", "设置密码"), fields, t("Save", "保存"), async () => {
    await saveAccount({ username: username.value, password: password.value });
    toast(t("Saved.", "已保存。"));
  });
}

/** @param {Profile} profile @param {(profile: Profile) => void} renamed */
export function renameButton(profile, renamed) {
  const title = t("Change my name", "修改名字");
  const onclick = action(async () => {
    const name = h("input", { required: true, maxlength: 100, autocomplete: "nickname", value: profile.name });
    const hint = t("Games that you have already joined keep the old one.", "已加入的对局仍显示原来的名字。");
    let saved = profile;
    const save = async () => (saved = await patch("players/me", { name: name.value }));
    if (await ask(title, field(t("New name", "新名字"), name, hint), t("Save", "保存"), save)) renamed(saved);
  });
  return h("button", { class: "button small", key: "rename", onclick }, title);
}

/**
 * @param {Profile} profile @param {boolean} guest Whether they have no password, linked log-in or card to come back with.
 * @param {() => Promise<void>} othersSignedOut
 */
export function signOutButtons(profile, guest, othersSignedOut) {
  const here = action(async () => {
    if (guest && !(await confirmLoss(profile, t("Sign out anyway", "仍要退出")))) return;
    if (await signOut()) location.hash = "/";
  });
  const elsewhere = action(async () => {
    const effect = t(
      `Every other device of ${profile.name}'s will have to sign in again, even in the middle of a game.`,
      `${profile.name}的其他设备都需要重新登录，即使正在对局。`,
    );
    const title = t("Sign out other devices?", "要退出其他设备吗？");
    if (!(await ask(title, h("p", {}, effect), t("Sign them out", "全部退出"), () => remove("sessions/others"))))
      return;
    toast(t("Every other device is signed out.", "其他设备都已退出登录。"));
    await othersSignedOut();
  });
  return h(
    "div",
    { class: "row" },
    h("button", { class: "button", onclick: here }, t("Sign out", "退出登录")),
    !guest && h("button", { class: "button", onclick: elsewhere }, t("Sign out other devices", "退出其他设备")),
  );
}
