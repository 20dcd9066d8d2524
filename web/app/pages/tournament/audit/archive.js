// The whole event in one file, and how to check it without this server.

import { action } from "../../../components/dialogs.js";
import { getFile } from "../../../core/api.js";
import { download, h } from "../../../core/dom.js";
import { isRefusal } from "../../../core/errors.js";
import { t } from "../../../core/i18n.js";
import { section } from "./case.js";

const FILE = "archive.jsonl";

/** @param {import("./case.js").Case} event @param {{public_key: string, current: boolean}[]} keys */
export function archiveSection({ path }, keys) {
  const fault = h("p", { class: "bad", role: "alert" });
  /** @param {string} name @param {string} route */
  const save = (name, route) =>
    action(async () => {
      fault.textContent = "";
      try {
        download(name, await getFile(`${path}/${route}`));
      } catch (error) {
        if (!isRefusal(error, "game_running")) throw error;
        fault.textContent = t(
          "The archive holds every secret, so it waits until no game is going on.",
          "存档包含所有隐藏信息，要等没有对局进行时才能下载。",
        );
      }
    });
  const about = t(
    "The log and every game, signed, in one file. On any computer, this command plays every game again, dice included, checks which rounds were paired by the program, and works out the standings:",
    "存档把赛事日志和全部棋谱签名后放在一个文件里。在任何电脑上运行下面的命令，即可重演每一局（包括掷骰），核对哪些轮次由程序编排，并重算名次：",
  );
  const aboutPage = t(
    "The web page needs no program and no network. It plays every game, and checks the signatures and the dice, but not the rules or the standings.",
    "网页版无需安装程序，也无需联网。它可以回放每一局，并校验签名和骰子，但不检查规则和名次。",
  );
  return section(
    "archive",
    t("The archive", "赛事存档"),
    h("p", { class: "soft" }, about),
    h("code", {}, `fupan verify ${FILE} --key ${keys.find((key) => key.current)?.public_key}`),
    h(
      "div",
      { class: "row" },
      h("button", { class: "button primary", onclick: save(FILE, "archive") }, t("Download the archive", "下载存档")),
      h(
        "button",
        { class: "button", onclick: save("archive.html", "archive.html") },
        t("Download as a web page", "下载为网页"),
      ),
      fault,
    ),
    h("p", { class: "soft small" }, aboutPage),
  );
}
