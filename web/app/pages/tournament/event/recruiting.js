// An organiser's ways of getting entrants. It is built once, so that an update never disturbs its forms.

import { addressForm, sharedAddress } from "../../../components/cards/address.js";
import { action, toast } from "../../../components/dialogs.js";
import { Importer } from "../../../components/roster/importer.js";
import { linkBox, qrCode } from "../../../components/share.js";
import { post } from "../../../core/api.js";
import { field, h, redraw } from "../../../core/dom.js";
import { LEVELS, levelName, localName, t } from "../../../core/i18n.js";
import { myClasses } from "../../classes/memberships.js";
import { ownEntry } from "../entrant-key.js";
import { entrantCount } from "./view.js";

/** @typedef {import("./view.js").View} View */

/** @param {View} view @param {AbortSignal} signal */
export async function recruiting(view, signal) {
  const { path, refresh, tournament } = view;
  const taught = (await myClasses(signal)).filter(({ role }) => role !== "pupil");
  /** @param {object} entrant */
  const enter = async (entrant) => {
    const name = localName((await post(`${path}/entrants`, entrant)).name);
    toast(t(`${name} has entered.`, `${name}已报名。`));
    await refresh();
  };
  let fieldSize = tournament.entrants.length;
  /** @param {string} id @param {boolean} programs */
  const enterClass = async (id, programs) => {
    const before = fieldSize;
    const added = (await post(`${path}/class`, { class: id, programs })).items.length - before;
    toast(programs ? programsEntered(added) : pupilsEntered(added));
    await refresh();
  };
  const myself = h(
    "button",
    { class: "button", onclick: action(async () => enter(await ownEntry(tournament))) },
    t("Enter myself", "我也参赛"),
  );
  const cards = h(
    "a",
    { class: "button", href: `#/tournament/${tournament.id}/cards` },
    t("Print the cards", "打印登录卡"),
  );
  const importer = new Importer(path, importWording(), () => refresh().then(() => cards.focus()), signal);
  const summary = h("h2");
  const element = h(
    "details",
    { class: "panel recruiting" },
    h("summary", {}, summary),
    h(
      "div",
      { class: "stack" },
      await entryLink(tournament),
      h(
        "div",
        { class: "row ways" },
        picker(
          t("Bot", "电脑"),
          LEVELS.map((id) => ({ id, name: levelName(id) })),
          [t("Add a bot", "添加电脑"), (level) => enter({ kind: "bot", level })],
        ),
        taught.length > 0 &&
          picker(
            t("Class", "班级"),
            taught,
            [t("Enter the class", "全班报名"), (id) => enterClass(id, false)],
            [t("Enter its programs", "全班程序报名"), (id) => enterClass(id, true)],
          ),
        myself,
      ),
      importer.element,
      h(
        "div",
        { class: "row" },
        cards,
        h(
          "span",
          { class: "soft small" },
          t("Entrants from a list sign in with a card.", "从名单导入的选手凭登录卡登录。"),
        ),
      ),
    ),
  );
  /** @type {boolean | undefined} */
  let wasEarly;
  /** @param {View} view */
  function show({ takesEntries, mine, tournament: { rounds, entrants } }) {
    fieldSize = entrants.length;
    const early = !rounds.length;
    if (early !== wasEarly) element.open = wasEarly = early;
    summary.textContent = early ? t("Add entrants", "添加选手") : t("Late entry", "补报名");
    element.hidden = !takesEntries;
    myself.hidden = Boolean(mine);
  }
  return { element, show };
}

/** @param {number} added */
const pupilsEntered = (added) =>
  added
    ? t(
        `Added ${entrantCount(added)}. Pupils play under their aliases.`,
        `已添加 ${entrantCount(added)}，均使用对局昵称。`,
      )
    : t("That class has no pupils who have not entered.", "该班没有尚未报名的学生。");

/** @param {number} added */
const programsEntered = (added) =>
  (added
    ? t(`Added ${entrantCount(added)}. `, `已添加 ${entrantCount(added)}。`)
    : t("That class has no programs that have not entered. ", "该班没有尚未报名的程序。")) +
  t("Do this again for any programs that pupils make later.", "学生之后新建的程序，再点一次即可报名。");

/** @param {import("api").Tournament} tournament */
async function entryLink({ id, invite }) {
  const holder = h("div", { class: "entry-link" });
  async function draw() {
    const address = `${sharedAddress()}#/tournament/${id}?invite=${invite}`;
    const note = t("Whoever opens this link, or scans the code, can enter.", "打开链接或扫码即可报名。");
    redraw(
      holder,
      await qrCode(address),
      h("div", { class: "stack" }, h("p", {}, note), linkBox(address, t("Entry link", "报名链接"))),
    );
  }
  await draw();
  return [
    holder,
    addressForm(t("Address for players", "选手访问的地址"), t("Put it in the link", "用于报名链接"), draw),
  ];
}

/** @param {string} label @param {{id: string, name: string}[]} choices @param {[verb: string, take: (id: string) => unknown][]} ways */
function picker(label, choices, ...ways) {
  const select = h(
    "select",
    {},
    choices.map(({ id, name }) => h("option", { value: id }, name)),
  );
  const buttons = ways.map(([verb, take]) =>
    h("button", { class: "button", onclick: action(() => take(select.value)) }, verb),
  );
  return h("div", { class: "row" }, field(label, select), buttons);
}

/** @returns {import("../../../components/roster/importer.js").Wording} */
const importWording = () => ({
  title: t("From a list", "从名单导入"),
  count: entrantCount,
  tally: (listed, added) =>
    t(`${entrantCount(listed)} found, ${added} new.`, `读到 ${entrantCount(listed)}，其中 ${added} 名尚未报名。`),
});
