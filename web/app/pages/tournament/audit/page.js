// Everything that settles a protest: the games, receipts, the logs, the dice and the archive.

import { get, getAll } from "../../../core/api.js";
import { h, redraw, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { wordsFor } from "../../../core/words.js";
import { namesIn } from "../board/names.js";
import { tournamentFrame } from "../frame.js";
import { archiveSection } from "./archive.js";
import { damageSection } from "./damage.js";
import { diceSection } from "./dice.js";
import { finderSection } from "./finder.js";
import { interventionsSection } from "./interventions.js";
import { logSection } from "./log.js";
import { protestsSection } from "./protests.js";
import { receiptSection } from "./receipt.js";
import { signaturesSection } from "./signatures.js";
import { thinkingSection } from "./thinking.js";

useStyles(import.meta.url, "./page.css");

/** @param {import("../../../routes.js").Page} page */
export default async function auditPage(page) {
  const { signal, query } = page;
  const { path, body, tournament: first } = await tournamentFrame(page, "audit");
  redraw(body, h("p", { class: "soft" }, t("Reading the games…", "正在读取对局……")));
  const [games, log, audit, keys, words] = await Promise.all([
    getAll(`${path}/games`, {}, signal),
    getAll(`${path}/log`, {}, signal),
    get(`${path}/audit`, {}, signal),
    get("keys", {}, signal),
    wordsFor(first.plan.ruleset),
  ]);
  /** The log may name somebody who has only just come. @type {import("api").Tournament} */
  const tournament = log.at(-1).seq > first.seq ? await get(path, {}, signal) : first;
  /** @type {import("./case.js").Case} */
  const event = {
    tournament,
    path,
    games: new Map(games.map((game) => [game.id, game])),
    nameOf: namesIn(tournament),
    words,
    signal,
  };
  body.classList.add("event-audit");
  redraw(
    body,
    damageSection(event, audit),
    finderSection(event, query),
    protestsSection(event),
    h("div", { class: "pair" }, receiptSection(event), archiveSection(event, keys.items)),
    signaturesSection(event, audit),
    diceSection(event, audit),
    logSection(event, log),
    h("div", { class: "pair" }, interventionsSection(event, audit), thinkingSection(event, audit)),
  );
}
