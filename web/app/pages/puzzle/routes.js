// Where puzzles are.

import { queryString } from "../../core/api.js";

/**
 * A mistake's. With `class`, the next is from the pupil's other games there, and with `theme`, of that theme only.
 * @param {{game: string, seq: number}} mistake
 * @param {{link?: string | null, class?: string, theme?: string | null}} series
 */
export const puzzleRoute = ({ game, seq }, series) => `#/puzzle/${game}/${seq}${queryString(series)}`;

/** One that a teacher has set. @param {string} classId @param {{id: string}} puzzle */
export const classPuzzleRoute = (classId, { id }) => `#/class/${classId}/puzzle/${id}`;
