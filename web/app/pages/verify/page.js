// Checking a replay file, and opening it.

import { fileDropZone } from "../../components/drop-zone.js";
import { h, redraw, svg, useStyles } from "../../core/dom.js";
import { explain } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { setTitle } from "../../core/title.js";
import { isReceipt, readUpload } from "./files.js";
import { importedReplays } from "./imports.js";
import { verdictOn } from "./verdict.js";

useStyles(import.meta.url, "./page.css");

/**
 * Kept outside the page, which is made again when the language changes.
 * @type {{replay?: import("./files.js").Upload, receipt?: import("./files.js").Upload}}
 */
let held = {};
addEventListener("hashchange", () => (held = {}));

/** @param {import("../../routes.js").Page} page */
export default async function verifyPage({ root, signal }) {
  const [result, imports] = [h("div", { role: "status" }), h("div")];
  let latest = 0;

  async function check() {
    const [{ replay, receipt }, turn] = [held, ++latest];
    const say = (/** @type {string} */ text) => redraw(result, h("p", { class: "panel" }, text));
    if (!replay)
      return (
        receipt && say(t("That is a receipt. Now add the replay of its game.", "这是一张回执，请再添加同一局的棋谱。"))
      );
    say(t("Checking…", "正在校验……"));
    const verdict = await verdictOn(replay, receipt);
    if (turn === latest) redraw(result, verdict);
  }

  /** @param {File[]} files */
  async function take(files) {
    for (const upload of await Promise.all(files.map(readUpload)))
      held[isReceipt(upload) ? "receipt" : "replay"] = upload;
    await check();
  }

  const introduction = t(
    "A replay file holds a whole game. Check that nobody has altered it, and then step through it.",
    "棋谱文件记录了完整的一局。先校验它是否被改动过，再逐步复盘。",
  );
  setTitle(t("Open a replay", "打开棋谱"));
  redraw(
    root,
    h(
      "div",
      { class: "verify stack narrow" },
      h("h1", {}, t("Open a replay", "打开棋谱")),
      h("p", { class: "soft" }, introduction),
      dropZone(take, signal),
      result,
      checkerNote(),
      imports,
      h(
        "p",
        { class: "small" },
        h("a", { href: "#/restores" }, t("This server's restores from backups", "本服务器的数据恢复记录")),
      ),
    ),
  );
  void check();
  redraw(imports, await importedReplays(signal).catch((error) => !signal.aborted && h("p", {}, explain(error))));
}

function checkerNote() {
  const why = t(
    "Here the server does the checking. If the server is what you doubt, use the stand-alone checker, which runs on your own device, and also reads archives and downloaded pages. Take it from a Fupan release, or compare this copy's SHA-256 with the release's. ",
    "本页由服务器进行校验。如果你怀疑的正是服务器，请使用独立校验器：它在你自己的设备上运行，还能读取赛事存档和下载的页面。请从复盘的发行版获取，或将这份副本的 SHA-256 与发行版公布的核对。",
  );
  const link = h("a", { href: "fupan-checker.html", download: true }, t("Download the checker", "下载校验器"));
  return h("p", { class: "soft small" }, why, link);
}

/** @param {(files: File[]) => unknown} take @param {AbortSignal} signal */
function dropZone(take, signal) {
  return fileDropZone(
    take,
    { signal, multiple: true },
    svg(
      "svg",
      { viewBox: "0 0 24 24", "aria-hidden": "true" },
      svg("path", { d: "M6 2h8l5 5v15H6zM14 2v5h5M9.5 14.5l2 2 4-4.5" }),
    ),
    h("strong", {}, t("Drop a replay file here, or choose one", "把棋谱文件拖到这里，或点击选择")),
    h("span", { class: "soft small" }, t("If you saved a receipt, add that too.", "如果保存过回执，可以一并添加。")),
  );
}
