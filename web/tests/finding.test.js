// Finding a game: the queue, a draw, ratings, an invitation from a profile, and bots for open seats.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, World } from "./support.js";

const link = (person, name) => person.page.getByRole("link", { name, exact: true });

test("two strangers meet in the queue, agree a rated draw, and one invites the other again", () =>
  World.run(async (world) => {
    const [ada, bo] = [await world.person("Ada", { viewport: PHONE }), await world.person("Bo")];
    for (const person of [ada, bo]) {
      await person.visit("/find?ruleset=jungle");
      await person.page.getByLabel("Time limit").selectOption({ index: 2 });
      await person.page.getByLabel("Rated").check();
      await person.button("Search").click();
      if (person !== ada) continue;
      await ada.page.reload();
      await ada.button("Stop searching").waitFor();
      await ada.assertAccessible();
    }

    await ada.button("Offer a draw").click();
    await ada.confirm("Offer a draw");
    await bo.button("Agree").click();
    for (const person of [ada, bo]) await person.page.getByText("Your rating: 1500 → 1500.").waitFor();
    await ada.heading("A draw").waitFor();

    await link(ada, "Leader board").click();
    await link(ada, "Bo").waitFor();
    await ada.assertAccessible();
    await link(ada, "Bo").click();
    await ada.page.getByText("1500? after 1 game").waitFor();
    await link(ada, "Invite to a game").click();
    await ada.button("Start the game").click();
    await bo.page.getByText("You have an invitation to").waitFor();
  }));

test("an open table shows its odd options, and its creator fills it with bots", () =>
  World.run(async (world) => {
    const ada = await world.person("Ada", { viewport: PHONE });
    const onlooker = await world.person();
    const more = { visibility: "public", options: { length: 30 } };
    const { id } = await ada.create("knight-race", "me open open", more);
    await onlooker.visit("/");
    await onlooker.page.getByText("Cells on the track: 30").waitFor();

    await ada.visit(`/game/${id}`);
    await ada.button("Fill the open seats with bots").click();
    await ada.confirm("Seat the bots");
    await ada.page.getByRole("log").getByText("Bot C is given an open seat.").waitFor();
    await ada.button("Give up").waitFor();
    assert.equal(await ada.button("Offer a draw").count(), 0);
  }));
