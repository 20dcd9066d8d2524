// The campaign's levels, for its own page and a game's.

import { t } from "../../core/i18n.js";

/** In order. @param {import("api").Campaign} campaign */
export const allLevels = ({ levels, pack_levels }) => [...levels, ...pack_levels];

/** What a level teaches, after its goal if the catalogue gives one. @param {import("api").CampaignLevel} level @param {import("../../core/words.js").Words} words */
export const lessonOf = ({ level, teaches }, words) =>
  [words.texts[`campaign.${level}.goal`], teaches].filter(Boolean).join(t(" ", ""));
