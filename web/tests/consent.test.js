// Leaving a table, and accepting or refusing what somebody else has signed one up for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { World } from "./support.js";

test("a guest leaves a table, and answers an organiser and a teacher", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada");
    const bo = await world.person("Bo");
    const { id: player } = await bo.api("players/me");

    // A private game is a 404 to the long poll of one who has left it.
    bo.expectedFailures = /404/;
    const seats = [{ kind: "me" }, { kind: "open" }, { kind: "open" }];
    for (const visibility of ["public", "private"]) {
      const game = await ada.api("games", { ruleset: "knight-race", visibility, seats });
      await bo.api(`games/${game.id}/join`, { invite: game.seats[1].invite });
      await bo.visit(`/game/${game.id}`);
      await bo.button("Leave").waitFor();
      assert.equal(await bo.button("Call it off").count(), visibility === "public" ? 0 : 1);
      await bo.button("Leave").click();
      await bo.page.waitForURL(/#\/$/);
      assert.equal((await ada.api(`games/${game.id}`)).seats[1].kind, "open");
    }

    for (const answer of ["Accept", "Refuse"]) {
      const accepts = answer === "Accept";
      const cup = await ada.api("tournaments", { name: answer, ruleset: "jungle", format: "knockout" });
      await ada.api(`tournaments/${cup.id}/entrants`, { kind: "player", player });
      await bo.visit(`/tournament/${cup.id}`);
      await bo.button(answer).click();
      await bo.button(accepts ? "Withdraw" : "Come back").waitFor();
      const [entrant] = (await ada.api(`tournaments/${cup.id}`)).entrants;
      assert.deepEqual([entrant.accepted, entrant.withdrawn], [accepts, !accepts]);

      const group = await ada.api("classes", { name: "7B" });
      await ada.api(`classes/${group.id}/teachers`, { player });
      await bo.visit("/classes");
      await bo.button(answer).click();
      await bo.button(answer).waitFor({ state: "detached" });
      const { teachers, invited_teachers } = await ada.api(`classes/${group.id}`);
      assert.deepEqual([teachers.length, invited_teachers], [accepts ? 2 : 1, []]);
    }
  }));
