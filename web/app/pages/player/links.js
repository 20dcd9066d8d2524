// The way from a game to the profiles of the others who played it.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { me } from "../../core/session.js";

/** Only for one of its players, and not where a class or a tournament has pages of its own. @param {import("api").Game} game */
export function opponentLinks(game) {
  if (game.class || game.tournament || !game.seats.some((seat) => seat.mine)) return false;
  const others = game.seats.filter(({ player, name }) => player && player !== me()?.id && isOfAnAccount(name));
  const links = others.map(({ player, name }) =>
    h("a", { href: `#/player/${player}` }, t(`${name}'s profile`, `${name}的主页`)),
  );
  return links.length > 0 && h("p", { class: "row small" }, links);
}

/** @param {string | null} name */
const isOfAnAccount = (name) => name !== null && !name.startsWith("(erased)");
