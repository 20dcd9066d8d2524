// A campaign level's new cards, shown once as its game opens.

import { ask } from "../../components/dialogs.js";
import { get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { recall, remember } from "../../core/storage.js";
import { CAMPAIGN } from "../../tables/presentation.js";
import { allLevels, lessonOf } from "../campaign/levels.js";

/** @param {import("api").Game} game @param {import("../../core/words.js").Words} words */
export async function introduceLevel(game, words) {
  const playing = game.status === "playing" && game.seats.some((seat) => seat.mine);
  if (!game.campaign_level || !playing || recall("introduced") === game.id) return;
  const [campaign, { cardGuide }] = await Promise.all([get("campaign"), CAMPAIGN.loadCardGuide()]);
  const current = allLevels(campaign)[game.campaign_level - 1];
  const { level, title, adds } = current;
  remember("introduced", game.id);
  await ask(t(`Level ${level}: ${title}`, `第 ${level} 关：${title}`), [
    h("p", {}, lessonOf(current, words)),
    cardGuide(adds, words),
  ]);
}
