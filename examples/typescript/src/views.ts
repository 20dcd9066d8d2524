// A game's `ruleset` tells the compiler the types of its view, options and prompt.
import type { Schemas } from "./client.js";

export function describe(game: Schemas["Game"]): string {
  if (game.ruleset === "knight-race" && game.view) return `on cells ${game.view.positions.join(", ")}`;
  if (game.ruleset === "sanguosha" && game.prompt?.kind === "discard") return `discarding ${String(game.prompt.count)}`;
  if (game.ruleset === "sanguosha" && game.view) return `with HP ${game.view.seats.map((seat) => seat.hp).join(", ")}`;
  return game.status;
}
