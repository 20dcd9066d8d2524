// Signing in and out, turning a guest into an account, and looking after it.

import { get } from "../../core/api.js";
import { h, redraw, useStyles } from "../../core/dom.js";
import { isRefusal } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { lostSession, me, noteName, sessionChanges } from "../../core/session.js";
import { setTitle } from "../../core/title.js";
import { asPupil, myClasses, pageOf } from "../classes/memberships.js";
import { signInButtons } from "../log-in/providers.js";
import { programsLink } from "../programs/link.js";
import { dataPanel } from "./data.js";
import { devicesPanel } from "./devices.js";
import { credentialsForm, renameButton, signInForm, signOutButtons } from "./forms.js";
import { identitiesPanel, loadIdentities } from "./identities.js";
import { isGuest } from "./leaving.js";
import { banNotice, blocksPanel } from "./safety.js";

useStyles(import.meta.url, "./page.css");

/** @param {import("../../routes.js").Page} page */
export default async function accountPage({ root, signal }) {
  const title = t("Account", "账号");
  setTitle(title);
  root.className = "account narrow stack";
  const devices = devicesPanel(signal);
  /** @type {Awaited<ReturnType<typeof loadIdentities>>} */
  let identities = [[], []];
  const readIdentities = async () => (identities = await loadIdentities(signal));
  const blocks = blocksPanel(signal);

  /** @param {string} [why] */
  function showSignIn(why) {
    const start = h("a", { href: "#/" }, t("Start with just a name.", "取个名字就能开始。"));
    redraw(
      root,
      h("h1", {}, title),
      why && h("p", { role: "alert" }, why),
      signInButtons(signal),
      signInForm(),
      cardLink(),
      h("p", {}, t("New here? ", "第一次来？"), start),
    );
  }

  /** @param {import("api").Profile} profile */
  function showProfile(profile) {
    const { name, username } = profile;
    noteName(profile);
    const guest = isGuest(profile);
    const signedIn =
      username === null ? t("Signed in.", "已登录。") : t(`Signed in as ${username}.`, `已登录，用户名：${username}。`);
    const standing = guest
      ? t("You are a guest. Only this browser can reach your games.", "你现在是游客，对局只能在这个浏览器里找到。")
      : signedIn;
    redraw(
      root,
      h("h1", {}, title),
      h(
        "section",
        { class: "panel stack" },
        h("div", { class: "row spread" }, h("h2", {}, name), renameButton(profile, showProfile)),
        h("p", { class: "soft" }, standing),
        signOutButtons(profile, guest, devices.refresh),
      ),
      profileLinks(profile),
      programsLink(),
      identitiesPanel(profile, identities, async () => {
        await readIdentities();
        showProfile(await get("players/me", {}, signal));
      }),
      credentialsForm(profile, (saved) => {
        showProfile(saved);
        return devices.refresh();
      }),
      guest ? [signInForm(profile), signInButtons(signal)] : devices.element,
      blocks.element,
      dataPanel(false),
      cardLink(),
    );
  }

  /** @param {import("api").Profile} profile @param {import("api").ClassSummary} group */
  function showPupil(profile, group) {
    redraw(
      root,
      h("h1", {}, title),
      h(
        "section",
        { class: "panel stack" },
        h("h2", {}, profile.name),
        h("p", { class: "soft" }, t("Your card signs you in on any device.", "凭登录卡，在任何设备上都能登录。")),
        h("a", { class: "button primary", href: pageOf(group) }, t("Go to my class", "进入班级")),
        signOutButtons(profile, false, devices.refresh),
      ),
      programsLink(),
      devices.element,
      blocks.element,
      dataPanel(true),
      cardLink(),
    );
  }

  const signedOut = () => me() || showSignIn(t("This device has been signed out.", "这台设备已退出登录。"));
  sessionChanges.addEventListener("change", signedOut, { signal });
  if (!me()) return lostSession() ? signedOut() : showSignIn();
  try {
    /** @type {import("api").Profile} */
    const profile = await get("players/me", {}, signal);
    if (profile.ban) return redraw(root, h("h1", {}, title), banNotice(profile.ban), dataPanel(false));
    const [group] = await Promise.all([
      myClasses(signal).then(asPupil),
      devices.refresh(),
      blocks.refresh(),
      readIdentities(),
    ]);
    if (group) showPupil(profile, group);
    else showProfile(profile);
  } catch (error) {
    if (!isRefusal(error, "unauthenticated")) throw error;
  }
}

/** @param {import("api").Profile} profile */
function profileLinks({ id, roles }) {
  return h(
    "p",
    {},
    h("a", { href: `#/player/${id}` }, t("My profile", "我的主页")),
    " · ",
    h("a", { href: "#/players" }, t("Find a player", "查找玩家")),
    roles?.includes("administrator") && [" · ", h("a", { href: "#/admin" }, t("Administration", "管理"))],
  );
}

function cardLink() {
  const link = h("a", { href: "#/card" }, t("Sign in with your card.", "用登录卡进入班级。"));
  return h("p", {}, t("Has your teacher given you a card? ", "老师发了登录卡？"), link);
}
