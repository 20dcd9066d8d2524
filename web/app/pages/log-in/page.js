// Where the browser comes back to from an identity provider.

import { action, askForSignUpCode, toast } from "../../components/dialogs.js";
import { post } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { Mistake, explain, isRefusal } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { me, setSession } from "../../core/session.js";
import { setTitle } from "../../core/title.js";
import { leaveFor, takeAttempt } from "./providers.js";

/** @typedef {import("./providers.js").Attempt} Attempt */

/** @param {import("../../routes.js").Page} page */
export default async function logInPage({ root, query }) {
  const title = t("Log in", "登录");
  setTitle(title);
  root.className = "panel stack narrow";
  const attempt = takeAttempt(query.get("state"));
  try {
    if (!attempt) throw notBegunHere();
    redraw(root, h("h1", {}, title), h("p", { role: "status" }, t("One moment…", "请稍候……")));
    await finish(attempt, query);
  } catch (error) {
    const again = attempt && action(() => leaveFor(attempt.provider, attempt.linkTo));
    redraw(
      root,
      h("h1", {}, t("That did not work", "没有成功")),
      h("p", { role: "alert" }, explain(error)),
      h(
        "div",
        { class: "row" },
        again && h("button", { class: "button primary", onclick: again }, t("Try again", "重试")),
        h("a", { class: "button", href: "#/account" }, t("Go to the account page", "前往账号页")),
      ),
    );
  }
}

const notBegunHere = () =>
  new Mistake(
    t(
      "This log-in is over, or was not begun in this tab. Begin it again from the account page.",
      "这次登录已经结束，或者不是在本标签页发起的。请从账号页重新开始。",
    ),
  );

/** @param {Attempt} attempt @param {URLSearchParams} query */
async function finish({ provider, redirect_uri, code_verifier, linkTo }, query) {
  const { issuer, name } = provider;
  const isFromAnotherProvider = (query.get("iss") ?? issuer) !== issuer;
  if (isFromAnotherProvider || (linkTo && linkTo !== me()?.id)) throw notBegunHere();
  const code = query.get("code");
  if (!code) throw new Mistake(t(`The log-in at ${name} was cancelled or refused.`, `${name}的登录被取消或拒绝了。`));
  const { id_token } = await post("authorizations/exchange", { issuer, redirect_uri, code_verifier, code });
  if (linkTo) {
    await post("players/me/identities", { id_token });
    toast(t(`You can now sign in with ${name}.`, `现在可以用${name}登录了。`));
  } else {
    await signIn(id_token, name);
  }
  location.replace(linkTo ? "#/account" : "#/");
}

/** @param {string} id_token @param {string} providerName */
async function signIn(id_token, providerName) {
  /** @param {string} [code] */
  const enter = async (code) => setSession(await post("sessions/id-token", { id_token, code }));
  try {
    await enter();
  } catch (error) {
    if (isRefusal(error, "sign_up_closed")) {
      throw new Mistake(
        t(
          `This server takes no new players. If you have an account, sign in to it another way, and link ${providerName} there.`,
          `本服务器已停止注册。如果你已有账号，请先用其他方式登录，再在账号页绑定${providerName}。`,
        ),
      );
    }
    if (!isRefusal(error, "wrong_sign_up_code") || !(await askForSignUpCode(enter))) throw error;
  }
}
