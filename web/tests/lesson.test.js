import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { DESKTOP, SEED, World } from "./support.js";

const HOSTILE = "<img src=x onerror=alert(1)>";
const FIVE = ["Ada", "Ben", "陈小明", "Dara", HOSTILE];
const FULL_CLASS = [
  ...FIVE,
  ...[..."王李张刘杨赵黄周吴徐孙胡朱高林何郭马罗梁宋郑谢韩唐冯于董萧程曹"].map((it) => `${it}子涵`),
];
const SHORT_RACE = { ruleset: "knight-race", options: { length: 20 } };

class Classroom {
  static async open(world, names) {
    const teacher = await world.person("Ms Okafor");
    const { id } = await teacher.api("classes", { name: "7B" });
    const room = Object.assign(new Classroom(), { world, teacher, id, path: `classes/${id}`, tokens: new Map() });
    const headers = { authorization: `Bearer ${teacher.session.token}`, "content-type": "text/csv" };
    if (names.length)
      await fetch(`${world.url}v1/${room.path}/roster`, { method: "POST", headers, body: names.join("\n") });
    return room;
  }

  async signIn(...names) {
    for (const { name, code } of (await this.teacher.api(`${this.path}/cards`)).items) {
      if (names.includes(name)) this.tokens.set(name, (await this.world.api("sessions", { code })).token);
    }
  }

  assign(assignment) {
    return this.teacher.api(`${this.path}/assignments`, assignment);
  }

  async tables() {
    return (await this.teacher.api(`${this.path}/tables`)).items;
  }

  /** Plays default moves until `done` holds of the game. */
  async play({ game, seats }, done = ({ outcome }) => outcome) {
    const tokens = seats.map(({ name }) => this.tokens.get(name));
    await playOn(this.world, game, tokens, done);
  }
}

async function playOn(world, id, tokens, done) {
  for (let game; !done((game = await world.api(`games/${id}`, undefined, tokens.find(Boolean))));) {
    const token = tokens[game.waiting_for[0]];
    const { prompt } = token ? await world.api(`games/${id}`, undefined, token) : {};
    if (prompt) await world.api(`games/${id}/moves`, { prompt: prompt.id, move: prompt.default }, token);
    else await world.api(`games/${id}/events?after=${game.seq}&wait=5`, undefined, tokens.find(Boolean));
  }
}

const isFocused = (locator) => locator.evaluate((element) => element === document.activeElement);

test("one click pairs those present, and the tables are frozen, resumed, finished and closed", () =>
  World.run(async (world) => {
    const room = await Classroom.open(world, FIVE);
    const { teacher } = room;
    const { page } = teacher;
    await teacher.visit(`/class/${room.id}`);
    await page.getByText("5 pupils and a bot").waitFor();
    await room.signIn("Ada", "陈小明", HOSTILE);
    await page.getByText("3 pupils and a bot").waitFor();
    await teacher.button("Start 2 games").click();
    await page.getByText("2 playing").waitFor();
    const seated = await page.locator(".tile .name").allTextContents();
    assert.deepEqual(seated.sort(), [HOSTILE, "Ada", "Bot (normal)", "陈小明"]);

    await teacher.button("Freeze all").click();
    await page.getByText("2 frozen").waitFor();
    assert.deepEqual(
      (await room.tables()).map(({ paused }) => paused),
      [true, true],
    );
    await page.keyboard.press("Enter");
    await page.getByText("2 playing").waitFor();
    const tables = await room.tables();
    assert.deepEqual(
      tables.map(({ paused }) => paused),
      [false, false],
    );

    const { game, seats } = tables.find((table) => table.seats.every(({ pupil }) => pupil));
    const projector = page.locator(`a[href$="/projector/${game}"]`);
    await projector.focus();
    await world.api(`games/${game}/resign`, {}, room.tokens.get(seats[0].name));
    await page.getByText("1 of 2 over").waitFor();
    assert.ok(await isFocused(projector));
    assert.equal(await page.locator(".sitter", { hasText: "Won" }).locator(".name").textContent(), seats[1].name);
    const review = page.getByRole("link", { name: `Review ${seats[0].name}` });
    assert.equal(await review.getAttribute("href"), `#/class/${room.id}/review/${game}/${seats[0].pupil}`);

    await teacher.button("Close…").click();
    await page.getByText("can simply wait for next week").waitFor();
    await teacher.button("Close it").click();
    await page.getByText("2 of 2 over").waitFor();
    await page.reload();
    await page.locator(".past summary").click();
    await page.getByText("No result", { exact: true }).waitFor();
    await teacher.assertAccessible();
  }));

test("the ticks stop following presence once touched, and an empty class points to its roster", () =>
  World.run(async (world) => {
    const empty = await Classroom.open(world, []);
    await empty.teacher.visit(`/class/${empty.id}`);
    const link = empty.teacher.page.getByRole("link", { name: "Add pupils" });
    assert.equal(await link.getAttribute("href"), `#/class/${empty.id}/pupils`);

    const room = await Classroom.open(world, FIVE);
    const { teacher } = room;
    const { page } = teacher;
    await teacher.visit(`/class/${room.id}`);
    await teacher.button("None").click();
    assert.ok(await teacher.button("Start 0 games").isDisabled());
    await page.getByRole("checkbox", { name: "Ben" }).check();
    await room.signIn("Ada", "Dara");
    await page.getByText("2 of 5 are here").waitFor();

    await page.getByRole("radio", { name: "Exercise" }).check();
    await page.getByRole("radio", { name: "Knight" }).check();
    await page.getByLabel("Begin from").selectOption("An arranged position");
    await page.locator("textarea").fill('{"positions": [40, 7]}');
    await teacher.button("Start 1 game").click();
    await page.getByText("1 playing").waitFor();
    const [{ game, seats }] = await room.tables();
    assert.equal(seats[0].name, "Ben");
    assert.equal((await teacher.api(`games/${game}`)).view.positions[0], 40);

    await teacher.button("New assignment").click();
    await page.getByLabel("Begin from").selectOption("A seed");
    await page.getByRole("textbox", { name: "Seed" }).fill(SEED);
    await teacher.button("Start 1 game").click();
    await page.getByText("2 playing").waitFor();
    assert.equal((await teacher.api(`games/${(await room.tables())[0].game}?as=all`)).seed, SEED);
  }));

test("an exercise begins at a step of a replay", () =>
  World.run(async (world) => {
    const room = await Classroom.open(world, FIVE);
    const { teacher } = room;
    const { page } = teacher;
    const { id } = await teacher.create("jungle", "me easy");
    await playOn(world, id, [teacher.session.token], ({ seq }) => seq >= 7);
    await teacher.api(`games/${id}/resign`, {});
    const then = await teacher.api(`games/${id}?at=4&as=public`);
    const [seat] = then.waiting_for;

    await teacher.visit(`/class/${room.id}/lesson?from=${id}&at=2&seat=${seat}`);
    await page.getByText("steps long").waitFor();
    assert.equal(await page.getByRole("spinbutton", { name: "Step" }).inputValue(), "2");
    assert.equal(await page.getByLabel("The pupils' seat").inputValue(), String(seat));
    await page.getByLabel("Link to the replay").fill("my last game");
    await page.getByText("copy its address").waitFor();
    await page.getByLabel("Link to the replay").fill(`${world.url}#/replay/${id}?at=4&as=0`);
    await page.getByLabel("Title").fill("Cross the river");
    await page.getByLabel("Bots' level").selectOption("Easy");
    await teacher.assertAccessibleAtBothSizes();
    await teacher.button("Start 5 games").click();
    await page.getByRole("heading", { name: "Cross the river" }).waitFor();

    const tables = await room.tables();
    assert.deepEqual(tables.map(({ seats }) => seats[seat].name).sort(), FIVE.toSorted());
    for (const { game, seats } of tables) {
      assert.equal(seats[1 - seat].level, "easy");
      assert.deepEqual((await teacher.api(`games/${game}?as=public`)).view, then.view);
    }
  }));

test("thirty-six tables fit on a laptop, and a pupil who is stuck stands out in words", () =>
  World.run(async (world) => {
    const room = await Classroom.open(world, FULL_CLASS);
    const { teacher } = room;
    const { page } = teacher;
    await teacher.visit(`/class/${room.id}`);
    await teacher.button("Start 18 games").waitFor();
    await teacher.assertAccessibleAtBothSizes();
    await page.getByRole("radio", { name: "Exercise" }).check();
    await teacher.button("Start 36 games").click();
    await page.getByText("36 playing").waitFor();
    const last = page.locator(".tile").last();
    const before = await last.boundingBox();
    assert.ok(before.y + before.height <= DESKTOP.height);

    const items = await room.tables();
    const dara = items.flatMap(({ seats }) => seats).find(({ name }) => name === "Dara");
    Object.assign(dara, { waiting_seconds: 125, stuck: true });
    await page.route("**/tables?*", (route) => route.fulfill({ json: { items, next: null } }));
    await page.getByText("1 stuck").waitFor();
    assert.match(await page.locator(".tile", { hasText: "Stuck" }).textContent(), /Dara.*2:05/);
    assert.deepEqual(await last.boundingBox(), before);
    await teacher.assertAccessibleAtBothSizes();
  }));

test("the projector shows no name and no secret, even after the end", () =>
  World.run(async (world) => {
    const room = await Classroom.open(world, ["Adaeze", "陈小明"]);
    const { teacher } = room;
    const { page } = teacher;
    await room.signIn("Adaeze", "陈小明");
    await room.assign({ kind: "pairs", ruleset: "hidden-jungle" });
    const [table] = await room.tables();
    const path = `games/${table.game}`;
    const { pupils } = await teacher.api(room.path);
    const names = ["Okafor", ...pupils.flatMap(({ name, alias }) => [name, alias])];
    const board = () => page.locator(".projector > :first-child").evaluate((element) => element.textContent);
    const caughtUp = async () => {
      await page.locator(`[data-seq="${(await teacher.api(path)).seq}"]`).waitFor();
      const shown = [
        await page.locator("main").innerHTML(),
        await page.locator("body").innerText(),
        await page.title(),
      ];
      assert.deepEqual(
        names.filter((name) => shown.join().includes(name)),
        [],
      );
    };

    await teacher.visit(`/class/${room.id}`);
    await page.getByRole("link", { name: "Project table 1" }).click();
    await caughtUp();
    await room.play(table, ({ seq }) => seq >= table.seq + 4);
    await caughtUp();
    await teacher.assertAccessibleAtBothSizes();
    const veiled = await board();

    await world.api(`${path}/resign`, {}, room.tokens.get(table.seats[0].name));
    const { seq, view } = await teacher.api(`${path}?as=public`);
    // The public view of the last entry would unveil the animals.
    assert.notDeepEqual(view, (await teacher.api(`${path}?as=public&at=${seq - 1}`)).view);
    for (const look of [async () => {}, () => page.reload()]) {
      await look();
      await caughtUp();
      assert.match(await page.locator(".state").textContent(), /Won by B\./);
      assert.equal(await board(), veiled);
    }

    await teacher.button("Full screen").click();
    await teacher.button("Leave full screen").waitFor();
    await page.getByRole("link", { name: "Back to the lesson" }).click();
    await page.waitForFunction(() => !document.fullscreenElement);
    await page.getByText("Past assignments").waitFor();
  }));

test("progress fills in as games are analysed, sorts, leads to reviews, and is exported", () =>
  World.run(async (world) => {
    const room = await Classroom.open(world, FULL_CLASS);
    const { teacher } = room;
    const { page } = teacher;
    await teacher.visit(`/class/${room.id}/progress`);
    await page.getByText("No finished games yet").waitFor();
    await room.signIn("陈小明", HOSTILE);
    const pupils = (await teacher.api(room.path)).pupils.filter(({ present }) => present).map(({ id }) => id);
    await room.assign({ kind: "pairs", ...SHORT_RACE, pupils });
    const [table] = await room.tables();
    await room.play(table);
    const winner = table.seats[(await teacher.api(`games/${table.game}`)).outcome.winners[0]];

    const unanalysed = await teacher.api(`${room.path}/progress`);
    for (const pupil of unanalysed.items) {
      Object.assign(pupil, { analysed: 0, accuracy: null });
      pupil.history.forEach((game) => (game.analysis = null));
    }
    await page.route("**/progress?*", (route) => route.fulfill({ json: unanalysed }));
    await page.reload();
    await page.getByText("Still being analysed: 2").waitFor();
    await page.unroute("**/progress?*");
    await page.getByText("Still being analysed").waitFor({ state: "detached" });

    await teacher.button("Wins").click();
    const first = page.locator("tbody tr").first();
    const { accuracy } = (await teacher.api(`${room.path}/progress`)).items.find(({ pupil }) => pupil === winner.pupil);
    const cells = await first.locator("> *").allTextContents();
    assert.deepEqual(cells.slice(0, 5), [winner.name, "1", "1", "0", "0"]);
    assert.equal(cells.at(-1), String(accuracy ?? "–"));
    await first.getByRole("button").click();
    const game = page.locator(".story").getByRole("link", { name: "Won" });
    assert.equal(await game.getAttribute("href"), `#/class/${room.id}/review/${table.game}/${winner.pupil}`);
    await teacher.button("Wins").click();
    assert.equal(await page.locator("tbody th").last().textContent(), winner.name);
    await teacher.assertAccessibleAtBothSizes();

    const exported = async (label) => {
      const [file] = await Promise.all([page.waitForEvent("download"), teacher.button(label).click()]);
      return [file.suggestedFilename(), await readFile(await file.path(), "utf8")];
    };
    const [csvName, csv] = await exported("Export to CSV");
    assert.equal(csvName, "7B progress.csv");
    assert.ok(csv.includes(`"${winner.name}",1,1,0,0`), csv);
    const [xlsxName, xlsx] = await exported("Export to Excel");
    assert.equal(xlsxName, "7B progress.xlsx");
    assert.ok(xlsx.startsWith("PK") && xlsx.includes("xl/workbook.xml"));
  }));
