// Which classes this browser's player is in.

import { getAll } from "../../core/api.js";
import { isRefusal } from "../../core/errors.js";
import { me } from "../../core/session.js";

/**
 * Newest first. None for a newcomer, or for somebody who turns out to have been signed out or banned.
 * @param {AbortSignal} [signal] @returns {Promise<import("api").ClassSummary[]>}
 */
export async function myClasses(signal) {
  try {
    return me() ? await getAll("classes", {}, signal) : [];
  } catch (error) {
    if (isRefusal(error, "unauthenticated", "banned")) return [];
    throw error;
  }
}

/** A card belongs to one class, so there is at most one. @param {import("api").ClassSummary[]} classes */
export const asPupil = (classes) => classes.find(({ role }) => role === "pupil");

/** @param {import("api").ClassSummary} group */
export const pageOf = ({ id, role }) => (role === "pupil" ? `#/class/${id}/mine` : `#/class/${id}`);
