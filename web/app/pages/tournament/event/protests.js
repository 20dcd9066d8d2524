// Entrants' protests, and the organisers' answers. A protest is lodged from its game's page.

import { ask } from "../../../components/dialogs.js";
import { post } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { clockTime, roundName } from "../wording.js";
import { actButton, choiceField, textField } from "./acts.js";
import { tableName } from "./view.js";

/** @typedef {import("./view.js").View} View @typedef {import("api").Tournament["protests"][number]} Protest */

/** One's own are always shown, and to organisers, those that await them. @param {View} view */
export function protests(view) {
  const all = view.tournament.protests;
  if (!all.length) return undefined;
  const isPressing = (/** @type {Protest} */ it) => it.entrant === view.mine?.id || (view.organising && !it.answer);
  const [pressing, others] = [all.filter(isPressing), all.filter((it) => !isPressing(it))];
  const waiting = all.filter(({ answer }) => !answer).length;
  const list = (/** @type {Protest[]} */ some) =>
    h(
      "ul",
      { class: "messages" },
      some.map((it) => line(view, it)),
    );
  const more = pressing.length
    ? t(`Other protests (${others.length})`, `其他申诉（${others.length}）`)
    : t(`Read them (${others.length})`, `查看（${others.length}）`);
  return [
    h(
      "div",
      { class: "row spread" },
      h("h2", {}, t("Protests", "申诉")),
      waiting > 0 && h("span", { class: "badge lit" }, t(`${waiting} unanswered`, `${waiting} 条待答复`)),
    ),
    pressing.length > 0 && list(pressing),
    others.length > 0 && h("details", {}, h("summary", {}, more), list(others)),
  ];
}

/** @param {View} view @param {Protest} protest */
function stepLink({ tournament: { rounds } }, { game, step }) {
  for (const { number, tables } of rounds) {
    const place = tables.findIndex(({ games }) => games.includes(game));
    if (place < 0) continue;
    // There is no replay until the game is over.
    const href = tables[place].points ? `#/replay/${game}?at=${step}` : `#/game/${game}?look`;
    return h("a", { href }, `${roundName(number)} · ${tableName(place + 1)} · `, t(`step ${step}`, `第 ${step} 步`));
  }
  return undefined;
}

/** @param {View} view @param {Protest} protest */
function line(view, protest) {
  const { seq, at, entrant, text, answer } = protest;
  const name = view.name(entrant);
  const named = { key: `answer ${seq}`, "aria-label": t(`Answer: ${name}`, `答复：${name}`) };
  const reply = () =>
    actButton(view, t("Answer", "答复"), () => answerTo(view, protest), { class: "button small", ...named });
  return h(
    "li",
    { key: seq },
    h("p", { class: "small" }, h("strong", {}, name), ` · ${clockTime(at)} · `, stepLink(view, protest)),
    h("p", { class: "said", dir: "auto" }, text),
    answer
      ? h(
          "div",
          { class: "answer", key: "answer" },
          h(
            "p",
            { class: "small" },
            h("strong", {}, answer.upheld ? t("Upheld", "申诉成立") : t("Not upheld", "申诉不成立")),
            ` · ${view.organiserName(answer.by)} · ${clockTime(answer.at)}`,
          ),
          h("p", { class: "said", dir: "auto" }, answer.text),
        )
      : h(
          "div",
          { class: "soft small" },
          view.organising ? reply() : t("Awaiting an organiser's answer.", "等待组织者答复。"),
        ),
  );
}

/** @param {View} view @param {Protest} protest */
function answerTo(view, { seq, entrant, text }) {
  /** @type {[string, boolean][]} */
  const verdicts = [
    [t("Upheld", "申诉成立"), true],
    [t("Not upheld", "申诉不成立"), false],
  ];
  const upheld = choiceField(t("Decision", "裁决"), verdicts);
  const words = textField(t("Your answer", "答复内容"), `answer ${view.path} ${seq}`);
  const effect = t(
    "An answer is final, and changes no result. To change one, use “Amend” or “Adjudicate” at the table.",
    "答复后不能更改，也不会自动改变成绩。如需改变成绩，请在该桌点“改判”或“裁定胜负”。",
  );
  const content = [
    h("blockquote", { class: "said", dir: "auto" }, text),
    upheld.element,
    words.element,
    h("p", {}, effect),
  ];
  const name = view.name(entrant);
  return ask(t(`The protest of ${name}`, `${name}的申诉`), content, t("Send the answer", "提交答复"), async () => {
    await post(`${view.path}/protests/${seq}/answer`, { upheld: upheld.read(), text: words.read() });
    words.sent();
  });
}
