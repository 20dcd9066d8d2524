// Calls and streams that outlast a bad network. Nothing here needs Node.
import { EventSourceParserStream } from "eventsource-parser/stream";
import createClient, { type Client } from "openapi-fetch";
import type { components, paths } from "./schema.js";

export type Schemas = components["schemas"];
/** Without `text/plain`, which is sent only on request and would add `| string` to a game's type. */
type Media = "application/json" | "application/problem+json" | "text/event-stream";
export type Api = Client<paths, Media>;

const ATTEMPTS = 12;
const REPLY_TIMEOUT_MS = 10_000;

export function connect(baseUrl: string, token?: string): Api {
  const headers = token === undefined ? {} : { Authorization: `Bearer ${token}` };
  return createClient<paths, Media>({ baseUrl, headers, fetch: fetchUntilAnswered });
}

/** The body of a reply that is expected to succeed. */
export async function ok<T>(call: Promise<{ data?: T; error?: Schemas["Problem"] }>): Promise<T> {
  const { data, error } = await call;
  if (data === undefined) throw refusal(error);
  return data;
}

export function refusal(problem?: Schemas["Problem"]): Error {
  return new Error(problem ? `${problem.code}: ${problem.detail}` : "the reply has no body");
}

/** Sends the very same request again, so that the server can tell that it is a repeat. */
async function fetchUntilAnswered(request: Request): Promise<Response> {
  for (let attempt = 1; ; attempt++) {
    try {
      const response = await fetchOnce(request.clone());
      if (![429, 503].includes(response.status) || attempt === ATTEMPTS) return response;
      await sleep(1000 * Number(response.headers.get("Retry-After") ?? 1));
    } catch (error) {
      if (attempt === ATTEMPTS) throw error;
      await backOff(attempt);
    }
  }
}

async function fetchOnce(request: Request): Promise<Response> {
  const timeout = new AbortController();
  const timer = setTimeout(() => {
    timeout.abort();
  }, REPLY_TIMEOUT_MS);
  try {
    const response = await fetch(request, { signal: timeout.signal });
    // Half a body is no answer either, so wait for all of it while a retry is still possible.
    if (!response.headers.get("Content-Type")?.startsWith("text/event-stream")) await response.clone().arrayBuffer();
    return response;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Every entry of a game, from its creation to its end, across any number of connections.
 * With a ticket, `api` needs no token: that is how a browser's EventSource gets in.
 * An expired ticket is refused at the next connection, so a long game needs a new one now and then.
 */
export async function* follow(api: Api, id: string, ticket?: string): AsyncGenerator<Schemas["StreamEntry"]> {
  let last: string | undefined;
  for (let fruitless = 0; fruitless < ATTEMPTS; fruitless++) {
    const { data, error, response } = await api.GET("/v1/games/{id}/stream", {
      params: { path: { id }, query: { ticket }, header: { "Last-Event-ID": last } },
      parseAs: "stream",
    });
    if (response.status === 204) return;
    if (!data) throw refusal(error);

    const events = data.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
    for await (const event of untilCut(events)) {
      const entry: unknown = JSON.parse(event.data);
      if (!isEntry(entry)) throw new Error(`not an entry: ${event.data}`);
      last = event.id;
      fruitless = 0;
      yield entry;
    }
    await backOff(fruitless);
  }
  throw new Error("the stream keeps closing with nothing new");
}

/** A broken connection and a closed one call for the same thing: connect again. */
async function* untilCut<T>(stream: AsyncIterable<T>): AsyncGenerator<T> {
  try {
    yield* stream;
  } catch {
    return;
  }
}

/** Tells an entry from other JSON. What is inside is taken on the document's word, as it is for any reply. */
function isEntry(value: unknown): value is Schemas["StreamEntry"] {
  return typeof value === "object" && value !== null && ["seq", "happenings", "position"].every((key) => key in value);
}

function backOff(failures: number): Promise<void> {
  return sleep(Math.random() * Math.min(10 * 2 ** failures, 5000));
}

function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
