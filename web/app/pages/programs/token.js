// A program's new token, and how to run a program with it.

import { linkBox } from "../../components/share.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/** @param {import("api").ProgramCredentials} credentials @param {() => unknown} hide */
export function tokenPanel({ name, token }, hide) {
  const once = t(
    "Copy it now: it is shown only this once. Whoever has it can play as your program, so keep it out of your code.",
    "请现在复制：令牌只显示这一次。拿到它的人都能以你的程序的身份对局，所以不要把它写进代码。",
  );
  return h(
    "section",
    { class: "panel stack token" },
    h("h2", { tabindex: -1 }, t(`The token of ${name}`, `${name}的令牌`)),
    h("p", { class: "notice" }, once),
    linkBox(token, t("Token", "令牌"), t("Copied.", "已复制。")),
    instructions(token),
    h("div", { class: "row" }, h("button", { class: "button", onclick: hide }, t("I have saved it", "我已保存"))),
  );
}

/** For when the token is no longer shown. */
export function reminder() {
  const lost = t(
    "TOKEN stands for the token that you saved. If you have lost it, replace it.",
    "把 TOKEN 换成你保存的令牌。如果丢了，请更换令牌。",
  );
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("How to run it", "如何运行")),
    instructions("TOKEN"),
    h("p", { class: "small" }, lost),
  );
}

/** @param {string} token */
function instructions(token) {
  const server = `${location.origin}${location.pathname}`.replace(/\/$/, "");
  const starter = t(
    "Get the Python starter, bot.py and fupan.py, from Fupan's examples/python folder or from your teacher. Put your strategy in bot.py, and run this beside it:",
    "从复盘的 examples/python 文件夹（或向老师）获取 Python 入门程序 bot.py 和 fupan.py。把你的策略写在 bot.py 里，然后在同一文件夹中运行：",
  );
  return [
    h("p", {}, starter),
    h("code", {}, `FUPAN_TOKEN=${token} python3 bot.py ${server}`),
    h("p", { class: "small" }, t("On Windows, in PowerShell:", "在 Windows 的 PowerShell 中：")),
    h("code", {}, `$env:FUPAN_TOKEN="${token}"; py bot.py ${server}`),
  ];
}
