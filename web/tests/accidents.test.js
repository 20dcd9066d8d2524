// One gesture is one act, and nothing that was typed or arranged is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { RACE, School, playDefaults } from "./school.js";
import { SEED, SMALL_PHONE, World } from "./support.js";

const atTheTable = (seats, more = {}) => ({ mode: "identity", setup: { seats, turn: 0, phase: "play", ...more } });
const movesOf = async (person, id) =>
  (await person.api(`games/${id}/events`)).items.filter(({ seat }) => seat === 0).length;

test("a double tap on Pass answers one question, and one on Cancel does not end the turn", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada", SMALL_PHONE);
    const hand = ["arrow_barrage", "negate", "slash"];
    const { id } = await ada.play(
      "sanguosha",
      "me easy easy",
      atTheTable([{ role: "lord", hand }, { hand: [] }, { hand: [] }]),
    );
    await ada.page.locator('.hand [data-help="slash"]').tap();
    await ada.doubleTap(ada.button("Cancel"), 0.9);
    assert.equal(await movesOf(ada, id), 0);

    await ada.page.locator('.hand [data-help="arrow_barrage"]').tap();
    await ada.button("Confirm").tap();
    await ada.doubleTap(ada.button("Pass"));
    await ada.button("End turn").waitFor();
    assert.equal(await movesOf(ada, id), 2);
  }));

test("two who share a Jungle board see whose turn it is, undo one move at a time, and choose who gives up", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada", SMALL_PHONE);
    const seats = [{ kind: "me" }, { kind: "me", name: "Bo" }];
    const { id } = await ada.api("games", { ruleset: "jungle", seats, practice: true });
    await playDefaults(ada, id, 3);
    await ada.visit(`/game/${id}`);
    await ada.page.locator(".status", { hasText: /^Bo: / }).waitFor();
    await ada.assertInView(ada.button("Take back"), ada.page.locator(".grid"));
    await ada.doubleTap(ada.button("Take back"));
    await ada.page.locator(".status", { hasText: /^Ada: / }).waitFor();
    assert.equal((await ada.api(`games/${id}`)).seq, 4);

    await ada.button("Give up").tap();
    await ada.page.getByLabel("Who gives up").selectOption("Bo");
    await ada.page.getByText("Bo will leave the game for good.").waitFor();
    await ada.confirm("Give up");
    assert.deepEqual((await ada.api(`games/${id}`)).outcome.winners, [0]);
    await ada.assertInView(ada.heading("Game over"));
  }));

test("a double click on Freeze all freezes, and a frozen pupil is not told to play", () =>
  World.run(async (world) => {
    const school = await School.open(world, ["Ann"], SMALL_PHONE);
    const { teacher, pupils } = school;
    const [game] = await school.assign({ kind: "exercise", ...RACE });
    await teacher.visit(`/class/${school.id}/lesson`);
    await teacher.doubleTap(teacher.button("Freeze all"));
    await teacher.page.getByText("1 frozen").waitFor();
    assert.equal((await teacher.api(`games/${game}`)).seq, 1);

    const ann = await school.browserOf(pupils[0]);
    await ann.visit(`/class/${school.id}/mine`);
    await ann.page.getByRole("link", { name: /Paused by your teacher/ }).click();
    await ann.page.getByText("The game is paused.").first().waitFor();
    assert.doesNotMatch(await ann.page.locator("body").innerText(), /Your turn/);
  }));

test("a new card asks first and names its pupil, who is then told", () =>
  World.run(async (world) => {
    const school = await School.open(world, ["No.,Name", "001,王伟", "013,王伟"]);
    const { teacher, pupils } = school;
    const [, game] = await school.assign({ kind: "exercise", ...RACE });
    const pupil = await school.browserOf(pupils[1]);
    pupil.expectedFailures = /40[14]/;
    await pupil.visit(`/game/${game}`);
    await pupil.button("Roll").waitFor();

    await teacher.visit(`/class/${school.id}/pupils`);
    await teacher.button("Erase: 王伟 (001)").click();
    await teacher.heading("Erase 王伟 (001)?").waitFor();
    await teacher.confirm("Cancel");
    await teacher.button("New card: 王伟 (013)").click();
    await teacher.heading("Replace the card of 王伟 (013)?").waitFor();
    await pupils[1].api("players/me");
    await teacher.button("Replace it").click();
    await pupil.page
      .getByRole("link", { name: "You were signed out. Sign in again, or ask for a new card." })
      .waitFor();
    await pupil.page.getByText("You are not signed in.").waitFor();
  }));

test("a half-made deployment survives Rules, the other language and a reload", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const { page } = ada;
    await ada.play("hidden-jungle", "me easy");
    await page.locator('.hand [data-key="tiger"]').click();
    await page.locator(".cell.legal").first().click();
    const placed = page.locator(".cell .token");
    await page.locator(".side").getByRole("link", { name: "Rules" }).click();
    await page.locator("fupan-hidden-jungle").waitFor({ state: "detached" });
    for (const leave of [() => page.goBack(), () => ada.button("中文").click(), () => page.reload()]) {
      await leave();
      await page.locator(".deploying").waitFor();
      assert.equal(await placed.count(), 1);
    }
  }));

test("a draft keeps its privacy and its step, warns before it is lost, and a typed reply goes with the review", () =>
  World.run(async (world) => {
    const school = await School.open(world, ["Ann"]);
    const { teacher, path, pupils } = school;
    const { page } = teacher;
    const [game] = await school.assign({ kind: "exercise", seed: SEED, ...RACE });
    await playDefaults(pupils[0], game);
    const about = { game, pupil: pupils[0].pupil };
    const shared = await teacher.api(`${path}/comments`, { ...about, seq: 1, text: "Why?", shared: true });
    await pupils[0].api(`${path}/comments`, { reply_to: shared.id, text: "Because." });

    await teacher.visit(`/class/${school.id}/review/${game}/${about.pupil}?at=2`);
    await page.getByLabel("The pupil sees it").uncheck();
    await page.getByLabel("Comment on step 2").fill("Private");
    await page.getByLabel("Write a reply").fill("I see.");
    await teacher.button("Next step").click();
    await page.getByText("This comment is for step 2.").waitFor();
    await page.getByRole("link", { name: "← Queue" }).click();
    await page.getByText("What you wrote has not been sent.").waitFor();
    const warned = page.waitForEvent("dialog").then((dialog) => dialog.accept().then(() => dialog.type()));
    await page.reload();
    assert.equal(await warned, "beforeunload");

    await page.locator(".work-line").click();
    await page.locator('fupan-replay[data-seq="2"]').waitFor();
    await teacher.button("Send, next").click();
    await page.getByText("Nothing is waiting.").waitFor();
    const { items } = await teacher.api(`${path}/comments`);
    assert.deepEqual(
      items.slice(2).map(({ text, seq, shared }) => [text, seq, shared]),
      [
        ["Private", 2, false],
        ["I see.", 1, true],
      ],
    );
  }));

test("tabs are one person, and none replaces a guest", () =>
  World.run(async (world) => {
    const first = await world.person();
    await first.visit("/");
    await first.page.getByLabel("Your name").fill("Late");
    const signIn = await first.anotherTab("/account");
    await signIn.page.getByLabel("Username").fill("someone");
    await signIn.page.getByLabel("Password").fill("a long password");

    const second = await first.anotherTab("/");
    await second.page.getByLabel("Your name").fill("Ada");
    await second.button("That's me").click();
    for (const tab of [second, first]) await tab.heading("What shall we play, Ada?").waitFor();
    await signIn.button("Sign in").click();
    await signIn.heading("Leave this guest for good?").waitFor();
    await signIn.confirm("Cancel");

    const kept = await first.page.evaluate(async () => {
      const before = localStorage.getItem("fupan.session");
      await (await import("./app/components/dialogs.js")).signUp("Late");
      return before === localStorage.getItem("fupan.session");
    });
    assert.ok(kept);
  }));
