// The table builds moves from offers alone. Here whole games are played through its `Draft`, with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../app/tables/sanguosha/draft.js";
import { ALL_PACKS } from "./sanguosha-player.js";
import { SEED, World } from "./support.js";
import { Dice } from "./walker/dice.js";

const MOVES = Number(process.env.DRAFT_MOVES ?? 120);

const GAMES = [
  [5, { mode: "identity", packs: ALL_PACKS }],
  [4, { mode: "2v2" }],
  [6, { mode: "3v3" }],
  [2, { mode: "1v1" }],
];

/** As docs/api.md tells any client to. */
function anyMoveOf({ move, picks }, dice) {
  const filled = { ...move };
  for (const { field, from, min, max } of picks) {
    const left = [...from];
    const count = max === undefined ? 1 : dice.pick([min, max]);
    const values = Array.from({ length: count }, () => left.splice(left.indexOf(dice.pick(left)), 1)[0]);
    filled[field] = max === undefined ? values[0] : values;
  }
  return filled;
}

/** Taps what `move` is made of, and only what is lit. */
function tapOut(move, draft) {
  if (draft.skills.includes(move.skill)) draft.toggleSkill(move.skill);
  if (draft.needsName) draft.toggleName(move.as);
  for (const item of [move.cards, move.card, move.general, move.generals, move.suit].flatMap((it) => it ?? [])) {
    assert.ok(draft.items.includes(item), `${item} is not lit`);
    draft.toggleItem(item);
  }
  for (const [part, seats] of Object.entries({ targets: move.targets, victim: move.victim })) {
    for (const seat of [seats ?? []].flat()) {
      if (draft.chosen[part].includes(seat)) continue;
      assert.ok(draft.canAimAt(seat), `seat ${seat} is not lit`);
      draft.toggleSeat(seat);
    }
  }
}

const spelling = ({ targets, ...rest }) => JSON.stringify([Object.entries(rest).sort(), [...(targets ?? [])].sort()]);

function buildByTapping(move, { offers, kind }) {
  const draft = new Draft(offers, kind !== "play");
  const isIt = (it) => spelling(it) === spelling(move);
  if (!draft.outright.some(isIt)) tapOut(move, draft);
  const built = [...draft.outright, ...draft.finished].find(isIt);
  assert.ok(built, `${JSON.stringify(move)} cannot be made from ${JSON.stringify(offers)}`);
  return built;
}

test("in every mode, a move of each offer can be made by tapping, and the server takes it", () =>
  World.serve(async (world) => {
    const { token } = await world.api("players", { name: "Ann" });
    const dice = new Dice(1);
    const types = new Set();
    for (const [count, options] of GAMES) {
      const seats = Array(count).fill({ kind: "me", auto_pass: false });
      const plan = { ruleset: "sanguosha", seats, options, practice: true };
      for (let made = 0; made < MOVES;) {
        const seed = SEED.slice(8) + made.toString(16).padStart(8, "0");
        const game = await world.api("games", { ...plan, seed }, token);
        for (let { prompt } = game; prompt && made < MOVES; made++) {
          const moves = prompt.offers.map((offer) => buildByTapping(anyMoveOf(offer, dice), prompt));
          const move = dice.pick([...moves, ...moves.filter(({ type }) => type !== "pass")]);
          types.add(move.type);
          ({ prompt } = await world.api(`games/${game.id}/moves`, { prompt: prompt.id, move }, token));
        }
      }
    }
    for (const type of ["choose_general", "assign", "name_players", "use", "invoke"]) assert.ok(types.has(type), type);
  }));
