// The replays that this player has opened from files.

import { getAll } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { localName, t } from "../../core/i18n.js";
import { me } from "../../core/session.js";
import { wordsFor } from "../../core/words.js";

/** @typedef {{id: string, ruleset: string, names: (string | null)[], created_at: string}} Listed */

/** @param {AbortSignal} signal */
export async function importedReplays(signal) {
  /** @type {Listed[]} */
  const games = me() ? await getAll("games", { imported: true }, signal) : [];
  if (!games.length) return undefined;
  return h(
    "section",
    { class: "panel stack imports" },
    h("h2", {}, t("Replays that you have opened", "你导入的棋谱")),
    h("ul", {}, await Promise.all(games.map(line))),
  );
}

/** @param {Listed} game */
async function line({ id, ruleset, names, created_at }) {
  const players = names.flatMap((name) => (name ? [localName(name)] : [])).join(t(", ", "、"));
  const day = new Date(created_at).toLocaleDateString(t("en-GB", "zh-CN"), { dateStyle: "medium" });
  return h(
    "li",
    {},
    h(
      "a",
      { href: `#/replay/${id}` },
      h("strong", {}, (await wordsFor(ruleset)).say("name")),
      h("time", { class: "soft small", datetime: created_at }, day),
      h("span", { class: "soft small" }, players),
    ),
  );
}
