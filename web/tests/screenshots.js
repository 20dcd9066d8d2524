// Remakes the README's pictures from seeded games.

import { fileURLToPath } from "node:url";
import { ALL_PACKS } from "./sanguosha-player.js";
import { PHONE, SEED, World } from "./support.js";

const picture = (name) => ({ path: fileURLToPath(new URL(`../../docs/pictures/${name}.png`, import.meta.url)) });

/** Makes each default move until `enough` says to stop, or the game ends. */
async function playUntil(person, game, enough) {
  const path = `games/${game.id}`;
  for (;;) {
    const now = await person.api(path);
    if (now.outcome || (now.prompt && enough(now))) return;
    if (now.prompt?.offers.some(({ move }) => move.type !== "pass")) {
      await person.api(`${path}/moves`, { prompt: now.prompt.id, move: now.prompt.default });
    } else {
      await person.api(`${path}/events?after=${now.seq}&wait=30`);
    }
  }
}

async function open(person, route, ready) {
  await person.visit(route);
  await person.page.locator(ready).first().waitFor();
}

await World.run(async (world) => {
  const practice = { practice: true, seed: SEED };
  const ada = await world.person("Ada");

  const seats = [
    {
      general: "guan_yu",
      role: "loyalist",
      hp: 3,
      hand: ["wine", "fire_slash", "dodge", "peach", "duel", "negate"],
      equipment: ["green_dragon_blade"],
    },
    { general: "lu_bu", hp: 2, hand: ["slash"], equipment: ["halberd", "chitu"], chained: true },
    { general: "xiao_qiao", hand: ["dodge", "slash", "snatch"], judgement: ["indulgence"] },
    { general: "cao_cao", role: "lord", hp: 4, hand: ["dodge", "slash"], equipment: ["eight_trigrams"] },
    { general: "zhu_rong", hp: 3, hand: ["slash", "peach"], equipment: ["vine_armour"], chained: true },
  ];
  const options = { packs: ALL_PACKS, setup: { seats, turn: 0, phase: "play" } };
  const table = await ada.create("sanguosha", "me normal normal normal normal", { ...practice, options });
  await open(ada, `/game/${table.id}`, "[data-asking]");
  await ada.page.locator('.hand [data-help="wine"]').click();
  await ada.button("Confirm").click();
  await ada.page.locator('.seat [data-help="slash_bonus"]').waitFor();
  await ada.page.locator('.hand [data-help="fire_slash"][data-lit]').click();
  await ada.page.locator('[data-seat="4"] .band').click();
  await ada.page.mouse.move(0, 0);
  await ada.page.screenshot(picture("sanguosha"));

  // Or the next picture would have news of her turn there.
  await ada.api(`games/${table.id}/resign`, {});

  const race = await ada.create("knight-race", "me hard", practice);
  await playUntil(ada, race, () => false);
  const { seq } = await ada.api(`games/${race.id}`);
  await open(ada, `/replay/${race.id}?at=${Math.floor(seq * 0.6)}`, ".accuracy");
  await ada.page.screenshot({ ...picture("replay"), fullPage: true });

  const pupil = await world.person("小林", {
    viewport: PHONE,
    locale: "zh-CN",
    colorScheme: "dark",
    deviceScaleFactor: 2,
  });
  const duel = await pupil.create("hidden-jungle", "me easy", practice);
  await playUntil(pupil, duel, (game) => game.seq > 7);
  await open(pupil, `/game/${duel.id}`, "[data-seq]");
  await pupil.page.screenshot(picture("hidden-jungle"));
});
