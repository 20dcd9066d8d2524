// Downloading one's data, and deleting the account.

import { action, ask, toast } from "../../components/dialogs.js";
import { get, getFile, remove } from "../../core/api.js";
import { download, h } from "../../core/dom.js";
import { isRefusal } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { myClasses } from "../classes/memberships.js";
import { endSession } from "./leaving.js";

/** The names of the classes that have no other teacher. */
async function classesTaughtAlone() {
  /** @type {import("api").Class[]} */
  const classes = await Promise.all((await myClasses()).map(({ id }) => get(`classes/${id}`)));
  return classes.filter(({ teachers }) => teachers.length === 1).map(({ name }) => name);
}

async function consequences() {
  const classes = (await classesTaughtAlone()).join(t(", ", "、"));
  const lines = [
    t(
      "Your name, password, programs and comments are erased. Your games stay, with no name.",
      "你的名字、密码、程序和评语都会被删除。对局会保留，但不再显示你的名字。",
    ),
    t(
      "You resign every game in play, and withdraw from every tournament that is not over.",
      "进行中的对局按认输处理，尚未结束的比赛按退赛处理。",
    ),
    t(
      "A tournament that you run passes to a co-organiser. With none it is closed, or deleted if it has not begun.",
      "你主办的比赛会移交给协办人；没有协办人的会结束，尚未开始的则会删除。",
    ),
    classes &&
      h(
        "strong",
        {},
        t(
          `These classes have no other teacher, so they are deleted and their pupils erased: ${classes}. To keep one, add a colleague first.`,
          `以下班级没有其他老师，将连同学生一起删除：${classes}。如需保留，请先添加一位同事。`,
        ),
      ),
  ];
  const items = lines.filter(Boolean).map((line) => h("li", {}, line));
  return h("ul", {}, items);
}

async function deleteAccount() {
  try {
    await remove("players/me");
  } catch (error) {
    // The reply to an earlier try may have been lost, but this device may also have been signed out.
    if (!isRefusal(error, "unauthenticated")) throw error;
    return toast(
      t(
        "This device is signed out. If you can still sign in, the account was not deleted.",
        "这台设备已退出登录。如果你还能登录，说明账号尚未删除。",
      ),
    );
  }
  await endSession();
  location.hash = "/";
  toast(t("Your account has been deleted.", "你的账号已删除。"));
}

async function askToDelete() {
  const understood = h(
    "label",
    { class: "check" },
    h("input", { type: "checkbox", required: true }),
    t("I understand that this cannot be undone", "我知道此操作无法撤销"),
  );
  const title = t("Delete your account?", "要删除账号吗？");
  await ask(title, [await consequences(), understood], t("Delete for good", "永久删除"), deleteAccount);
}

/** @param {boolean} isPupil */
export function dataPanel(isPupil) {
  const save = action(async () => download("fupan-data.json", await getFile("players/me/export")));
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("My data", "我的数据")),
    h(
      "div",
      { class: "row" },
      h("button", { class: "button", onclick: save }, t("Download my data", "下载我的数据")),
      !isPupil && h("button", { class: "button", onclick: action(askToDelete) }, t("Delete my account", "删除账号")),
    ),
    isPupil &&
      h("p", { class: "soft" }, t("To have your account erased, ask your teacher.", "如需删除账号，请告诉老师。")),
  );
}
