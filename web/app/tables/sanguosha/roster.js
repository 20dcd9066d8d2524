// Choosing among generals: at the start, in a draft, from a reserve, or among one's forms.

import { h, seatMark } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { breadth } from "./card.js";
import { generalExplained } from "./explanations.js";
import { portrait, profileOf } from "./generals.js";
import { choosable, placeOf } from "./pieces.js";

/** @typedef {import("./context.js").Context} Context */

const MOST_EXPLAINED_AT_ONCE = 5;

/** The generals that the near seat is choosing from, or that lie face up. @param {Context} context */
export function generalsOnOffer({ view, near, draft }) {
  if (draft?.itemField?.startsWith("general")) return draft.items.map(String);
  return view.draft?.length ? view.draft : view.seats[near].candidates;
}

/** @param {string} general @param {Context} context */
function candidate(general, context) {
  const { words, question, draft } = context;
  const name = words.say(`name.${general}`);
  const place = placeOf(general, context);
  const seat = place && question?.kind === "assign" ? question.seats[place - 1] : undefined;
  const { kingdom } = profileOf(general, words);
  return h(
    "button",
    {
      class: "piece candidate",
      key: general,
      "data-general": general,
      "data-kingdom": kingdom,
      ...choosable(general, context),
    },
    portrait(general),
    h("span", { class: "band", style: { "--letters": breadth(name) } }, name),
    !place && draft?.chosen.items.includes(general) && h("span", { class: "place", "aria-hidden": "true" }, "✓"),
    seat !== undefined &&
      h("span", { class: "place" }, seatMark(seat), h("span", { class: "unseen" }, words.seat(seat))),
  );
}

/** @param {Context} context */
export function roster(context) {
  const { view, near, draft, words } = context;
  const generals = generalsOnOffer(context);
  const chosen = draft?.chosen.items.slice(-1).map(String) ?? [];
  const explained = chosen.length || generals.length > MOST_EXPLAINED_AT_ONCE ? chosen : generals;
  const invitation = t("Tap a general to read their skills.", "点选武将，查看其技能。");
  return [
    h(
      "div",
      {
        class: "roster",
        key: "roster",
        "data-with-hand": view.seats[near].hand_size > 0,
        role: "group",
        "aria-label": t("Generals", "武将"),
        style: { "--count": generals.length },
      },
      generals.map((general) => candidate(general, context)),
    ),
    h(
      "div",
      { class: "profile", key: `profile-${chosen}`, role: "group", "aria-label": t("Skills", "技能"), tabindex: 0 },
      explained.length
        ? explained.map((general) => h("div", {}, generalExplained(general, words)))
        : h("p", { class: "soft" }, invitation),
    ),
  ];
}
