// The items of a tournament's lists, to which the API's description gives no names of their own.

/**
 * @typedef {import("api").operations} Operations
 * @typedef {Operations["list_tournament_games"]["responses"][200]["content"]["application/json"]["items"][number]} Game
 * @typedef {Operations["get_tournament_log"]["responses"][200]["content"]["application/json"]["items"][number]} Entry
 * @typedef {Operations["get_standings"]["responses"][200]["content"]["application/json"]["items"][number]} Standing
 */

export {};
