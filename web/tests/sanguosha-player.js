// Somebody at a Sanguosha table, who finds things as a player would.

import assert from "node:assert/strict";
import { SEED, World } from "./support.js";

const TABLE = "fupan-sanguosha";
export const ALL_PACKS = ["maneuvering", "wind", "fire", "forest", "mountain"];
export const bots = (count) => ["me", ...Array(count).fill("easy")].join(" ");

const MOST_PRESSES = 30;
const CARD = ':is(.tray, .cards) [data-lit]:not([aria-pressed="true"])';
const SEAT = '.nameplate[aria-pressed="false"]';

/** What to press, in order of preference. Cards and seats take turns, since a move may need both. */
const preferences = (presses) => [
  ".answers .primary:enabled",
  ...(presses % 2 ? [SEAT, CARD] : [CARD, SEAT]),
  '[data-key="pass"]',
];

export class Player {
  constructor(person) {
    this.person = person;
    this.page = person.page;
    this.table = person.page.locator(TABLE);
  }

  /** Opens an arranged game as seat 0, against bots. Where there are roles, seat 0 is the Lord. */
  async arrange(seats, more = {}, { mode = "identity", packs } = {}) {
    const first = mode === "identity" ? { role: "lord", ...seats[0] } : seats[0];
    const setup = { seats: [first, ...seats.slice(1)], turn: 0, phase: "play", ...more };
    const game = await this.person.api("games", {
      ruleset: "sanguosha",
      seats: [{ kind: "me", auto_pass: false }, ...seats.slice(1).map(() => ({ kind: "bot", level: "easy" }))],
      practice: true,
      seed: SEED,
      options: { mode, packs, setup },
    });
    await this.open(game);
  }

  /** Leaves the last game, whose news would take some of the screen, and waits to be asked something in this one. */
  async open(game) {
    const last = this.game;
    this.game = game;
    await this.person.visit("/rules");
    await this.table.waitFor({ state: "detached" });
    if (last) await this.person.api(`games/${last.id}/resign`, {});
    await this.person.visit(`/game/${game.id}`);
    await this.page.locator(`${TABLE}[data-asking]`).waitFor();
  }

  card(name, zone = ".cards") {
    return this.table.locator(zone).getByRole("button", { name }).first();
  }

  seat(seat) {
    return this.table.locator(`[data-seat="${seat}"] .nameplate`);
  }

  press(name) {
    return this.table.locator(".answers, .skills").getByRole("button", { name, exact: true }).click();
  }

  asked(text) {
    return this.page.locator(`${TABLE}[data-asking] .headline`).getByText(text).waitFor();
  }

  async happenings() {
    const { items } = await this.person.api(`games/${this.game.id}/events`);
    return items.flatMap((event) => event.happenings);
  }

  /** Waits for a happening of this type, and returns the first. */
  async happened(type) {
    await this.page.locator(`fupan-log [data-type="${type}"]`).first().waitFor({ state: "attached" });
    return (await this.happenings()).find((it) => it.type === type);
  }

  async assertFits() {
    const { bottom, right } = await this.table.evaluate((it) => it.getBoundingClientRect().toJSON());
    const { width, height } = this.page.viewportSize();
    const scrolled = await this.page.evaluate(() => scrollY);
    assert.ok(bottom + scrolled <= height + 1 && right <= width, `the table ends at ${right}, ${bottom + scrolled}`);
  }

  /** Answers one prompt by pressing whatever is lit, and passing if nothing is. False once the game is over. */
  async muddleThrough() {
    await this.page.locator(`${TABLE}[data-asking], .ending`).first().waitFor();
    if (await this.page.locator(".ending").count()) return false;
    for (let presses = 0; presses < MOST_PRESSES; presses++) {
      const next = await this.table.evaluate((table, selectors) => {
        const button = selectors.map((it) => table.querySelector(it)).find(Boolean);
        button?.scrollIntoView({ block: "nearest" });
        return button && { key: button.dataset.key, ...button.getBoundingClientRect().toJSON() };
      }, preferences(presses));
      // Somebody else's Negate has closed the prompt.
      if (!next) return true;
      // Cards overlap from the right.
      await this.page.mouse.click(next.x + next.width / 4, next.y + next.height / 2);
      if (/^(confirm|other|pass|blind)/.test(next.key)) return true;
    }
    assert.fail(`no answer was made of: ${await this.table.locator(".dock").innerText()}`);
  }
}

/** These tests press faster than a finger, and none means a double tap. */
const dropTheShield = () => addEventListener("click", () => document.querySelector(".tap-shield")?.remove());

export const atTheTable = (story, context) =>
  World.run(async (world) => {
    const person = await world.person("Ann", context);
    await person.page.addInitScript(dropTheShield);
    await story(new Player(person));
  });
