// The log-ins at identity providers that lead to this account.

import { action, ask } from "../../components/dialogs.js";
import { getAll, remove } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { language, t } from "../../core/i18n.js";
import { identityProviders, leaveFor } from "../log-in/providers.js";

/** @typedef {import("api").Identity} Identity @typedef {import("api").IdentityProvider} Provider */

/** @param {AbortSignal} signal @returns {Promise<[Identity[], Provider[]]>} */
export const loadIdentities = (signal) =>
  Promise.all([getAll("players/me/identities", {}, signal), identityProviders(signal)]);

/**
 * Nothing, if there is nothing to list or to link.
 * @param {import("api").Profile} profile @param {[Identity[], Provider[]]} loaded @param {() => Promise<void>} changed
 */
export function identitiesPanel(profile, [identities, providers], changed) {
  const unlinked = providers.filter(({ issuer, web }) => web && identities.every((it) => it.issuer !== issuer));
  if (!identities.length && !unlinked.length) return undefined;

  /** @param {Identity} identity */
  function line({ id, issuer, linked_at }) {
    const name = providers.find((it) => it.issuer === issuer)?.name;
    const date = new Date(linked_at).toLocaleDateString(language(), { dateStyle: "medium" });
    const note = name ? t(`Linked ${date}`, `${date}绑定`) : t("This server no longer uses it.", "本服务器已停用。");
    const verb = t("Unlink", "解除绑定");
    const onclick = action(async () => {
      const effect =
        profile.username === null && identities.length === 1
          ? t(
              "You have no password, so only the devices that are signed in now will reach your games.",
              "你还没有设置密码，之后只有目前已登录的设备能找到你的对局。",
            )
          : t("It will no longer sign you in to this account.", "之后将不能再用它登录这个账号。");
      const title = t(`Unlink ${name ?? issuer}?`, `要解除与${name ?? issuer}的绑定吗？`);
      if (await ask(title, h("p", {}, effect), verb, () => remove(`players/me/identities/${id}`))) await changed();
    });
    return h(
      "li",
      { class: "row spread" },
      h("div", {}, h("p", {}, name ?? issuer), h("p", { class: "soft small" }, note)),
      h("button", { class: "button small", key: id, onclick }, verb),
    );
  }

  /** @param {Provider} provider */
  const linkButton = (provider) =>
    h(
      "button",
      { class: "button", key: provider.issuer, onclick: action(() => leaveFor(provider, profile.id)) },
      t(`Link ${provider.name}`, `绑定${provider.name}`),
    );
  const title = t("Linked log-ins", "绑定的登录方式");
  return h(
    "section",
    { class: "panel stack identities", "aria-label": title },
    h("h2", {}, title),
    h(
      "p",
      {},
      t("A linked log-in brings you to this account from any device.", "绑定后，在任何设备上都能用它登录本账号。"),
    ),
    identities.length > 0 && h("ul", { class: "stack" }, identities.map(line)),
    unlinked.length > 0 && h("div", { class: "row" }, unlinked.map(linkButton)),
  );
}
