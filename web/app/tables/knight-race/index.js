// How the app presents Knight's Race.

import { t } from "../../core/i18n.js";
import { emblem } from "./emblem.js";

/** @type {Partial<import("../presentation.js").Presentation>} */
export default {
  emblem,
  hasSecrets: false,
  loadTable: () => import("./table.js"),
  loadRules: () => import("./rules.js"),
  optionLabels: (words) => ({
    length: { label: t("Cells on the track", "赛道格数") },
    tiles: {
      label: t("Draw your own map", "自定义地图"),
      noun: t("Map", "地图"),
      hint: t(
        "List the cells that hold each tile. Left alone, the classic map is fitted to the track.",
        "填写每种机关所在的格子。不改动则按赛道长度使用经典地图。",
      ),
      name: (tile) => words.say(`tile.${tile}`),
    },
  }),
};
