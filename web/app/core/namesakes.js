// Telling apart people who have the same name.

import { groupBy } from "./group-by.js";
import { localName, t } from "./i18n.js";

/** @typedef {{id: string, name: string, number?: string | null, alias?: string}} Person */

/** Equal for names that look alike. @param {{name: string}} person */
export const likeness = ({ name }) => name.normalize("NFKC").toLowerCase().replace(/\s+/g, "");

/**
 * Each one's name, by id. A namesake's is followed by their number, their alias, or else their place in the list.
 * @param {Person[]} people All who could be confused, even if only some are to be shown.
 * @returns {(id: string | null | undefined) => string | undefined}
 */
export function namesApart(people) {
  const alike = groupBy(people, likeness);
  /** @param {Person} person @param {number} place @returns {[string, string]} */
  function entry(person, place) {
    const name = localName(person.name);
    if (alike.get(likeness(person))?.length === 1) return [person.id, name];
    const mark = person.number || person.alias || `#${place + 1}`;
    return [person.id, t(`${name} (${mark})`, `${name}（${mark}）`)];
  }
  const names = new Map(people.map(entry));
  return (id) => names.get(id ?? "");
}
