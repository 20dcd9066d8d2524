// Roles, which some games score by.

import { plainWords } from "../../../core/words.js";

/** A catalogue need not name them. @param {import("../../../core/words.js").Words} words @param {string} role */
export const roleName = (words, role) => words.texts[`name.${role}`] ?? plainWords(role);
