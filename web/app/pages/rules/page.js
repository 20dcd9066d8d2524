// How to play each game.

import { emblem } from "../../components/emblems.js";
import { h, redraw, styled, useStyles } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { setTitle } from "../../core/title.js";
import { rulesets, wordsFor } from "../../core/words.js";
import { CAMPAIGN, presentationOf } from "../../tables/presentation.js";
import { finder } from "./finder.js";

useStyles(import.meta.url, "./page.css");

/** @typedef {import("../../components/game-settings.js").Ruleset} Ruleset */

/** With more than this, the rules have contents and a search. */
const FEW_SECTIONS = 10;

/** @param {import("../../routes.js").Page} page */
export default async function rulesPage({ root, params: [id] }) {
  /** @type {Ruleset[]} */
  const all = await rulesets();
  const ruleset = all.find((it) => it.id === id);
  setTitle(ruleset?.name ?? t("Rules", "规则"));
  root.className = "rules";
  redraw(root, ruleset ? await rulesOf(ruleset) : contents(all));
}

/** @param {Ruleset[]} all */
function contents(all) {
  /** @param {Ruleset} ruleset */
  const entry = ({ id, name, summary }) =>
    h(
      "li",
      {},
      h(
        "a",
        { class: "panel", href: `#/rules/${id}` },
        emblem(id),
        h("div", {}, h("h2", {}, name), h("p", { class: "soft" }, summary)),
      ),
    );
  return [h("h1", {}, t("How to play", "怎么玩")), h("ul", { class: "contents" }, all.map(entry))];
}

/** @param {Ruleset} ruleset */
async function rulesOf(ruleset) {
  const { id, name, summary } = ruleset;
  const [{ prose, reference }, words] = await Promise.all([styled(presentationOf(id).loadRules()), wordsFor(id)]);
  const sections = prose(ruleset).map(([title, ...paragraphs]) =>
    h(
      "section",
      { class: "stack" },
      h("h2", {}, title),
      paragraphs.map((text) => h("p", {}, text)),
    ),
  );
  const onward = h(
    "div",
    { class: "row" },
    h("a", { class: "button primary", href: `#/new?ruleset=${id}` }, t("Play it", "来一局")),
    id === CAMPAIGN.ruleset &&
      h("a", { class: "button", href: "#/campaign" }, t("Learn it in the campaign", "在闯关中学习")),
    h("a", { class: "button", href: "#/rules" }, t("Other games", "其他游戏")),
  );
  const text = h("div", { class: "text" }, h("div", { class: "panel prose" }, sections), reference(words, ruleset));
  const isLong = text.querySelectorAll("section").length > FEW_SECTIONS;
  return [
    h(
      "header",
      {},
      emblem(id),
      h("div", { class: "stack" }, h("h1", {}, name), h("p", { class: "soft" }, summary), onward),
    ),
    ...(isLong ? finder(text) : []),
    text,
  ];
}
