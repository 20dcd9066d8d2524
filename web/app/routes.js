// Every page. Each is loaded when it is first needed.

import { t } from "./core/i18n.js";

/**
 * @typedef {object} Page
 * @property {HTMLElement} root Empty, and already in the document.
 * @property {string[]} params What the route's groups matched.
 * @property {URLSearchParams} query From the fragment.
 * @property {AbortSignal} signal Aborted when the user leaves.
 */

/** @type {[RegExp, () => Promise<{default: (page: Page) => unknown}>][]} */
export const ROUTES = [
  [/^\/$/, () => import("./pages/home/page.js")],
  [/^\/new$/, () => import("./pages/new-game/page.js")],
  [/^\/find$/, () => import("./pages/find/page.js")],
  [/^\/leaders(?:\/([\w-]+))?$/, () => import("./pages/leaders/page.js")],
  [/^\/campaign$/, () => import("./pages/campaign/page.js")],
  [/^\/rules(?:\/([\w-]+))?$/, () => import("./pages/rules/page.js")],
  [/^\/account$/, () => import("./pages/account/page.js")],
  [/^\/log-in$/, () => import("./pages/log-in/page.js")],
  [/^\/players$/, () => import("./pages/players/page.js")],
  [/^\/player\/([\w-]+)$/, () => import("./pages/player/page.js")],
  [/^\/admin$/, () => import("./pages/admin/reports.js")],
  [/^\/admin\/players$/, () => import("./pages/admin/players.js")],
  [/^\/admin\/player\/([\w-]+)$/, () => import("./pages/admin/player.js")],
  [/^\/admin\/upkeep$/, () => import("./pages/admin/upkeep.js")],
  [/^\/admin\/log$/, () => import("./pages/admin/log.js")],
  [/^\/programs$/, () => import("./pages/programs/page.js")],
  [/^\/game\/([\w-]+)$/, () => import("./pages/game/page.js")],
  [/^\/replay\/([\w-]+)$/, () => import("./pages/replay/page.js")],
  [/^\/puzzle\/([\w-]+)\/(\d+)$/, () => import("./pages/puzzle/page.js")],
  [/^\/verify$/, () => import("./pages/verify/page.js")],
  [/^\/restores$/, () => import("./pages/restores/page.js")],
  [/^\/classes$/, () => import("./pages/classes/page.js")],
  [/^\/card$/, () => import("./pages/card/page.js")],
  [/^\/class\/([\w-]+)$/, () => import("./pages/class/page.js")],
  [/^\/class\/([\w-]+)\/pupils$/, () => import("./pages/class/pupils/page.js")],
  [/^\/class\/([\w-]+)\/cards$/, () => import("./pages/class/cards/page.js")],
  [/^\/class\/([\w-]+)\/lesson$/, () => import("./pages/class/lesson/page.js")],
  [/^\/class\/([\w-]+)\/projector\/([\w-]+)$/, () => import("./pages/class/projector/page.js")],
  [/^\/class\/([\w-]+)\/themes$/, () => import("./pages/class/themes/page.js")],
  [/^\/class\/([\w-]+)\/example\/([\w-]+)\/(\d+)$/, () => import("./pages/class/example/page.js")],
  [/^\/class\/([\w-]+)\/puzzle\/([\w-]+)$/, () => import("./pages/class/puzzle/page.js")],
  [/^\/class\/([\w-]+)\/review$/, () => import("./pages/class/queue/page.js")],
  [/^\/class\/([\w-]+)\/review\/([\w-]+)(?:\/([\w-]+))?$/, () => import("./pages/class/review/page.js")],
  [/^\/class\/([\w-]+)\/progress$/, () => import("./pages/class/progress/page.js")],
  [/^\/class\/([\w-]+)\/leagues$/, () => import("./pages/class/leagues/page.js")],
  [/^\/class\/([\w-]+)\/reports$/, () => import("./pages/class/reports/page.js")],
  [/^\/class\/([\w-]+)\/mine$/, () => import("./pages/class/mine/page.js")],
  [/^\/tournaments$/, () => import("./pages/tournaments/page.js")],
  [/^\/tournament\/([\w-]+)(?:\/event)?$/, () => import("./pages/tournament/event/page.js")],
  [/^\/tournament\/([\w-]+)\/settings$/, () => import("./pages/tournament/settings/page.js")],
  [/^\/tournament\/([\w-]+)\/cards$/, () => import("./pages/tournament/cards/page.js")],
  [/^\/tournament\/([\w-]+)\/board$/, () => import("./pages/tournament/board/page.js")],
  [/^\/tournament\/([\w-]+)\/standings$/, () => import("./pages/tournament/standings/page.js")],
  [/^\/tournament\/([\w-]+)\/crosstable$/, () => import("./pages/tournament/crosstable/page.js")],
  [/^\/tournament\/([\w-]+)\/pairings$/, () => import("./pages/tournament/pairings/page.js")],
  [/^\/tournament\/([\w-]+)\/audit$/, () => import("./pages/tournament/audit/page.js")],
];

/** @returns {[path: string, label: string][]} */
export function menu() {
  return [
    ["/", t("Play", "对局")],
    ["/campaign", t("Campaign", "闯关")],
    ["/classes", t("Classes", "班级")],
    ["/tournaments", t("Tournaments", "比赛")],
    ["/rules", t("Rules", "规则")],
    ["/verify", t("Replays", "棋谱")],
  ];
}
