// A random walker: it uses the real app on a phone, as clumsily as a person might.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { checkAgainstServer, checkLooks } from "./checks.js";
import { Dice } from "./dice.js";
import { ROLES } from "./roles.js";

const CONTROLS = "button:enabled, a[href^='#'], summary, label.check";
/** What moves a game on. The walker prefers these, or it would seldom finish one. */
const PLAYABLE =
  "[data-lit], .legal, .movable, .answers :enabled, .cockpit button, .deploying :enabled, .curtain button";
/** Requests that are an act in themselves, as a move is. A single tap makes at most one. */
const ACTS = /\/(takebacks|resign|pause|resume|games|rematch|forks|assignments|reviews|card|rounds|entrants)$/;
const SETTLE_MS = 150;
const TRAIL_SHOWN = 12;

/** Marks one of the controls that match, and gives a point of it that a finger can reach, if there is one. */
function aim([selector, number]) {
  const wouldEndTheWalk = ({ textContent }) =>
    /Sign out|退出登录|Delete (this|the) class|删除(这个)?班级|Delete my account|删除账号/.test(textContent);
  const scope = document.querySelector("dialog[open]") ?? document;
  const controls = [...scope.querySelectorAll(selector)].filter((it) => it.checkVisibility() && !wouldEndTheWalk(it));
  const control = controls[number % controls.length];
  if (!control) return undefined;
  control.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, label: (control.ariaLabel ?? control.textContent).slice(0, 40) };
}

class Walker {
  trail = [];
  /** Each move's game and prompt, and each other act's idempotency key. Its repeats share those. */
  acts = new Set();

  constructor(dice, relay, { person, routes }) {
    Object.assign(this, { dice, relay, routes, person, firstTab: person });
    person.expectedFailures = /net::ERR|status of 4\d\d/;
    person.page.context().on("request", (request) => {
      if (request.method() !== "POST") return;
      const [, game] = /games\/([\w-]+)\/moves$/.exec(request.url()) ?? [];
      if (game) this.#noteMove(game, request.postDataJSON());
      else if (ACTS.test(request.url())) this.acts.add(request.headers()["idempotency-key"]);
    });
    this.#watchSockets(person.page);
    person.page.context().on("page", (page) => this.#watchSockets(page));
  }

  #watchSockets(page) {
    page.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => {
        const message = JSON.parse(payload);
        if (message.type === "move") this.#noteMove(message.game, message);
      }),
    );
  }

  #noteMove(game, { prompt, move }) {
    this.acts.add(JSON.stringify([game, prompt, move]));
  }

  get page() {
    return this.person.page;
  }

  async #target() {
    const isPlaying = this.dice.below(4) > 0;
    const number = this.dice.below(10_000);
    const target =
      (isPlaying && (await this.page.evaluate(aim, [PLAYABLE, number]))) ||
      (await this.page.evaluate(aim, [CONTROLS, number]));
    this.trail.push(`  on “${target?.label}”`);
    return target;
  }

  async tap() {
    const target = await this.#target();
    if (target) await this.page.touchscreen.tap(target.x, target.y);
  }

  async doubleTap() {
    // So that the last gesture's requests are not counted, and its shield is gone.
    await sleep(600);
    const target = await this.#target();
    if (!target) return;
    const before = this.acts.size;
    const wasQuick = await this.person.doubleTapAt(target, 80 + this.dice.below(220));
    assert.ok(!wasQuick || this.acts.size - before <= 1, "one gesture made two acts");
  }

  async type() {
    const box = this.page.locator("textarea:visible, input:not([type]):visible").last();
    if ((await box.count()) && (await box.isEditable()))
      await box.fill(this.dice.pick(["Zoë <b>", "好", "W".repeat(60)]));
  }

  async visit() {
    await this.person.visit(this.dice.pick(this.routes));
  }

  async reload() {
    await this.page.reload();
  }

  async back() {
    await this.page.goBack();
    if (!this.page.url().startsWith("http")) await this.person.visit(this.routes[0]);
  }

  async switchTab() {
    if (this.person === this.firstTab) {
      this.person = await this.firstTab.anotherTab(new URL(this.page.url()).hash.slice(1));
    } else {
      await this.page.close();
      this.person = this.firstTab;
    }
  }

  /** It goes on playing meanwhile. */
  async loseTheNetwork() {
    if (this.dice.below(2)) this.relay.drop();
    else this.relay.fallSilent();
    await this.tap();
    await sleep(this.dice.below(4000));
    this.relay.mend();
    await this.page.getByText(/Reconnecting|正在重新连接/).waitFor({ state: "hidden" });
    // A page whose files did not arrive reloads itself.
    await sleep(1000);
    await this.page.locator("main > div > *").first().waitFor({ state: "attached" });
  }

  async step() {
    const weights = { tap: 26, doubleTap: 6, type: 2, visit: 3, reload: 1, back: 1, switchTab: 1, loseTheNetwork: 1 };
    const gesture = this.dice.pick(Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)));
    this.trail.push(`${gesture} at ${new URL(this.page.url()).hash}`);
    await this[gesture]();
    await sleep(SETTLE_MS);
    await this.page.locator(".masthead .who").waitFor({ state: "attached" });
    await checkLooks(this.person);
    await checkAgainstServer(this.person);
  }
}

/** The seed fixes the gestures. The server's own luck and timing still vary, so a failure tells its trail. */
export async function walk(world, role, seed, steps) {
  const relay = await world.addRelay();
  const walker = new Walker(new Dice(`${role} ${seed}`), relay, await ROLES[role](world));
  await walker.person.visit(walker.routes[0]);
  try {
    for (let step = 0; step < steps; step++) await walker.step();
  } catch (error) {
    const trail = walker.trail.slice(-TRAIL_SHOWN).join("\n");
    throw new Error(`as ${role} with seed ${seed}, after:\n${trail}\n${error.message}`, { cause: error });
  }
}
