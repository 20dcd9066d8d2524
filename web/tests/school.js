// A class, set up through the API.

export const RACE = { ruleset: "knight-race", options: { length: 20 } };

export class School {
  /** `rows` are the lines of a class list. */
  static async open(world, rows, context) {
    const teacher = await world.person("Ms Wu", context);
    const { id } = await teacher.api("classes", { name: "7B" });
    const path = `classes/${id}`;
    const headers = { authorization: `Bearer ${teacher.session.token}` };
    await fetch(`${world.url}v1/${path}/roster`, { method: "POST", headers, body: rows.join("\n") });
    const pupils = [];
    for (const card of (await teacher.api(`${path}/cards`)).items) {
      const session = { ...(await world.api("sessions", { code: card.code })), card: card.code };
      pupils.push({ ...card, session, api: (path, body) => world.api(path, body, session.token) });
    }
    return Object.assign(new School(), { world, teacher, id, path, pupils });
  }

  /** Gives each pupil's game, in the order of the list. */
  async assign(assignment) {
    const { id } = await this.teacher.api(`${this.path}/assignments`, assignment);
    const { items } = await this.teacher.api(`${this.path}/work?assignment=${id}`);
    return this.pupils.map(({ pupil }) => items.find((it) => it.pupil === pupil)?.game);
  }

  browserOf({ session }, context) {
    return this.world.browserFor(session, context);
  }
}

/** Plays `count` default moves for one person, or all that there are. */
export async function playDefaults(player, game, count = Infinity) {
  for (let played = 0; played < count;) {
    const { outcome, prompt, seq } = await player.api(`games/${game}`);
    if (outcome) return;
    if (!prompt) await player.api(`games/${game}/events?after=${seq}&wait=30`);
    else await player.api(`games/${game}/moves`, { prompt: prompt.id, move: prompt.default }).then(() => played++);
  }
}
