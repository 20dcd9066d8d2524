// Terms at sign-up, blocking and reporting, an administrator's day, and a class's safe mode.

import assert from "node:assert/strict";
import test from "node:test";
import { School } from "./school.js";
import { PHONE, World } from "./support.js";

test("a newcomer accepts the terms, and blocks and reports a stranger, whom an administrator renames and bans", () =>
  World.run(async (world) => {
    await world.killServer();
    await world.startServer("--terms", "https://school.example/terms");
    const ada = await world.person(undefined, { viewport: PHONE });
    const rude = await world.person("Rude");
    const warden = await world.person("Warden", { viewport: PHONE });
    world.makeAdministrator(warden.session.id);
    const table = await rude.create("jungle", "me open", { visibility: "public" });

    await ada.visit("/classes");
    await ada.page.getByRole("contentinfo").getByRole("link", { name: "Terms of use" }).waitFor();
    await ada.page.getByLabel("Your name").fill("Ada");
    await ada.page.getByLabel("Name of the class").fill("7B");
    await ada.button("Create the class").click();
    await ada.page.getByLabel("I have read these, and I agree").check();
    await ada.confirm("Go on");
    const safeMode = ada.page.getByLabel("Keep pupils within this class");
    assert.ok(await safeMode.isChecked());
    await safeMode.uncheck();
    await ada.page.getByText("Safe mode is off.").waitFor();

    await ada.visit(`/game/${table.id}`);
    await ada.button("Report or block").click();
    await ada.page.getByLabel("Block this player").check();
    await ada.page.getByLabel("Report to the administrators").check();
    await ada.page.getByLabel("Anything to add").fill("<b>That</b> name");
    await ada.assertAccessible();
    await ada.confirm("Confirm");
    await ada.page.getByRole("heading", { name: "What shall we play, Ada?" }).waitFor();
    await ada.visit("/account");
    const blocked = ada.page.getByRole("region", { name: "Blocked players" });
    await blocked.getByText("Rude").waitFor();
    await ada.button("Unblock").click();
    await blocked.waitFor({ state: "hidden" });

    await warden.visit("/account");
    await warden.page.getByRole("link", { name: "Administration" }).click();
    await warden.page.getByText("<b>That</b> name").waitFor();
    await warden.assertAccessible();
    await warden.page.getByRole("link", { name: "Rude" }).click();
    await warden.button("Rename").click();
    await warden.page.getByLabel("New name").fill("Guest");
    await warden.confirm("Rename");
    await warden.heading("Guest").waitFor();
    await warden.button("Ban").click();
    await warden.page.getByLabel("Reason").fill("Rudeness");
    await warden.confirm("Ban");
    await warden.button("Lift the ban").waitFor();
    await warden.visit("/admin");
    await warden.button("Close as upheld").click();
    await warden.page.getByText("There are none.").waitFor();
    await warden.visit("/admin/log");
    await warden.page.getByText("Report upheld").waitFor();
    await warden.assertAccessible();

    rude.expectedFailures = /403/;
    await rude.visit("/");
    await rude.page.getByRole("link", { name: "This account is banned." }).click();
    await rude.page.getByText("Rudeness").waitFor();
    await rude.button("Download my data").waitFor();
  }));

test("safe mode shows a pupil no stranger, and their class is rescued from a banned teacher", () =>
  World.run(async (world) => {
    const school = await School.open(world, ["Ann Lee"]);
    const warden = await world.person("Warden", { viewport: PHONE });
    world.makeAdministrator(warden.session.id);
    const send = async (person, method, path, body) => {
      const headers = { authorization: `Bearer ${person.session.token}`, "content-type": "application/json" };
      assert.ok((await fetch(`${world.url}v1/${path}`, { method, headers, body: JSON.stringify(body) })).ok);
    };
    await send(school.teacher, "PATCH", school.path, { safe_mode: true });
    await send(warden, "PUT", `admin/players/${school.teacher.session.id}/ban`, {});
    await send(school.teacher, "DELETE", "players/me");

    const ann = await school.browserOf(school.pupils[0], { viewport: PHONE });
    for (const [route, title] of [
      ["/leaders", "Leader board"],
      ["/players", "Find a player"],
      [`/player/${warden.session.id}`, "Unnamed player"],
      ["/tournaments", "Tournaments"],
    ]) {
      await ann.visit(route);
      await ann.heading(title).waitFor();
      await ann.page.getByText("Your class is in safe mode").waitFor();
      assert.doesNotMatch(await ann.page.getByRole("main").innerText(), /Warden|Invite|Create/);
    }
    await ann.page.getByRole("link", { name: "Go to my class" }).click();
    await ann.heading("Hello, Ann Lee").waitFor();

    const { token } = await world.api("players", { name: "Mr Ito" });
    await world.api("players/me/account", { username: "ito", password: "long enough" }, token);
    await warden.visit("/admin/upkeep");
    await warden.page.getByText("This server makes no scheduled backups.").waitFor();
    await warden.assertAccessible();
    await warden.button("Rescue").click();
    await warden.page.getByLabel("The new teacher's username").fill("ito");
    await warden.confirm("Make them a teacher");
    await warden.page.getByText("Every class has a teacher.").waitFor();
  }));
