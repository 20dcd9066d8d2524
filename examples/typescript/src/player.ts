// Plays any ruleset, and knows the rules of none.
import { type Api, ok, refusal, type Schemas } from "./client.js";
import type { Random } from "./random.js";
import type { Signer } from "./signer.js";

export interface Played {
  entries: Schemas["StreamEntry"][];
  acknowledged: { prompt: number; type: string; seq: number; head: string }[];
}

/** Answers each prompt that the stream brings, until the game is over. A signed game needs `signer`. */
export async function play(
  api: Api,
  id: string,
  stream: AsyncIterable<Schemas["StreamEntry"]>,
  random: Random,
  signer?: Signer,
): Promise<Played> {
  const played: Played = { entries: [], acknowledged: [] };
  const params = { path: { id } };
  let answered: number | undefined;
  let hasRevealed = false;
  for await (const entry of stream) {
    played.entries.push(entry);
    const { position } = entry;
    if (signer && position.revealing && !hasRevealed) {
      await ok(api.POST("/v1/games/{id}/reveal", { params, body: { proof: await signer.reveal(position) } }));
      hasRevealed = true;
    }
    const { prompt } = position;
    // A prompt is shown again with each entry that other seats make while it is open.
    if (prompt === null || prompt.id === answered) continue;
    answered = prompt.id;

    const move = buildMove(random.one(prompt.offers), random);
    const { data, error } = await api.POST("/v1/games/{id}/moves", {
      params,
      body: { prompt: prompt.id, move, proof: await signer?.move(position, prompt.id, move) },
    });
    if (data) played.acknowledged.push({ prompt: prompt.id, type: move.type, seq: data.seq, head: data.head });
    // Another seat may have got in first. The stream will say what came of that.
    else if (error.code !== "stale_prompt" && error.code !== "game_over") throw refusal(error);
  }
  return played;
}

/** A frontend would show each pick as a choice. */
function buildMove(offer: Schemas["Offer"], random: Random): Schemas["OfferedMove"] {
  const move = { ...offer.move };
  for (const { field, from, min, max } of offer.picks) {
    move[field] =
      min === undefined || max === undefined ? random.one(from) : random.some(from, random.between(min, max));
  }
  return move;
}
