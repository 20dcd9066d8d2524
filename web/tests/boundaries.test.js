// What is particular to a game stays in its folder, so that a game with no folder works on every page.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { World } from "./support.js";

const APP = fileURLToPath(new URL("../app", import.meta.url));
const REGISTRY = "tables/presentation.js";

/** Every script and stylesheet, but for those in the folder of a game or of a family of games, and the checker's. */
function sharedFiles() {
  const paths = readdirSync(APP, { recursive: true }).map((path) => path.replaceAll(sep, "/"));
  const isGamesOwn = (path) => /^(tables\/(?!generic\/)[^/]+|checker\/games)\//.test(path);
  const shared = paths.filter((path) => /\.(js|css|html)$/.test(path) && !isGamesOwn(path) && path !== REGISTRY);
  assert.ok(shared.includes("pages/home/page.js"));
  return shared.map((path) => ({ path, text: readFileSync(join(APP, path), "utf8") }));
}

test("only a game's folder and the registry name it, by its id or in either language", () =>
  World.run(async (world) => {
    const rulesetsIn = async (language) => {
      const reply = await fetch(`${world.url}v1/rulesets`, { headers: { "accept-language": language } });
      return (await reply.json()).items;
    };
    const rulesets = [...(await rulesetsIn("en")), ...(await rulesetsIn("zh"))];
    const names = new Set(rulesets.flatMap(({ id, name }) => [id, name.toLowerCase()]));
    assert.ok(names.has("sanguosha") && names.has("三国杀"));
    const mentions = sharedFiles().flatMap(({ path, text }) =>
      [...names].filter((name) => text.toLowerCase().includes(name)).map((name) => `${path} names ${name}`),
    );
    assert.deepEqual(mentions, []);
  }));

test("only the registry imports from a folder of tables", () => {
  const reaching = sharedFiles().filter(({ text }) => /\/tables\/[^/"`]+\//.test(text));
  assert.deepEqual(
    reaching.map(({ path }) => path),
    [],
  );
});

test("every folder that presents a game is in the registry", () => {
  const folders = readdirSync(join(APP, "tables")).filter((name) => existsSync(join(APP, "tables", name, "index.js")));
  const registry = readFileSync(join(APP, REGISTRY), "utf8");
  const imported = [...registry.matchAll(/from "\.\/(.+)\/index\.js"/g)].map(([, folder]) => folder);
  assert.deepEqual(imported.sort(), folders.sort());
});
