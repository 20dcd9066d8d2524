// The whole page: the files that have been checked, a place to drop more, and a box for the server's key.

import { examine, examineForks, unreadable } from "../checker/examine.js";
import { Judge } from "../checker/judge.js";
import { fileDropZone } from "../components/drop-zone.js";
import { field, h, redraw, useStyles } from "../core/dom.js";
import { language, setLanguage, t } from "../core/i18n.js";
import { setTitle } from "../core/title.js";
import { ExhibitView } from "./exhibit.js";

useStyles(import.meta.url, "../pages/verify/page.css", "./desk.css");

/** The oldest then give way. */
const MOST_FILES = 50;
const KEY = /\b[0-9a-f]{64}\b/g;

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export class Desk {
  /** The file that came in the page. @type {ExhibitView | undefined} */
  #own;
  /** Newest first. @type {ExhibitView[]} */
  #dropped = [];
  /** Files are checked one lot at a time. @type {Promise<unknown>} */
  #work = Promise.resolve();
  #leaving = new AbortController();
  #keys = h("input", {
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    oninput: () => this.#judge(),
  });
  #keysFault = h("p", { class: "bad small", role: "alert" });
  #status = h("p", { class: "narrow", role: "status" });
  #droppedList = h("div");
  #openViewer;

  /** @param {import("./exhibit.js").OpenViewer} [openViewer] Only a downloaded page has one. */
  constructor(openViewer) {
    this.#openViewer = openViewer;
  }

  get #views() {
    return this.#own ? [this.#own, ...this.#dropped] : this.#dropped;
  }

  /** @param {() => Promise<Blob>} unpackFile */
  openOwn(unpackFile) {
    this.draw();
    this.#enqueue(async () => {
      const exhibit = await unpackFile().then(
        (file) => this.#examine("", file),
        (error) => unreadable("", error),
      );
      this.#own = new ExhibitView(exhibit, this.#openViewer);
      this.draw();
    });
  }

  draw() {
    this.#leaving.abort();
    this.#leaving = new AbortController();
    const title = this.#openViewer
      ? t("A record that checks itself", "可自行校验的记录")
      : t("Check a game", "校验对局");
    document.documentElement.lang = t("en", "zh-Hans");
    setTitle(title);
    redraw(part(".masthead"), h("h1", { class: "brand" }, title), this.#languageButton());
    const form = h("div", { class: "verify stack narrow" }, this.#form());
    const opening = h("p", { class: "narrow soft small" }, this.#introduction());
    const parts = this.#openViewer ? [this.#status, this.#own?.element, form] : [form, this.#status];
    redraw(part("main"), opening, parts, this.#droppedList);
    this.#judge();
    for (const view of this.#views) void view.drawPlay();
  }

  #languageButton() {
    const onclick = () => {
      setLanguage(language() === "en" ? "zh" : "en");
      this.draw();
    };
    const attributes = { class: "button quiet small settings", key: "language", lang: t("zh-Hans", "en"), onclick };
    return h("button", attributes, t("中文", "English"));
  }

  #introduction() {
    return this.#openViewer
      ? t(
          "Whoever made this page could have made it say anything. If you doubt them, drop it onto fupan-checker.html from a Fupan release, which has no game in it.",
          "本页的制作方可以让它显示任何内容。如有怀疑，请把本页拖到复盘发行版附带的 fupan-checker.html 上校验，那个文件不含任何对局。",
        )
      : t(
          "This page checks the signatures, hash chain and dice of a game played on Fupan. It works with no network, and your files stay on this device.",
          "本页校验复盘对局的签名、哈希链和骰子。它无需联网，你的文件也不会离开这台设备。",
        );
  }

  #form() {
    const hint = t(
      "64 hex digits, from /v1/keys on the server. Best saved before there was a dispute. Paste several if it has had more than one.",
      "64 位十六进制数，见服务器的 /v1/keys，最好是在发生争议之前保存的。如果服务器换过密钥，可以粘贴多个。",
    );
    const label = this.#openViewer
      ? t("Have you saved a receipt? Drop it here, or choose it", "保存过回执？把它拖到这里，或点击选择")
      : t("Drop files here, or choose them", "把文件拖到这里，或点击选择");
    const kinds = t("A replay, an archive, a receipt, or a downloaded page", "棋谱、赛事存档、回执，或下载的页面");
    const zone = fileDropZone(
      (files) => this.#enqueue(() => this.#take(files)),
      { signal: this.#leaving.signal, multiple: true, filesOnly: true },
      h("strong", {}, label),
      h("span", { class: "soft small" }, kinds),
    );
    return [field(t("The server's public key", "服务器的公钥"), this.#keys, hint), this.#keysFault, zone];
  }

  /** @param {() => Promise<void>} work */
  #enqueue(work) {
    this.#work = this.#work.then(work).then(
      () => redraw(this.#status),
      (error) => {
        console.error(error);
        redraw(this.#status, t("The check failed to finish, so nothing is known.", "校验未能完成，因此没有任何结论。"));
      },
    );
  }

  /** @param {string} name @param {Blob} file */
  #examine(name, file) {
    const checking = t("Checking…", "正在校验……");
    redraw(this.#status, checking);
    return examine(name, file, (games) =>
      redraw(this.#status, checking, t(` Games so far: ${games}`, `已完成 ${games} 局`)),
    );
  }

  /** @param {File[]} files */
  async #take(files) {
    const views = [];
    for (const file of files.slice(0, MOST_FILES)) views.push(new ExhibitView(await this.#examine(file.name, file)));
    this.#dropped = [...views, ...this.#dropped].slice(0, MOST_FILES);
    await examineForks(this.#views.map(({ exhibit }) => exhibit));
    redraw(
      this.#droppedList,
      this.#dropped.map(({ element }) => element),
    );
    this.#judge();
    await Promise.all(views.map((view) => view.drawPlay()));
    views[0]?.element.scrollIntoView({ block: "nearest" });
  }

  #judge() {
    const typed = this.#keys.value.trim().toLowerCase();
    const keys = typed.match(KEY) ?? [];
    const fault = t("That is not a key, so it is not being used.", "这不是公钥，没有采用。");
    redraw(this.#keysFault, typed && !keys.length && fault);
    const reports = this.#views.map(({ exhibit }) => exhibit.report);
    const judge = new Judge(reports, keys);
    for (const view of this.#views) view.drawVerdict(judge);
  }
}
