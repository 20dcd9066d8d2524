// `WALK_STEPS=1000 WALK_SEED=2 node --test tests/walker.test.js` walks further, and elsewhere.

import { test } from "node:test";
import { World } from "./support.js";
import { ROLES } from "./walker/roles.js";
import { walk } from "./walker/walk.js";

const STEPS = Number(process.env.WALK_STEPS ?? 50);
const SEED = process.env.WALK_SEED ?? "1";

for (const role of Object.keys(ROLES)) {
  test(`a clumsy ${role} on a poor network meets no fault`, () => World.run((world) => walk(world, role, SEED, STEPS)));
}
