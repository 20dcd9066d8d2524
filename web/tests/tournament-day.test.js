// What goes wrong on a tournament's day, and what its organisers do about it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { SocketLog, forbidSockets, interceptSockets } from "./sockets.js";
import { PHONE, World } from "./support.js";

const RACE = { ruleset: "knight-race", options: { length: 20 } };

const said = ({ page }, text) => page.getByText(text).first().waitFor();
const link = ({ page }, name) => page.getByRole("link", { name });
const dialog = ({ page }) => page.getByRole("dialog");
const told = ({ page }, text) => page.locator(".my-part").getByText(text).waitFor();
const tableOf = ({ page }, name) => page.locator(".round li", { hasText: name });

/** Opens a dialog by its button, gives a reason, and confirms. */
async function rule(organiser, button, verb, reason, fill) {
  await organiser.button(button).click();
  await fill?.(dialog(organiser));
  await dialog(organiser).getByLabel("Reason").fill(reason);
  await organiser.confirm(verb);
}

async function manage(organiser, name, act) {
  const toggle = organiser.button(`Manage: ${name}`);
  if ((await toggle.getAttribute("aria-expanded")) === "false") await toggle.click();
  await organiser.button(`${act}: ${name}`).click();
}

async function publish(organiser, round) {
  await organiser.button(`Pair round ${round}`).click();
  await organiser.button("Publish and start").click();
  await said(organiser, new RegExp(`Round ${round} of \\d is under way`));
}

/** An event whose `names` have entered through the API. They have sessions, and no browsers yet. */
async function eventWith(world, organiser, plan, names) {
  const { id, invite } = await organiser.api("tournaments", { name: "Open", ...RACE, ...plan });
  const path = `tournaments/${id}`;
  const sessions = {};
  async function enter(name) {
    sessions[name] = await world.api("players", { name });
    await world.api(`${path}/entrants`, { kind: "me", invite }, sessions[name].token);
  }
  for (const name of names) await enter(name);
  const route = `/tournament/${id}`;
  async function open(name) {
    const person = await world.browserFor(sessions[name], { viewport: PHONE });
    await person.visit(route);
    return person;
  }
  async function join(name, nth = 0) {
    const { entrants, rounds } = await organiser.api(path);
    const entrant = entrants.find((it) => it.name === name).id;
    const table = rounds.at(-1).tables.find((it) => it.entrants.includes(entrant));
    await world.api(`games/${table.games[nth]}/join`, {}, sessions[name].token);
    return table.games[nth];
  }
  await organiser.visit(route);
  return { path, route, invite, enter, open, join };
}

test("a day with two organisers, a dropped table, a half bye, a protest, a no-show and a new card", () =>
  World.run(async (world) => {
    const [olga, omar] = [await world.person("Olga"), await world.person("Omar")];
    await omar.visit("/account");
    await omar.page.getByLabel("Username").first().fill("omar");
    await omar.page.getByLabel("New password").fill("correct horse");
    await omar.page.keyboard.press("Enter");
    await said(omar, "Signed in as omar");

    const clock = { bank_seconds: 600 };
    const plan = { format: "swiss", rounds: 2, clock };
    const { path, route, open, join } = await eventWith(world, olga, plan, ["Ada", "Bo"]);
    await said(olga, "You have no password yet");
    await olga.page.getByLabel("Or paste the names").fill("Cy\nDee\nEve");
    await olga.button("Add 3 entrants").click();
    await olga.button("Add an organiser").click();
    await dialog(olga).getByLabel("A colleague's username").fill("omar");
    await olga.confirm("Add");
    await omar.visit("/tournaments");
    await link(omar, /Open.*You organise/).click();
    await omar.button("Accept").click();
    await olga.button("Hand over: Omar").waitFor();

    await manage(omar, "Eve", "Give a bye");
    await omar.confirm("Give the bye");
    await said(olga, "Round 1 bye: ½ point");
    const cards = (await olga.api(`${path}/cards`)).items;
    const cy = await world.person(undefined, { viewport: PHONE });
    await cy.visit(`/card?code=${cards.find(({ name }) => name === "Cy").code}`);
    await told(cy, "your game will appear here");
    const entrants = Object.fromEntries((await olga.api(path)).entrants.map(({ name, id }) => [name, id]));
    const tables = [
      ["Ada", "Bo"],
      ["Cy", "Dee"],
    ].map((names) => names.map((name) => entrants[name]));
    await olga.api(`${path}/rounds`, { number: 1, tables, reason: "Friends first" });
    await said(cy, "Sitting out by request: Eve (½ point).");

    // Half an announcement outlasts everything that happens behind its dialog.
    await olga.button("Announce").click();
    await dialog(olga).getByLabel("Announcement").fill("Lunch is ");
    const ada = await open("Ada");
    await link(ada, "Go to your game").click();
    await join("Bo");
    await tableOf(olga, "Ada").getByText("In play").waitFor();
    await olga.page.keyboard.type("at one");
    await olga.confirm("Announce");
    await said(cy, "Lunch is at one");

    await rule(omar, "Pause game: Table 1", "Pause game", "Ada's Wi-Fi dropped");
    await said(ada, "Ada's Wi-Fi dropped");
    const { clocks: before } = (await olga.api(`${path}/games`)).items[0];
    await rule(olga, "Add time: Table 1", "Add time", "For the time lost", (form) => form.getByLabel("Ada").check());
    const { clocks: after } = (await olga.api(`${path}/games`)).items[0];
    assert.deepEqual(
      after.seats.map(({ remaining_ms }, seat) => remaining_ms - before.seats[seat].remaining_ms),
      [120_000, 0],
    );
    await rule(omar, "Resume game: Table 1", "Resume game", "She is back");
    await ada.button("Roll").click();

    await ada.button("Lodge a protest").click();
    await dialog(ada).getByLabel("What went wrong?").fill("Bo was <b>coached</b>");
    await ada.confirm("Lodge it");
    await omar.button("Answer: Ada").click();
    await dialog(omar).getByLabel("Upheld", { exact: true }).check();
    await dialog(omar).getByLabel("Your answer").fill("I saw it too");
    await omar.assertAccessible();
    await omar.confirm("Send the answer");
    await rule(omar, "Adjudicate: Table 1", "End the game", "Coaching", (form) => form.getByLabel("Ada wins").check());
    await ada.visit(route);
    await told(ada, "You scored 1 point in round 1.");
    await said(ada, "Bo was <b>coached</b>");
    await said(ada, /Upheld · Omar/);
    await ada.assertAccessible();

    // Cy has lost his phone.
    await manage(olga, "Cy", "New card");
    await dialog(olga).getByRole("button", { name: "Make the card" }).click();
    await said(olga, "It opens the same account.");
    const code = await dialog(olga).locator(".code").textContent();
    await olga.confirm("Close");
    cy.expectedFailures = /401/;
    const borrowed = await world.person(undefined, { viewport: PHONE });
    await borrowed.visit(`/card?code=${code}`);
    await link(borrowed, "Go to your game").click();
    await olga.button("Forfeit the no-shows (1)").click();
    await dialog(olga).getByText("Table 2: Dee").waitFor();
    await olga.confirm("Forfeit");
    await tableOf(omar, "Dee").getByText("Forfeited").waitFor();

    await ada.button("Sit out a round").click();
    await ada.confirm("Sit out");
    await ada.button("Play round 2 after all").click();
    await ada.button("Sit out a round").waitFor();
    await manage(olga, "Dee", "Withdraw");
    await olga.confirm("Withdraw");
    await olga.button("Hand over: Omar").click();
    await olga.confirm("Hand over");
    await omar.button("Remove: Olga").waitFor();
    await publish(omar, 2);
    await link(ada, "Go to your game").click();
    await omar.button("Forfeit the no-shows (3)").click();
    await omar.assertAccessible();
    await omar.confirm("Forfeit");
    await said(olga, "The tournament is over");

    const standings = (await olga.api(`${path}/standings`)).items;
    const points = Object.fromEntries(standings.map(({ name, points }) => [name, points]));
    assert.deepEqual(points, { Ada: 2, Cy: 1, Eve: 0.5, Bo: 0, Dee: 0 });
    const who = { [olga.session.id]: "Olga", [omar.session.id]: "Omar" };
    const rulings = (await olga.api(`${path}/log`)).items.filter(({ act }) => act.type === "rule");
    assert.deepEqual(
      rulings.map(({ by, act }) => `${who[by]} ${act.ruling.type}`),
      ["Omar pause", "Olga add_time", "Omar resume", "Omar result"],
    );
    const archive = await (await fetch(`${world.url}v1/${path}/archive`)).text();
    assert.match(execFileSync(world.program, ["verify", "-"], { input: archive, encoding: "utf8" }), /: sound/);
  }));

test("in a knockout, everybody is told who is out, and the organiser what cannot be undone", () =>
  World.run(async (world) => {
    const olga = await world.person("Olga");
    const plan = { format: "knockout", check_in: true, games_per_pairing: 2 };
    const { path, open, join } = await eventWith(world, olga, plan, ["Ada", "Bo", "Cy", "Dee", "Eve"]);
    for (const name of ["Ada", "Bo", "Cy", "Dee"]) await olga.button(`Check in: ${name}`).click();
    await said(olga, "4 checked in");
    await olga.button("Pair round 1").click();
    await said(olga, /have not checked in: Eve\. In this format that is final/);
    await olga.button("Publish and start").click();
    const eve = await open("Eve");
    await told(eve, "Round 1 started without you");
    assert.equal(await eve.page.locator(".my-part button").count(), 0);

    // Dee leaves after the first game.
    for (const name of ["Ada", "Dee"]) await join(name);
    await rule(olga, /^Adjudicate: Table \d, Game 1/, "End the game", "Agreed", (form) =>
      form.getByLabel("A draw").check(),
    );
    await join("Ada", 1);
    await join("Bo");
    await olga.button("Forfeit the no-shows (2)").click();
    await olga.confirm("Forfeit");
    await tableOf(eve, "Ada").getByText("Ada Goes through").waitFor();
    const cy = await open("Cy");
    await told(cy, /You forfeited round 1.*You are out/);
    assert.equal(await cy.page.locator(".my-part button").count(), 0);

    await publish(olga, 2);
    await olga.button("Round 1").click();
    await olga.button("Amend: Table 1, Game 1").click();
    await dialog(olga).getByText("Later rounds stand. Whoever went through stays through").waitFor();
    assert.equal((await olga.api(path)).rounds.length, 2);
  }));

test("those who came to a table play on, and a call for a round that is past says that it did nothing", () =>
  World.run(async (world) => {
    const olga = await world.person("Olga");
    const plan = { ruleset: "sanguosha", options: {}, format: "tables", rounds: 3, table_size: 4 };
    const came = ["Ada", "Bo", "Cy"];
    const { path, open, join } = await eventWith(world, olga, plan, [...came, "Dee"]);
    await said(olga, "A win scores by role: Lord 2, Loyalist 2, Rebel 2, Renegade 4.");
    await publish(olga, 1);
    for (const name of came) await join(name);
    await olga.button("Forfeit the no-shows (1)").waitFor();
    await olga.button("No-shows: Table 1").click();
    assert.ok(
      await dialog(olga)
        .getByLabel(/^Play on without them/)
        .isChecked(),
    );
    await olga.confirm("Forfeit");
    const ada = await open("Ada");
    await told(ada, /against (Bo, Cy|Cy, Bo)$/);
    await tableOf(ada, "Ada").getByText("Playing on").waitFor();
    const [, playedOn] = (await olga.api(path)).rounds[0].tables[0].games;
    assert.equal(await link(ada, "Go to your game").getAttribute("href"), `#/game/${playedOn}`);

    await olga.button("No-shows: Table 1").click();
    for (const name of came) await join(name, 1);
    await olga.api(`${path}/rulings`, { game: playedOn, ruling: { type: "result", winners: [] }, reason: "Agreed" });
    await olga.api(`${path}/rounds`, { number: 2 });
    await dialog(olga).getByRole("button", { name: "Forfeit" }).click();
    await dialog(olga).getByText("Nobody was forfeited: round 1 is over").waitFor();
    await olga.confirm("Cancel");
    await olga.button("End early").click();
    await olga.confirm("End it");
    await said(ada, "It was ended early, and 3 were planned.");
    await said(ada, "Entries have closed.");
    await ada.button("Round 1").click();
    await tableOf(ada, "Dee").getByText("Lord", { exact: true }).waitFor();
  }));

test("a page that has heard nothing names all in its preview, and a level final goes to a play-off", () =>
  World.run(async (world) => {
    const olga = await world.person("Olga");
    const filters = await interceptSockets(olga.page);
    filters.toPage = (message) => (message.type === "tournament" ? undefined : message);
    const plan = { format: "knockout", drawn_knockout: "play_off", forfeit_after_seconds: 600 };
    const { enter, open, join } = await eventWith(world, olga, plan, ["Ada"]);
    await said(olga, "Entrants (1)");
    await enter("Bo");
    await olga.button("Pair round 1").click();
    await olga.button("Publish and start").waitFor();
    assert.deepEqual(await olga.page.locator(".pairing li bdi").allTextContents(), ["Ada", "Bo"]);
    filters.toPage = (_, cut) => {
      filters.toPage = undefined;
      cut();
    };
    await olga.button("Publish and start").click();

    const bo = await open("Bo");
    await said(bo, "Latecomers have until");
    await bo.page.clock.setFixedTime(Date.now() + 700_000);
    for (const name of ["Ada", "Bo"]) await join(name);
    await rule(olga, "Adjudicate: Table 1", "End the game", "Agreed", (form) => form.getByLabel("A draw").check());
    await link(bo, "Go to your game (play-off)").waitFor();
    assert.ok(await bo.page.getByText("Latecomers have until").isHidden());
    for (const name of ["Ada", "Bo"]) await join(name, 1);
    await rule(olga, /^Adjudicate: .*play-off/, "End the game", "Agreed", (form) => form.getByLabel("Bo wins").check());
    await told(bo, "You have won the final.");
  }));

test("an owner enters a program and follows it, and nobody enters once the event is over", () =>
  World.run(async (world) => {
    const [olga, pia, late] = [await world.person("Olga"), await world.person("Pia"), await world.person()];
    const { path, route, invite, join } = await eventWith(world, olga, { format: "swiss", rounds: 2 }, ["Ada"]);
    await pia.api("programs", { name: "Speedy" });
    for (const person of [pia, late]) await person.visit(`${route}?invite=${invite}`);
    await late.button("Enter the tournament").click();
    await late.page.getByLabel("Your name").fill("Lee");
    await pia.button("Enter this program: Speedy").click();
    await pia.button("Enter myself as well").waitFor();
    await olga.api(`${path}/rounds`, { number: 1 });
    await pia.page.locator(".programs").getByText("Round 1, table 1").waitFor();
    await join("Ada");
    await olga.api(`${path}/no-shows`, { round: 1 });
    await olga.api(`${path}/close`, {});
    await pia.page.locator(".programs").getByText("Forfeited round 1").waitFor();

    late.expectedFailures = /409/;
    await late.confirm("Go on");
    await late.page.locator(".toasts").getByText("Entries have closed").waitFor();
    assert.equal((await olga.api(path)).entrants.length, 2);
  }));

test("the form's settings survive an edit, and the entry link survives a reload and warns a namesake", () =>
  World.run(async (world) => {
    const olga = await world.person("Olga", { timezoneId: "Asia/Shanghai" });
    const { page } = olga;
    await olga.visit("/tournaments");
    await page.getByLabel("Name of the tournament").fill("League");
    await page.getByLabel("Cells on the track").fill("20");
    await page.getByLabel("Time limit").selectOption("bank");
    for (const title of [/^Start time and/, /^Seeding and/, /^Several games/]) await page.getByText(title).click();
    await page.getByLabel(/^Start time/).fill("2099-03-01T09:30");
    await page.getByLabel(/^Minutes allowed/).fill("10");
    await page.getByLabel(/^Automatic rounds/).check();
    await page.getByLabel(/^Seeding/).selectOption("rating");
    await page.getByLabel(/^Choose the tie-breaks/).check();
    await page.getByLabel(/^Wins/).check();
    await olga.button("Move up: Head to head").click();
    await page.getByLabel(/^Games a pairing/).fill("49");
    await page.getByLabel(/^Duplicate deals/).check();
    await olga.assertAccessible();
    await olga.button("Create the tournament").click();
    await said(olga, "Clock: 10 minutes each, plus 5 seconds a move. If your time runs out, you lose.");
    const address = await page.getByLabel("Entry link").inputValue();
    const path = `tournaments/${/tournament\/([\w-]+)/.exec(address)[1]}`;
    const { plan } = await olga.api(path);
    assert.equal(Date.parse(plan.starts_at), Date.parse("2099-03-01T01:30:00Z"));
    assert.deepEqual(plan, {
      ...plan,
      auto_rounds: true,
      break_seconds: 300,
      forfeit_after_seconds: 600,
      seeding: "rating",
      tie_breaks: ["buchholz", "head_to_head", "sonneborn_berger", "wins"],
      games_per_pairing: 50,
      duplicate: true,
    });

    const first = await world.person("Li Wei");
    await first.page.goto(address);
    await link(first, "Standings").click();
    await first.page.reload();
    await link(first, "Event").click();
    await first.page.getByLabel("Rating", { exact: true }).fill("1500");
    await first.button("Enter the tournament").click();
    await said(first, "Add a password, so that you keep your place");
    const second = await world.person("li wei");
    await second.page.goto(address);
    await second.button("Enter the tournament").click();
    await second.confirm("I am somebody else: enter");
    await said(olga, "Entrants (2)");
    const names = await page.locator(".entrants li bdi:first-child").allTextContents();
    assert.notEqual(names[0].toLowerCase(), names[1].toLowerCase());
    await manage(olga, names[1], "Rating and club");
    await dialog(olga).getByLabel("Rating").fill("1800");
    await dialog(olga).getByLabel("Number").fill("CN2002");
    await olga.confirm("Save");
    await page.locator(".entrants li:first-child", { hasText: "1800 · No. CN2002" }).waitFor();
    await first.page.locator(".entrants li:first-child .details", { hasText: /^1800$/ }).waitFor();

    await link(olga, "Edit or delete").click();
    assert.equal(await page.getByLabel(/^Start time/).inputValue(), "2099-03-01T09:30");
    assert.equal(await page.getByLabel("Cells on the track").inputValue(), "20");
    await page.getByLabel("Name of the tournament").fill("Cup");
    await page.getByLabel(/^Knockout/).check();
    await page.getByLabel("A drawn pairing goes to").selectOption("play_off");
    await olga.button("Save the changes").click();
    await first.heading("Cup").waitFor();
    const { tie_breaks, ...kept } = plan;
    assert.ok(tie_breaks);
    const edited = { name: "Cup", format: "knockout", rounds: null, drawn_knockout: "play_off" };
    assert.deepEqual((await olga.api(path)).plan, { ...kept, ...edited });

    await first.page.setViewportSize(PHONE);
    await first.page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    await first.assertAccessible();
  }));

test("a large field is searched rather than listed, and an entrant's page reads nothing as results come", () =>
  World.run(async (world) => {
    const olga = await world.person("Olga");
    const { path, route, invite } = await eventWith(world, olga, { format: "swiss", rounds: 3 }, []);
    const names = Array.from({ length: 99 }, (_, place) => `Player ${place + 1}`);
    await olga.page.getByLabel("Or paste the names").fill(names.join("\n"));
    await olga.button("Add 99 entrants").click();
    await said(olga, "Entrants (99)");
    assert.equal(await olga.page.locator(".entrants li").count(), 40);
    const ada = await world.person("Ada");
    await ada.api(`${path}/entrants`, { kind: "me", invite });
    await said(olga, "Entrants (100)");
    await publish(olga, 1);
    await olga.assertInView(olga.heading("Round 1 of 3 is under way"));

    const log = new SocketLog(ada.page);
    const requests = [];
    ada.page.on("request", (request) => request.url().includes(path) && requests.push(request.url().split(path)[1]));
    await ada.visit(route);
    await ada.page.locator(".round li:first-child", { hasText: /Table 50.*Ada/ }).waitFor();
    await ada.page.getByLabel("Find a name or a table's number").fill("player 9");
    const [game] = (await olga.api(path)).rounds[0].tables[0].games;
    await olga.api(`${path}/corrections`, { game, points: [1, 0], reason: "Agreed" });
    await said(ada, "Only unfinished tables (49)");
    await ada.page.keyboard.type("9");
    assert.equal(await ada.page.locator(".round li").count(), 1);
    assert.deepEqual(requests, [""]);
    assert.equal(log.sent("follow_tournament").length, 1);
    await tableOf(ada, "Player 99").getByText("The game").click();
    await link(ada, "No result yet").waitFor();
  }));

test("with no socket, and more of a tournament's pages open than there are connections, each keeps up", () =>
  World.run(async (world) => {
    const olga = await world.person("Olga");
    await forbidSockets(olga);
    const { route } = await eventWith(world, olga, { format: "round_robin" }, []);
    const tabs = [olga];
    while (tabs.length < 7) {
      tabs.push(await olga.anotherTab(route));
      await said(tabs.at(-1), "Entrants (0)");
    }
    await olga.button("Add a bot").click();
    for (const tab of tabs) await said(tab, "Entrants (1)");
  }));
