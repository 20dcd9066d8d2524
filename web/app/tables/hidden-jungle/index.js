// How the app presents Hidden Jungle.

import { t } from "../../core/i18n.js";
import { emblem } from "./emblem.js";

/** @type {Partial<import("../presentation.js").Presentation>} */
export default {
  emblem,
  hasSecrets: true,
  loadTable: () => import("./table.js"),
  loadRules: () => import("./rules.js"),
  optionLabels: () => ({
    size: { label: t("Cells along each side", "棋盘边长") },
    actions: { label: t("Actions allowed", "行动次数上限"), seats: 1 },
    scouting: { label: t("Stepping onto an empty cell scouts", "走到空格时可以侦察") },
    mouse_beats_elephant: { label: t("The mouse beats the elephant", "鼠能胜象") },
  }),
};
