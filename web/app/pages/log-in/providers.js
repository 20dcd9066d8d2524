// Leaving for an identity provider, to sign in or to link.

import { action, agreesToTerms } from "../../components/dialogs.js";
import { get, getAll, post } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { recallInTab, rememberInTab } from "../../core/storage.js";
import { mayReplaceSession } from "../account/leaving.js";

/**
 * @typedef {import("api").IdentityProvider} Provider
 *
 * @typedef {object} Attempt What this tab keeps while the browser is away.
 * @property {Provider} provider
 * @property {string} redirect_uri
 * @property {string} state
 * @property {string} code_verifier
 * @property {string} [linkTo] The player to link. Without one, it is a sign-in.
 */

/** @param {AbortSignal} signal @returns {Promise<Provider[]>} */
export const identityProviders = (signal) => getAll("identity-providers", {}, signal);

/** @param {Provider} provider @param {string} [linkTo] */
export async function leaveFor(provider, linkTo) {
  if (!linkTo && !(await mayReplaceSession())) return;
  // A first log-in makes an account, and nothing tells beforehand whether this is one.
  if (!linkTo && !(await agreesToTerms(await get("server")))) return;
  const redirect_uri = location.origin + location.pathname;
  /** @type {import("api").Authorization} */
  const { url, state, code_verifier } = await post("authorizations", { issuer: provider.issuer, redirect_uri });
  rememberInTab("log-in", { provider, redirect_uri, state, code_verifier, linkTo });
  location.assign(url);
}

/** It is given once, and only for its own state. @param {string | null} state @returns {Attempt | undefined} */
export function takeAttempt(state) {
  const attempt = recallInTab("log-in");
  if (!attempt || attempt.state !== state) return undefined;
  rememberInTab("log-in", null);
  return attempt;
}

/** It fills itself, and stays hidden if the server has no provider. @param {AbortSignal} signal */
export function signInButtons(signal) {
  const row = h("div", { class: "row", hidden: true });
  /** @param {Provider} provider */
  const button = (provider) =>
    h(
      "button",
      { class: "button", type: "button", onclick: action(() => leaveFor(provider)) },
      t(`Continue with ${provider.name}`, `用${provider.name}登录`),
    );
  /** @param {Provider[]} providers */
  function show(providers) {
    redraw(row, providers.filter((it) => it.web).map(button));
    row.hidden = !row.hasChildNodes();
  }
  // The other ways in do without it.
  identityProviders(signal).then(show, () => {});
  return row;
}
