// The devices that are signed in.

import { action, ask } from "../../components/dialogs.js";
import { getAll, remove } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { language, t } from "../../core/i18n.js";

/** @typedef {import("api").Device} Device @typedef {[mark: RegExp, name: string][]} Marks */

/** The first that matches is right, since browsers name one another. @type {Marks} */
const BROWSERS = [
  [/Edg\w*\//, "Edge"],
  [/Firefox\/|FxiOS\//, "Firefox"],
  [/Chrome\/|CriOS\//, "Chrome"],
  [/Safari\//, "Safari"],
];

/** @type {Marks} */
const SYSTEMS = [
  [/iPhone/, "iPhone"],
  [/iPad/, "iPad"],
  [/Android/, "Android"],
  [/Windows/, "Windows"],
  [/Macintosh/, "Mac"],
  [/CrOS/, "ChromeOS"],
  [/Linux/, "Linux"],
];

/** @param {Device} device */
function nameOf({ user_agent: agent }) {
  if (!agent) return t("Unknown device", "未知设备");
  const [browser, system] = [BROWSERS, SYSTEMS].map((marks) => marks.find(([mark]) => mark.test(agent))?.[1]);
  return browser && system ? `${browser} · ${system}` : agent;
}

/** It is empty until it is refreshed. @param {AbortSignal} signal */
export function devicesPanel(signal) {
  const heading = h("h2", { tabindex: -1 }, t("Devices", "设备"));
  const list = h("ul", { class: "stack" });

  async function refresh() {
    redraw(list, (await getAll("sessions", {}, signal)).map(line));
  }

  /** @param {Device} device */
  function line(device) {
    const name = nameOf(device);
    const since =
      device.signed_in_at &&
      new Date(device.signed_in_at).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
    const verb = t("Sign it out", "让它退出");
    const onclick = action(async () => {
      const effect = t(
        `${name} will have to sign in again, even in the middle of a game.`,
        `${name} 需要重新登录，即使正在对局。`,
      );
      const title = t("Sign that device out?", "要让这台设备退出登录吗？");
      if (!(await ask(title, h("p", {}, effect), verb, () => remove(`sessions/${device.id}`)))) return;
      await refresh();
      heading.focus();
    });
    return h(
      "li",
      { class: "row spread" },
      h("div", {}, h("p", {}, name), since && h("p", { class: "soft small" }, t(`Since ${since}`, `登录于 ${since}`))),
      device.current
        ? h("span", { class: "badge" }, t("This one", "本机"))
        : h("button", { class: "button small", key: device.id, onclick }, verb),
    );
  }

  const element = h("section", { class: "panel stack devices", "aria-label": t("Devices", "设备") }, heading, list);
  return { element, refresh };
}
