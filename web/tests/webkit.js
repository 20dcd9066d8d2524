// Safari's engine, as WebKitGTK on a virtual screen, driven by the W3C's WebDriver protocol.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 90_000;
/** The protocol's name for an element's id. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** The first truthy answer of `ask`. `describe` words a failure. */
async function until(ask, describe) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(await describe());
}

/** The driver cannot choose a port and tell us. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class WebKit {
  #programs = [];
  #address;

  /** Runs `story` with a new browser, which keeps its files in `folder`. */
  static async run(folder, story) {
    const browser = new WebKit();
    try {
      await browser.#open(folder);
      await story(browser);
    } finally {
      await browser.#close();
    }
  }

  /** Each leads a process group, so that the browser's own processes end with the driver. */
  async #start(name, flags, options) {
    const program = spawn(name, flags, { detached: true, ...options });
    await once(program, "spawn").catch((cause) => {
      throw new Error(`${name} did not start: install Debian's webkit2gtk-driver and xvfb`, { cause });
    });
    this.#programs.push(program);
    return program;
  }

  async #open(folder) {
    const screenFlags = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x900x24"];
    const screen = await this.#start("Xvfb", screenFlags, { stdio: ["ignore", "pipe", "inherit"] });
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const [display] = await once(createInterface(screen.stdout), "line", { signal });
    // No proxy, desktop or language of the caller's is passed on, and there is no graphics card.
    const env = {
      PATH: process.env.PATH,
      HOME: folder,
      LANG: "C.UTF-8",
      DISPLAY: `:${display}`,
      NO_AT_BRIDGE: "1",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    };
    const port = await freePort();
    await this.#start("WebKitWebDriver", [`--port=${port}`], { env, stdio: ["ignore", "ignore", "inherit"] });
    this.#address = `http://127.0.0.1:${port}`;
    await until(
      () => this.#send("GET", "/status").catch(() => false),
      () => "the driver does not answer",
    );
    const { sessionId } = await this.#send("POST", "/session", { capabilities: {} });
    this.#address += `/session/${sessionId}`;
  }

  async #close() {
    for (const program of this.#programs.reverse()) {
      if (program.exitCode !== null || program.signalCode !== null) continue;
      process.kill(-program.pid);
      await once(program, "exit");
    }
  }

  async #send(method, path, body) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const reply = await fetch(this.#address + path, { method, body: JSON.stringify(body), signal });
    const { value } = await reply.json();
    if (!reply.ok) throw Object.assign(new Error(`${path}: ${value.error}: ${value.message}`), { code: value.error });
    return value;
  }

  visit(url) {
    return this.#send("POST", "/url", { url });
  }

  /** Runs a function in the page, and awaits its result. */
  evaluate(inPage, ...args) {
    return this.#send("POST", "/execute/sync", { script: `return (${inPage})(...arguments)`, args });
  }

  /** The first element that matches, once there is one. */
  find(selector) {
    const shown = () => this.evaluate(() => document.body.innerText);
    return until(
      () => this.evaluate((selector) => document.querySelector(selector), selector),
      async () => `nothing matches ${selector} in: ${await shown()}`,
    );
  }

  async click(selector) {
    const element = await this.find(selector);
    await this.#send("POST", `/element/${element[ELEMENT]}/click`, {});
  }
}
