// A seat's chance as its player could reckon it, which may be far from the one that sees every secret.

import { t } from "../../core/i18n.js";
import { hasSecrets } from "../../tables/presentation.js";

/** @typedef {{seq: number, chance: number}} Point */

/** Two lines that are never further apart than this are one. */
const LEAST_GAP = 0.03;

/** Entries that are not moves have no point of their own. @param {import("api").Analysis} analysis @param {number} seq */
export const chancesAt = ({ chances }, seq) => (chances.findLast((point) => point.seq <= seq) ?? chances[0]).chances;

/**
 * A point before each of the seat's decisions, and one after. None if they would only repeat the graph.
 * @param {import("api").Game} game @param {import("api").Analysis} analysis @param {number} seat @returns {Point[]}
 */
export function knownChances(game, analysis, seat) {
  if (!hasSecrets(game)) return [];
  const points = analysis.decisions
    .filter((it) => it.seat === seat)
    .flatMap(({ seq, before, after }) => [
      { seq: seq - 1, chance: before },
      { seq, chance: after },
    ]);
  const differs = points.some(({ seq, chance }) => Math.abs(chance - chancesAt(analysis, seq)[seat]) >= LEAST_GAP);
  return differs ? points : [];
}

export const trueLineName = () => t("As things really were", "实际情况");

/** @param {string} name */
export const knownLineName = (name) => t(`From what ${name} knew`, `按${name}当时所知`);
