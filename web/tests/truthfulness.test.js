// What a page says is so.

import assert from "node:assert/strict";
import { test } from "node:test";
import { RACE, School, playDefaults } from "./school.js";
import { SEED, World } from "./support.js";

const won = (reason, ...winners) => ({ status: "finished", outcome: { reason, winners, draw: false } });
const drawn = (reason) => ({ status: "finished", outcome: { reason, winners: [], draw: true } });
const aborted = (reason) => ({ status: "aborted", outcome: { reason, winners: [], draw: false } });

/** Each ending, with the verdict for seat 0, for seat 1, and for somebody with both seats or none. */
function endingsWith(reasons) {
  const noResult = ["called_off", "closed", "idle"];
  const played = reasons.filter((reason) => !noResult.includes(reason));
  const recorded = [
    ...played.map((reason) => [won(reason, 0), "won lost over"]),
    ...played.map((reason) => [won(reason), "lost lost over"]),
    ...played.map((reason) => [drawn(reason), "draw draw draw"]),
    ...noResult.map((reason) => [aborted(reason), "no_result no_result no_result"]),
  ];
  const awards = [
    [[0, 1], "lost won over"],
    [[0.5, 0.5], "draw draw over"],
    [[0, 0], "awarded awarded over"],
    [[1, 2.5, 0], "awarded awarded over"],
  ];
  const corrected = recorded.flatMap(([game]) => awards.map(([award, verdicts]) => [{ ...game, award }, verdicts]));
  return [...recorded, ...corrected, [{ status: "playing", outcome: null, out_of_play: [0] }, "out - -"]];
}

test("every status, reason, ruling and correction is worded for every viewer, in both languages", () =>
  World.run(async (world) => {
    const { page } = await world.person();
    await page.goto(world.url);
    for (const { id } of (await world.api("rulesets")).items) {
      const { texts } = await world.api(`rulesets/${id}/catalogue`);
      const reasons = Object.keys(texts).flatMap((key) => /^reason\.(.+)/.exec(key)?.[1] ?? []);
      const endings = endingsWith(reasons);
      for (const language of ["en", "zh"]) {
        const worded = await page.evaluate(
          async ([id, language, games]) => {
            (await import("./app/core/i18n.js")).setLanguage(language);
            const words = await (await import("./app/core/words.js")).wordsFor(id, ["甲", "乙", "丙"]);
            const { explainEnding, wordEnding } = await import("./app/core/endings.js");
            const viewers = [[0], [1], [0, 1], []];
            return games.map((it) => [explainEnding(it, words), ...viewers.map((mine) => wordEnding(it, mine))]);
          },
          [id, language, endings.map(([game]) => game)],
        );
        for (const [place, [sentence, ...views]] of worded.entries()) {
          const [game, verdicts] = endings[place];
          const expected = verdicts.split(" ");
          const about = `${id} ${JSON.stringify(game)}`;
          assert.deepEqual(
            views.map((view) => view?.verdict ?? "-"),
            [...expected, expected[2]],
            about,
          );
          const said = [sentence, ...views.flatMap((view) => (view ? [view.headline, view.badge] : []))].join(" ");
          assert.doesNotMatch(said, language === "zh" ? /[a-z]/ : /[_{}]|undefined|reason\./, about);
          const isLoss = (view) => /lost|输|败/i.test(view?.headline + view?.badge);
          assert.deepEqual(
            views.slice(0, 3).map(isLoss),
            expected.map((it) => it === "lost"),
            about,
          );
        }
      }
    }
  }));

test("a pupil who gives up an exercise sees no more of it, nor does the room, until it closes", () =>
  World.run(async (world) => {
    const school = await School.open(world, ["Ann", "Bo"]);
    const { teacher, pupils } = school;
    const [game, other] = await school.assign({ kind: "exercise", seats: 3, seed: SEED, ...RACE });
    await school.assign({ kind: "exercise", title: "Again", seats: 3, seed: SEED, pupils: [pupils[1].pupil], ...RACE });
    const [ann, bo] = [await school.browserOf(pupils[0]), await school.browserOf(pupils[1])];
    await bo.visit(`/game/${other}`);
    await ann.visit(`/game/${game}`);
    await ann.button("Give up").click();
    await ann.confirm("Give up");
    await ann.heading("You are out").waitFor();
    await ann.page.getByText("Others in the class are still playing").waitFor();
    while (!(await teacher.api(`games/${game}`)).outcome) await teacher.api(`games/${game}/events?after=1&wait=1`);
    await ann.page.reload();
    await ann.page.locator('[data-seq="1"] .ending').waitFor();
    assert.equal(await ann.button(/Let others watch|Give up|Roll/).count(), 0);

    await teacher.visit(`/class/${school.id}/projector/${game}`);
    await teacher.button("Project it anyway").click();
    await teacher.page.locator('[data-seq="1"]').getByText("The pupil is out.").waitFor();
    assert.equal(await teacher.page.locator(".cockpit .status").textContent(), "B is to play.");

    await teacher.visit(`/class/${school.id}/lesson`);
    await teacher.button("Close…").last().click();
    await teacher.page.getByText("It stops the games of Bo.").waitFor();
    await teacher.page.getByText("the same deal is still being played in “Again”").waitFor();
    await teacher.confirm("Close it");
    await bo.heading("No result").waitFor();
    await teacher.button("Close…").click();
    await teacher.page.getByText("Pupils can then see their replays.").waitFor();
    await teacher.confirm("Close it");
    await ann.heading("You lost").waitFor();
  }));

test("somebody who has given up a race of three is out, on its page and at home", () =>
  World.run(async (world) => {
    const [ada, bo] = [await world.person("Ada"), await world.person("Bo")];
    const { id, seats } = await ada.create("knight-race", "me open easy");
    await bo.api(`games/${id}/join`, { invite: seats[1].invite });
    await ada.visit(`/game/${id}`);
    await ada.button("Give up").click();
    await ada.confirm("Give up");
    await ada.page.getByText("You are out").waitFor();
    assert.equal(await ada.button(/Give up|Roll/).count(), 0);
    await ada.visit("/");
    await ada.page.locator(".game-line .badge", { hasText: "Out" }).waitFor();
  }));

test("progress keeps up, tells namesakes apart, and gives no accuracy to a game with no choice", () =>
  World.run(async (world) => {
    const school = await School.open(world, ["No.,Name", "001,王伟", "013,王伟"]);
    const { teacher, pupils } = school;
    const { page } = teacher;
    const plain = { ruleset: "knight-race", options: { length: 20, tiles: {} } };
    const games = await school.assign({ kind: "exercise", ...plain });
    const names = async (selector) => {
      await page.locator(selector).nth(1).waitFor();
      return (await page.locator(selector).allTextContents()).sort();
    };
    const both = ["王伟 (001)", "王伟 (013)"];
    await teacher.visit(`/class/${school.id}/lesson`);
    assert.deepEqual(await names(".sitter:not(.soft) .name"), both);
    await teacher.visit(`/class/${school.id}/progress`);
    await page.getByText("No finished games yet").waitFor();
    await playDefaults(pupils[0], games[0]);
    await page.locator(".story .line", { hasText: "no choice" }).getByText("–").waitFor();
    assert.deepEqual(await names(".glance .name"), both);
    await playDefaults(pupils[1], games[1]);
    await page.locator("tbody tr").last().locator("td.games", { hasText: "1" }).waitFor();
    await teacher.visit(`/class/${school.id}/review`);
    assert.deepEqual(await names(".work-line > strong"), both);
  }));

test("a game whose first seat was erased is reviewed as the other pupil's", () =>
  World.run(async (world) => {
    const school = await School.open(world, ["Ann", "Bo"]);
    const { teacher, path, pupils } = school;
    const [game] = await school.assign({ kind: "pairs", ...RACE });
    const [first, second] = (await teacher.api(`games/${game}`)).seats.map(({ player }) =>
      pupils.find(({ pupil }) => pupil === player),
    );
    const headers = { authorization: `Bearer ${teacher.session.token}` };
    await fetch(`${world.url}v1/${path}/pupils/${first.pupil}`, { method: "DELETE", headers });
    await teacher.visit(`/game/${game}`);
    await teacher.heading("No result").waitFor();
    await teacher.page.getByRole("link", { name: "Review the game" }).click();
    await teacher.heading(second.name).waitFor();
  }));

test("an altered replay is never excused, and the page says what was changed", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const { id } = await ada.create("knight-race", "me easy", { options: RACE.options });
    await playDefaults(ada, id);
    const sound = await ada.api(`games/${id}/replay`);
    const cases = [
      [(it) => (it.header.rules_version = 2), "The game's settings"],
      [(it) => (it.header.seats[1].level = "hard"), "The game's settings"],
      [(it) => (it.seed = SEED), "The game's settings"],
      [(it) => (it.names[0] = "Eve"), "it is a name, a referee's reason or the signature"],
      [(it) => (it.outcome.winners = [1 - it.outcome.winners[0]]), "The game's result was changed."],
    ];
    await ada.visit("/verify");
    for (const [nth, [alter, cause]] of cases.entries()) {
      const replay = structuredClone(sound);
      alter(replay);
      const file = { name: `${nth}.json`, mimeType: "application/json", buffer: Buffer.from(JSON.stringify(replay)) };
      await ada.page.locator("input[type=file]").setInputFiles(file);
      const verdict = ada.page.locator(".verdict", { hasText: file.name });
      assert.equal(await verdict.locator("h2").textContent(), "This replay is not sound");
      assert.ok((await verdict.locator("> p > strong").textContent()).includes(cause), cause);
      assert.doesNotMatch(await verdict.innerText(), /Step 0/);
    }
  }));

test("the server's Chinese is shown for a refusal and for a replay's fault", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada", { locale: "zh-CN" });
    const { id } = await ada.create("knight-race", "me easy", { options: RACE.options });
    await playDefaults(ada, id);
    const replay = { ...(await ada.api(`games/${id}/replay`)), names: ["Eve", "Bot"] };
    await ada.visit("/verify");
    const file = { name: "replay.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(replay)) };
    await ada.page.locator("input[type=file]").setInputFiles(file);
    await ada.page.getByText("技术细节").click();
    await ada.page.getByText("未通过。签名与内容不符。").waitFor();

    ada.expectedFailures = /422/;
    const shown = await ada.page.evaluate(async () => {
      const [{ post }, { explain }] = await Promise.all([import("./app/core/api.js"), import("./app/core/errors.js")]);
      const options = { tiles: { mine: [200] } };
      const seats = [{ kind: "me" }, { kind: "open" }];
      return post("games", { ruleset: "knight-race", seats, options }).catch(explain);
    });
    assert.equal(shown, "地图有误：第 200 格不在赛道上，终点是第 99 格。");
  }));

test("a catalogue that failed to load is asked for again", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    ada.expectedFailures = /500/;
    await ada.page.route("**/catalogue", (route) => route.fulfill({ status: 500 }), { times: 1 });
    await ada.visit("/rules/sanguosha");
    await ada.page.getByText("Something went wrong on the server.").waitFor();
    await ada.visit("/campaign");
    await ada.heading("This page cannot be shown").waitFor({ state: "detached" });
    await ada.page.getByText("Level 1").first().waitFor();
  }));

test("refusals name what is on the form, and never a field of the API", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const { page } = ada;
    ada.expectedFailures = /4\d\d/;
    await ada.api("players/me/account", { username: "ada", password: "a long password" });
    await ada.visit("/account");
    await page.getByLabel("Current password").fill("not the password");
    await page.getByLabel("New password").fill("another password");
    await ada.button("Save").click();
    await page.getByText("Your current password is wrong.").waitFor();
    await page.getByRole("textbox", { name: /^Username/ }).fill("  ");
    await ada.button("Save").click();
    await page.getByText("Type a username.").waitFor();
  }));
