// What the browser tests are written with: a real server, and people with browsers of their own.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { Relay } from "./relay.js";

export const PROGRAM = process.env.FUPAN_PROGRAM ?? fileURLToPath(new URL("../../target/debug/fupan", import.meta.url));
export const SEED = "5eed".repeat(16);
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
export const PHONE = { width: 360, height: 740 };
/** Options for a person. */
export const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const DESKTOP = { width: 1366, height: 768 };

/** Chromium takes it to loopback, yet treats it as a school's plain-HTTP address: a page there has no WebCrypto. */
export const SCHOOL_HOST = "school.test";

const AXE = createRequire(import.meta.url)("axe-core").source;
const FAILURE_TO_CONNECT = "Failed to load resource: net::ERR_CONNECTION_FAILED";
const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--no-proxy-server"];

export class World {
  folder = mkdtempSync(join(tmpdir(), "fupan-"));
  address = "127.0.0.1:0";
  people = [];

  constructor(program) {
    this.program = program;
  }

  /** Runs `story` in a new world that has a server, `program`, and no browser. */
  static async serve(story, program = PROGRAM) {
    const world = new World(program);
    try {
      await world.startServer();
      await story(world);
    } finally {
      await world.browser?.close();
      world.relay?.close();
      await world.killServer();
      rmSync(world.folder, { recursive: true, maxRetries: 5 });
    }
  }

  /** Runs `story` in a new world with Chromium, and fails if any page logged an error. */
  static run(story, program = PROGRAM) {
    return World.serve(async (world) => {
      world.browser = await chromium.launch({
        executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium-headless-shell",
        args: [...QUIET, `--host-resolver-rules=MAP ${SCHOOL_HOST} 127.0.0.1`],
      });
      await story(world);
      assert.deepEqual(
        world.people.flatMap((person) => person.errors),
        [],
      );
    }, program);
  }

  async startServer(...more) {
    const flags = [
      "--listen",
      this.address,
      "--database",
      join(this.folder, "fupan.db"),
      "--rate-limit",
      "off",
      "--log",
      "warn",
    ];
    this.server = spawn(this.program, [...flags, ...more], { stdio: ["ignore", "pipe", "inherit"] });
    await once(this.server, "spawn");
    const lines = createInterface(this.server.stdout);
    const [greeting] = await Promise.race([once(lines, "line"), once(lines, "close")]);
    assert.ok(greeting, "the server stopped before it was listening");
    this.address = greeting.split("http://")[1];
    this.url = `http://${this.address}/`;
  }

  async killServer() {
    if (this.server?.kill("SIGKILL")) await once(this.server, "exit");
  }

  async api(path, body, token) {
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    const reply = await fetch(`${this.url}v1/${path}`, {
      method: body ? "POST" : "GET",
      headers,
      body: JSON.stringify(body),
    });
    assert.ok(reply.ok, `${path}: ${await reply.clone().text()}`);
    return reply.json();
  }

  /** Somebody with a browser. With a `name` they are signed up already. `context` is Playwright's options. */
  async person(name, context = {}) {
    return this.browserFor(name && (await this.api("players", { name })), context);
  }

  /** @param {string} id A player's. */
  makeAdministrator(id) {
    execFileSync(this.program, ["role", "grant", "administrator", id, "--database", join(this.folder, "fupan.db")]);
  }

  /** From now on, new people's browsers reach the server through it. */
  async addRelay() {
    return (this.relay = await Relay.to(this.address));
  }

  get appUrl() {
    return this.relay?.url ?? this.url;
  }

  /** `url` is where they reach the app, if not where everybody does. */
  async browserFor(session, context = {}, url = undefined) {
    const localStorage = session ? [{ name: "fupan.session", value: JSON.stringify(session) }] : [];
    const storageState = { cookies: [], origins: [{ origin: new URL(url ?? this.appUrl).origin, localStorage }] };
    const options = { viewport: DESKTOP, locale: "en-GB", reducedMotion: "reduce", storageState, ...context };
    const person = new Person(this, session, await (await this.browser.newContext(options)).newPage());
    person.url = url;
    this.people.push(person);
    return person;
  }
}

class Person {
  errors = [];
  /** Set it where a test provokes a refusal or an outage, which the browser itself logs as an error. */
  expectedFailures = undefined;

  constructor(world, session, page) {
    Object.assign(this, { world, session, page });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.errors.push(error.stack));
    page.on("console", (message) => {
      // Chromium words a socket's failures in many ways, which all count as a failure to connect.
      const text = message.text().replace(/^WebSocket connection to .*/, FAILURE_TO_CONNECT);
      const expected = text.startsWith("Failed to load resource") && this.expectedFailures?.test(text);
      if (message.type() === "error" && !expected) this.errors.push(`${message.text()} ${message.location().url}`);
    });
  }

  api(path, body) {
    return this.world.api(path, body, this.session.token);
  }

  visit(route) {
    return this.page.goto(`${this.url ?? this.world.appUrl}#${route}`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  heading(name) {
    return this.page.getByRole("heading", { name, exact: true });
  }

  async assertAccessibleAtBothSizes() {
    for (const size of [PHONE, DESKTOP]) {
      await this.page.setViewportSize(size);
      await this.assertAccessible();
    }
  }

  /** Presses a button of the open dialog, and waits for it to close. */
  async confirm(name) {
    const dialog = this.page.getByRole("dialog");
    await dialog.getByRole("button", { name, exact: true }).click();
    await dialog.waitFor({ state: "detached" });
  }

  async anotherTab(route) {
    const tab = new Person(this.world, this.session, await this.page.context().newPage());
    Object.assign(tab, { errors: this.errors, expectedFailures: this.expectedFailures });
    await tab.visit(route);
    return tab;
  }

  /** `across` is where the finger lands, as a share of the control's width. */
  async doubleTap(control, across = 0.5) {
    await control.tap({ trial: true });
    const { x, y, width, height } = await control.boundingBox();
    await this.doubleTapAt({ x: x + across * width, y: y + height / 2 }, 150);
  }

  /** Gives whether the machine kept up, so that it really was a double tap. */
  async doubleTapAt({ x, y }, gapMs) {
    const began = Date.now();
    await this.page.touchscreen.tap(x, y);
    await sleep(gapMs - (Date.now() - began));
    await this.page.touchscreen.tap(x, y);
    const wasQuick = Date.now() - began < 500;
    await sleep(300);
    return wasQuick;
  }

  /** Each is whole on the screen, and nothing covers its middle. */
  async assertInView(...locators) {
    for (const locator of locators) {
      const fault = await locator.evaluate((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
          return `at ${top} to ${bottom}`;
        const [uppermost] = document
          .elementsFromPoint((left + right) / 2, (top + bottom) / 2)
          .filter((it) => !it.matches(".tap-shield"));
        return element.contains(uppermost) || uppermost.contains(element) ? null : `under ${uppermost.className}`;
      });
      assert.equal(fault, null, `${locator} is ${fault}`);
    }
  }

  /** Creates a game through the API. `seats` is such as "me hard". */
  create(ruleset, seats, more = {}) {
    const seat = (word) => (["me", "open"].includes(word) ? { kind: word } : { kind: "bot", level: word });
    return this.api("games", { ruleset, seats: seats.split(" ").map(seat), ...more });
  }

  /** Creates a seeded practice game, and opens its page. */
  async play(ruleset, seats, options = {}) {
    const game = await this.create(ruleset, seats, { practice: true, seed: SEED, options });
    await this.visit(`/game/${game.id}`);
    await this.page.locator("[data-seq]").waitFor();
    return game;
  }

  /** No serious finding from axe-core, and no sideways scrolling. */
  async assertAccessible() {
    await this.page.evaluate(AXE);
    const { violations } = await this.page.evaluate("axe.run()");
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(
      serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
      [],
    );
    assert.ok(
      await this.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
      "the page is too wide",
    );
  }
}
