// How pupils are counted.

import { t } from "../../../core/i18n.js";

/** @param {number} count */
export const pupilCount = (count) => t(count === 1 ? "1 pupil" : `${count} pupils`, `${count} 名学生`);

/** @returns {import("../../../components/roster/importer.js").Wording} */
export const importWording = () => ({
  title: t("Add pupils", "添加学生"),
  count: pupilCount,
  tally(listed, added) {
    const count = pupilCount(listed);
    return added
      ? t(`${count} found, ${added} new to the class.`, `读到 ${count}，其中 ${added} 名是新同学。`)
      : t(`${count} found, all in the class already.`, `读到 ${count}，都已经在班里了。`);
  },
});
