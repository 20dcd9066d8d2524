// A bad network, on loopback, in front of one server.
import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import type { Random } from "./random.js";

export async function startProxy(upstream: URL, random: Random) {
  const faults = { droppedRequests: 0, droppedReplies: 0, repeatedRequests: 0, cutStreams: 0 };
  const creators = new Set<string | undefined>();
  const oneIn = (n: number) => random.between(1, n) === 1;

  function forward({ method, url, headers }: IncomingMessage, body: Buffer): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      request(upstream, { method, path: url, headers }, resolve).on("error", reject).end(body);
    });
  }

  /** Games are created too seldom to leave to chance, so each player's first try loses its reply. */
  function isFirstCreation({ method, url, headers }: IncomingMessage): boolean {
    if (method !== "POST" || url !== "/v1/games" || creators.has(headers.authorization)) return false;
    creators.add(headers.authorization);
    return true;
  }

  /** Cuts at any byte, so nearly always in the middle of an entry. */
  async function* cutShort(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let left = random.between(1, 100_000);
    for await (const chunk of stream) {
      yield chunk.subarray(0, left);
      left -= chunk.length;
      if (left > 0) continue;
      faults.cutStreams++;
      // Some networks close a connection politely, and some break it.
      if (oneIn(2)) return;
      throw new Error("cut");
    }
  }

  async function relay(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const body = await buffer(incoming);
    if (oneIn(12)) {
      faults.droppedRequests++;
      outgoing.destroy();
      return;
    }
    const repeat = oneIn(8);
    if (repeat) faults.repeatedRequests++;
    // The two copies race, so the client may get the answer to either the first or the repeat.
    const [twin, reply] = await Promise.all([repeat ? forward(incoming, body) : null, forward(incoming, body)]);
    twin?.destroy();
    if (isFirstCreation(incoming) || oneIn(12)) {
      faults.droppedReplies++;
      reply.destroy();
      outgoing.destroy();
      return;
    }
    outgoing.writeHead(reply.statusCode ?? 502, reply.headers).flushHeaders();
    if (reply.headers["content-type"]?.startsWith("text/event-stream")) await pipeline(reply, cutShort, outgoing);
    else await pipeline(reply, outgoing);
  }

  const server = createServer((incoming, outgoing) => {
    relay(incoming, outgoing).catch(() => outgoing.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  if (address === null || typeof address === "string") throw new Error("the proxy has no port");

  function close(): void {
    server.close().closeAllConnections();
  }
  return { url: `http://127.0.0.1:${address.port}`, faults, close };
}
