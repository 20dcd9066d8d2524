// A tournament that is run through the API, for tests of the pages that show it.

export const MARKUP = "<img src=x onerror=alert(1)>";
export const RACE = { ruleset: "knight-race", options: { length: 20 } };

/** A tournament with people called `names`, and then `bots` bots. */
export async function event(world, plan, names, bots = 0) {
  const { token } = await world.api("players", { name: "Organiser" });
  const { id } = await world.api("tournaments", { name: "Spring Open", ...plan }, token);
  const api = (path, body) => world.api(`tournaments/${id}${path}`, body, token);
  const players = [];
  for (const name of names) {
    const session = await world.api("players", { name });
    const entrant = await api("/entrants", { kind: "player", player: session.id });
    const own = (path, body) => world.api(path, body, session.token);
    const accept = () => own(`tournaments/${id}/entrants/${entrant.id}/accept`, {});
    players.push({ entrant: entrant.id, session, api: own, accept });
  }
  for (let nth = 1; nth <= bots; nth++) await api("/entrants", { kind: "bot", level: "easy", name: `Robot ${nth}` });
  /** Starts a round, paired by hand if `tables` of players are given, and gives its games. */
  async function start(number, tables) {
    const byHand = tables && { tables: tables.map((table) => table.map((it) => it.entrant)), reason: "Drawn by lot" };
    return (await api("/rounds", { number, ...byHand })).tables.flatMap((table) => table.games);
  }
  async function played() {
    while ((await api("")).status === "playing") await new Promise(setImmediate);
  }
  return { id, api, token, players, start, played };
}

export async function sitDown(game, ...players) {
  for (const player of players) await player.api(`games/${game}/join`, {});
}

export async function downloadBy(person, name) {
  const [file] = await Promise.all([person.page.waitForEvent("download"), person.button(name).click()]);
  return file.path();
}

export const region = (person, name) => person.page.getByRole("region", { name });

/** Both join, and the loser resigns. */
export async function win(game, winner, loser) {
  await sitDown(game, winner, loser);
  await loser.api(`games/${game}/resign`, {});
}

/** The text of each, on one line. */
export const linesOf = async (locator) => (await locator.allInnerTexts()).map((it) => it.replace(/\s+/g, " ").trim());
