// Plays every ruleset to the end through a bad network, and checks that nothing was lost or done twice.
import assert from "node:assert/strict";
import { connect, follow, ok, type Schemas } from "./client.js";
import { play, type Played } from "./player.js";
import { startProxy } from "./proxy.js";
import { Random } from "./random.js";
import { Signer } from "./signer.js";

const [server, seed = "fupan"] = process.argv.slice(2);
assert(server, "usage: npm start -- SERVER_URL [SEED]");

const proxy = await startProxy(new URL(server), new Random(`${seed}/proxy`));
const anybody = connect(proxy.url);

async function signUp(name: string) {
  const { token } = await ok(anybody.POST("/v1/players", { body: { name } }));
  return connect(proxy.url, token);
}

async function playGame(ruleset: string, seats: number, signed = false): Promise<void> {
  const label = `${signed ? "signed " : ""}${ruleset} for ${seats}`;
  // Nobody can choose the luck of a signed game.
  const luck = signed ? { signed } : { practice: true, seed: new Random(`${seed}/${label}`).hex() };
  const host = await signUp("Host");
  const game = await ok(
    host.POST("/v1/games", {
      params: { header: { "Idempotency-Key": crypto.randomUUID() } },
      body: {
        ruleset,
        seats: Array.from({ length: seats }, (): Schemas["NewSeat"] => ({ kind: "open" })),
        ...luck,
      },
    }),
  );
  const { id } = game;
  const params = { path: { id } };

  const clients = await Promise.all(
    game.seats.map(async ({ seat, invite }) => {
      const api = await signUp(`Player ${seat}`);
      const signer = signed ? await Signer.create(id) : undefined;
      // A guest who has only the invite reads the head from GET /v1/games/{id}?invite=….
      await ok(api.POST("/v1/games/{id}/join", { params, body: { invite, proof: await signer?.join(game) } }));
      // Even seats follow by ticket, as a browser would, and odd seats by token.
      const pass = seat % 2 === 0 ? await ok(api.POST("/v1/tickets", { body: { game: id } })) : null;
      const stream = pass ? follow(anybody, id, pass.ticket) : follow(api, id);
      return play(api, id, stream, new Random(`${seed}/${label}/${seat}`), signer);
    }),
  );

  const replay = await ok(host.GET("/v1/games/{id}/replay", { params }));
  assert.equal(replay.status, "finished");
  for (const [seat, played] of clients.entries()) checkSeat(replay, seat, played);

  const report = await ok(anybody.POST("/v1/replays/verify", { body: replay }));
  assert(report.sound, JSON.stringify(report.findings));
  if (signed) assert(report.signing?.all_signed && report.signing.unprotected_draws.length === 0);

  const { items } = await ok(host.GET("/v1/games"));
  assert.deepEqual(items.map((item) => item.id), [id], "a repeated creation makes one game");
  console.log(`${label}: ${replay.entries.length} entries, ended by ${replay.outcome.reason}`);
}

function checkSeat(replay: Schemas["Replay"], seat: number, { entries, acknowledged }: Played): void {
  assert.deepEqual(
    entries.map(({ seq, position }) => ({ seq, head: position.head, viewer: position.viewer })),
    replay.entries.map(({ seq, head }) => ({ seq, head, viewer: seat })),
  );
  const logged = replay.entries.flatMap(({ seq, head, action }) =>
    action.type === "move" && action.seat === seat ? [{ prompt: action.prompt, type: action.move.type, seq, head }] : [],
  );
  assert.deepEqual(acknowledged, logged);
}

const rulesets = await ok(anybody.GET("/v1/rulesets"));
assert(rulesets.items.length > 0 && rulesets.next === null, "the rulesets fit on one page");
for (const { id, min_seats, max_seats } of rulesets.items) {
  // At a fuller table, several seats are asked at once and overtake each other.
  const fuller = Math.min(Math.max(min_seats, 4), max_seats);
  for (const seats of new Set([min_seats, fuller])) await playGame(id, seats);
}
await playGame("knight-race", 2, true);

proxy.close();
console.log(proxy.faults);
for (const [fault, count] of Object.entries(proxy.faults)) assert(count > 0, `no ${fault}`);
