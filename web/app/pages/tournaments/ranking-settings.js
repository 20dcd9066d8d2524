// The part of the form that says how entrants are seeded, and how those on equal points are ranked.

import { field, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { patch } from "../../core/patch.js";
import { describe } from "../tournament/standings/tie-breaks.js";
import { explained, folded, menu, offer } from "./controls.js";

/** @typedef {import("api").Tournament["tie_breaks"][number]} Kind */

/** @type {Kind[]} */
const KINDS = ["buchholz", "buchholz_cut_1", "sonneborn_berger", "head_to_head", "wins", "progressive"];

/** The server gives the latest to every plan that is made or edited. */
const POLICY = 2;

/** @param {Kind[]} initial */
function tieBreakList(initial) {
  const plan = /** @type {import("api").TournamentPlan} */ ({ policy: POLICY, format: "swiss" });
  const order = [...new Set([...initial, ...KINDS])];
  const chosen = new Set(initial);
  const element = h("ol", { class: "tie-breaks", "aria-label": t("Tie-breaks, in order", "小分顺序") });

  /** @param {Kind} kind @param {number} place */
  function line(kind, place) {
    const { name, meaning } = describe(kind, plan);
    const onchange = () => chosen.delete(kind) || chosen.add(kind);
    const raise = () => {
      order.splice(place - 1, 2, kind, order[place - 1]);
      draw();
    };
    const label = t(`Move up: ${name}`, `上移：${name}`);
    const raising = { type: "button", key: kind, "aria-label": label, "data-repeatable": true, onclick: raise };
    return h(
      "li",
      { key: `line ${kind}` },
      explained(h("input", { type: "checkbox", checked: chosen.has(kind), onchange }), name, meaning),
      place > 0 && h("button", { class: "button small", ...raising }, "↑"),
    );
  }
  const draw = () => patch(element, order.map(line));
  /** @param {import("./formats.js").Format} format It decides how unplayed rounds count. */
  function suit(format) {
    plan.format = format;
    draw();
  }
  return { element, suit, read: () => order.filter((kind) => chosen.has(kind)) };
}

/** @param {import("./controls.js").Given} given */
export function rankingSettings(given) {
  const seeding = menu(
    { entry: t("By order of entry", "按报名顺序"), rating: t("By rating", "按等级分") },
    given.seeding,
  );
  const own = h("input", { type: "checkbox", checked: Boolean(given.tie_breaks) });
  const ownLabel = explained(
    own,
    t("Choose the tie-breaks", "自选小分"),
    t(
      "Those that you tick apply from the top down. Otherwise the format's usual ones do.",
      "勾选的小分自上而下依次比较；不自选则用该赛制的常规小分。",
    ),
  );
  const list = tieBreakList(given.tie_breaks ?? ["buchholz", "sonneborn_berger", "head_to_head"]);
  const isChoosing = () => own.checked && !own.disabled;
  const showList = () => (list.element.hidden = !isChoosing());
  own.addEventListener("change", showList);
  const hint = t(
    "Ratings come from your list, or are typed in. The unrated are seeded last.",
    "等级分可随名单导入，也可手动填写；没有等级分的排在最后。",
  );
  return {
    element: folded(
      t("Seeding and tie-breaks", "种子与小分"),
      given.seeding === "rating" || own.checked,
      h("div", { class: "fields" }, field(t("Seeding", "种子排序"), seeding, hint)),
      ownLabel,
      list.element,
    ),
    /** @param {import("./formats.js").Format} format */
    suit(format) {
      offer(ownLabel, format !== "knockout");
      list.suit(format);
      showList();
    },
    read: () => ({
      seeding: seeding.value === "rating" ? "rating" : undefined,
      tie_breaks: isChoosing() ? list.read() : undefined,
    }),
  };
}
