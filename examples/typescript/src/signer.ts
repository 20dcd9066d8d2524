// The key, the hash chain and the proofs of one player of a signed game. docs/replay-format.md has the formulas.
// They live in memory, so an app that can be closed in mid-game must also store them, as web/app/core/signing does.
import type { webcrypto } from "node:crypto";
import type { Schemas } from "./client.js";

type Position = Pick<Schemas["Position"], "seq" | "head" | "signing">;
type Statement = { type: string; key?: string; link?: string } & Record<string, unknown>;

/** One for each move. A longer game needs a new chain from POST /v1/games/{id}/keys. */
const LINKS = 4000;

export class Signer {
  /** Places in `links`: the furthest that has been sent, and the furthest that the server has accepted. */
  private sent = 0;
  private accepted = 0;
  private firstLink: Schemas["Proof"] | undefined;

  private constructor(
    private readonly game: string,
    private readonly privateKey: webcrypto.CryptoKey,
    readonly publicKey: string,
    /** The tip is first. */
    private readonly links: string[],
  ) {}

  static async create(game: string): Promise<Signer> {
    const pair = await crypto.subtle.generateKey("Ed25519", false, ["sign", "verify"]);
    if (!("privateKey" in pair)) throw new Error("Ed25519 makes a pair of keys");
    const links: string[] = [];
    let link = crypto.getRandomValues(new Uint8Array(32));
    while (links.length < LINKS) {
      links.push(toHex(link));
      link = new Uint8Array(await crypto.subtle.digest("SHA-256", encode("chain", link)));
    }
    const publicKey = toHex(new Uint8Array(await crypto.subtle.exportKey("raw", pair.publicKey)));
    return new Signer(game, pair.privateKey, publicKey, links.reverse());
  }

  join(seen: Position): Promise<Schemas["Proof"]> {
    return this.prove(seen, { type: "join", key: this.publicKey, link: this.links[0] });
  }

  /** Always the same proof. With a second, a server that only pretended that all had joined could pick the deal. */
  async reveal(seen: Position): Promise<Schemas["Proof"]> {
    return (this.firstLink ??= await this.prove(seen, { type: "reveal", link: this.nextLink(seen) }));
  }

  move(seen: Position, prompt: number, move: Schemas["OfferedMove"]): Promise<Schemas["Proof"]> {
    return this.prove(seen, { type: "move", prompt, move, link: this.nextLink(seen) });
  }

  /** By our own count, so that the server can neither get a link early nor have one used twice. */
  private nextLink({ signing }: Position): string {
    if (signing?.link === this.links[this.sent]) this.accepted = this.sent;
    if (signing?.link !== this.links[this.accepted]) throw new Error("the server's count of our links is not ours");
    this.sent = this.accepted + 1;
    const link = this.links[this.sent];
    if (link === undefined) throw new Error("the chain has run out");
    return link;
  }

  private async prove({ seq, head }: Position, statement: Statement): Promise<Schemas["Proof"]> {
    const message = encode("act", fromHex(this.game), counter(seq), fromHex(head), utf8(canonical(statement)));
    const signature = toHex(new Uint8Array(await crypto.subtle.sign("Ed25519", this.privateKey, message)));
    return { seen: seq, key: statement.key, link: statement.link, signature };
  }
}

function encode(label: string, ...parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const fields = [utf8(`fupan/1/${label}`), ...parts];
  return Uint8Array.from(fields.flatMap((field) => [...counter(field.length), ...field]));
}

/** RFC 8785. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1));
  return `{${fields.map(([name, field]) => `${JSON.stringify(name)}:${canonical(field)}`).join()}}`;
}

function counter(count: number): Uint8Array {
  return Uint8Array.of(count >>> 24, count >>> 16, count >>> 8, count);
}

function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** It skips the hyphens of an id. */
function fromHex(hex: string): Uint8Array {
  return Uint8Array.from(hex.match(/[0-9a-f]{2}/g) ?? [], (pair) => parseInt(pair, 16));
}
