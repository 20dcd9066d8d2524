// Who the walker is, and what is going on around them. Each gives its person, and the pages to start from.

import { setTimeout as sleep } from "node:timers/promises";
import { RACE, School, playDefaults } from "../school.js";
import { SEED, SMALL_PHONE } from "../support.js";

const CLOCK = { per_prompt_seconds: 60 };
/** Any move but the one into the den is a mistake. */
const LAST_STEP = { ruleset: "jungle", options: { setup: { position: "7/3C3/7/7/7/7/7/3l3/7 w" } } };
const LIST = ["No.,Name", "001,王伟", "013,王伟", "020,Ann Lee"];

async function player(world) {
  const ada = await world.person("Ada", SMALL_PHONE);
  const bo = await world.api("players", { name: "Bo" });
  const routes = ["/", "/new", "/find", "/leaders", "/campaign", "/account", "/log-in", "/restores"];
  for (const { id: ruleset, max_seats } of (await world.api("rulesets")).items) {
    const table = `me${" easy".repeat(Math.min(max_seats, 5) - 1)}`;
    const shared = { seats: [{ kind: "me" }, { kind: "me", name: "Cy" }], clock: { ...CLOCK, shared_device: true } };
    const games = [
      await ada.create(ruleset, table, { practice: true, seed: SEED }),
      await ada.create(ruleset, "me easy", { clock: CLOCK, ready_check: true }),
      await ada.api("games", { ruleset, ...(ruleset === "hidden-jungle" ? shared : { seats: shared.seats }) }),
    ];
    routes.push(...games.map(({ id }) => `/game/${id}`));
  }
  routes.push(`/game/${(await ada.create("sanguosha", "me easy", { signed: true })).id}`);
  await world.api("games", { ...RACE, seats: [{ kind: "invited", player: ada.session.id }, { kind: "me" }] }, bo.token);
  const event = await ada.api("tournaments", { name: "Open", format: "swiss", rounds: 2, ...RACE });
  const signed = await ada.api("tournaments", { name: "Signed", format: "knockout", signed: true, ...RACE });
  await ada.api(`tournaments/${signed.id}/entrants`, { kind: "me" });
  routes.push(`/tournament/${signed.id}`);
  await ada.api(`tournaments/${event.id}/entrants`, { kind: "me", invite: event.invite });
  await ada.api(`tournaments/${event.id}/entrants`, { kind: "bot", level: "easy" });
  world.makeAdministrator(ada.session.id);
  await world.api("reports", { kind: "tournament", subject: event.id, reason: "spam" }, bo.token);
  routes.push("/admin", "/admin/players", `/admin/player/${bo.id}`, "/admin/upkeep", "/admin/log");
  return { person: ada, routes: [...routes, `/tournament/${event.id}`] };
}

/** The first pupil makes a mistake, and it is set as a puzzle. Gives the mistake, and the puzzle's id. */
async function setPuzzle(school) {
  const { teacher, pupils, path } = school;
  const [game] = await school.assign({ kind: "exercise", ...LAST_STEP, pupils: [pupils[0].pupil] });
  const { prompt } = await pupils[0].api(`games/${game}`);
  await pupils[0].api(`games/${game}/moves`, { prompt: prompt.id, move: { type: "move", from: "d8", to: "c8" } });
  await playDefaults(pupils[0], game);
  let decisions;
  while (!({ decisions } = await teacher.api(`games/${game}/analysis`)).decisions) await sleep(50);
  const { seq } = decisions.find((it) => it.mistake);
  return { mistake: `${game}/${seq}`, puzzle: (await teacher.api(`${path}/puzzles`, { game, seq })).id };
}

/** One exercise is over and commented on, a puzzle is set, and other games are under way. */
async function lesson(world) {
  const school = await School.open(world, LIST, SMALL_PHONE);
  const { teacher, pupils, path } = school;
  const finished = await school.assign({ kind: "exercise", ...RACE });
  await Promise.all(pupils.map((pupil, nth) => playDefaults(pupil, finished[nth])));
  await teacher.api(`${path}/comments`, {
    game: finished[0],
    pupil: pupils[0].pupil,
    seq: 1,
    text: "Why?",
    shared: true,
  });
  const set = await setPuzzle(school);
  const games = [
    await school.assign({ kind: "exercise", ruleset: "sanguosha", seats: 4, bot: "easy" }),
    await school.assign({ kind: "exercise", ruleset: "hidden-jungle", bot: "easy", clock: CLOCK, ready_check: true }),
    await school.assign({ kind: "pairs", ruleset: "jungle", bot: "easy" }),
  ];
  const review = `/class/${school.id}/review/${finished[0]}/${pupils[0].pupil}`;
  return { school, review, ...set, games: games.map(([first]) => first) };
}

async function pupil(world) {
  const { school, review, games, mistake, puzzle } = await lesson(world);
  const puzzles = [`/puzzle/${mistake}?class=${school.id}`, `/class/${school.id}/puzzle/${puzzle}`];
  const person = await school.browserOf(school.pupils[0], SMALL_PHONE);
  return { person, routes: [`/class/${school.id}/mine`, review, ...puzzles, ...games.map((id) => `/game/${id}`)] };
}

async function teacher(world) {
  const { school, review, games, mistake } = await lesson(world);
  const pages = [
    "lesson",
    "pupils",
    "themes",
    "review",
    "progress",
    "reports",
    `example/${mistake}`,
    `projector/${games[0]}`,
  ];
  return { person: school.teacher, routes: [...pages.map((page) => `/class/${school.id}/${page}`), review] };
}

export const ROLES = { player, pupil, teacher };
