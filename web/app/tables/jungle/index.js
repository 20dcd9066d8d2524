// How the app presents Jungle.

import { t } from "../../core/i18n.js";
import { emblem } from "./emblem.js";

/** @type {Partial<import("../presentation.js").Presentation>} */
export default {
  emblem,
  hasSecrets: false,
  loadTable: () => import("./table.js"),
  loadRules: () => import("./rules.js"),
  optionLabels: () => ({
    tiger_over_lion: { label: t("The tiger outranks the lion", "虎大于狮") },
    wolf_over_dog: { label: t("The wolf outranks the dog", "狼大于狗") },
    elephant_takes_rat: { label: t("The elephant may take the rat", "象可以吃鼠") },
    equal_both_die: { label: t("Equal animals both die", "同类相吃，同归于尽") },
  }),
};
