// Accounts: keeping a guest's games, a second device, signing out, deleting, and profiles.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { PHONE, World } from "./support.js";

const ACCOUNT = { username: "ada", password: "correct horse" };

async function signIn(person, password = ACCOUNT.password) {
  const form = person.page.locator("form", { has: person.button("Sign in") });
  await form.getByLabel("Username").fill(ACCOUNT.username);
  await form.getByLabel("Password").fill(password);
  await person.button("Sign in").click();
}

const greeted = (person, name) => person.page.getByRole("heading", { name: `What shall we play, ${name}?` }).waitFor();

test("a guest adds a password, carries on from a phone, and signs the phone out", () =>
  World.run(async (world) => {
    const [desk, phone] = [await world.person("Ada"), await world.person(undefined, { viewport: PHONE })];
    desk.expectedFailures = phone.expectedFailures = /40[13]/;
    await desk.create("jungle", "me easy");
    await desk.visit("/account");
    await desk.page.getByRole("form", { name: "Keep your games" }).getByLabel("Username").fill(ACCOUNT.username);
    await desk.page.getByLabel("New password").fill("first attempt");
    await desk.button("Save").click();
    await desk.page.getByText("Signed in as ada.").waitFor();
    await desk.page.getByLabel("Current password").fill("first attempt");
    await desk.page.getByLabel("New password").fill(ACCOUNT.password);
    const asked = await desk.page.getByLabel("New password").elementHandle();
    await desk.button("Save").click();
    await asked.waitForElementState("hidden");

    await phone.visit("/account");
    await signIn(phone, "first attempt");
    await phone.page
      .getByRole("alert")
      .filter({ hasText: /password/i })
      .waitFor();
    await phone.assertAccessible();
    await signIn(phone);
    await phone.page.getByRole("region", { name: "My games" }).getByText("Your turn").waitFor();

    await desk.button("Sign out other devices").click();
    await desk.confirm("Sign them out");
    await desk.page.getByText("Every other device is signed out.").waitFor();
    await phone.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await phone.page.getByLabel("Your name").waitFor();
    await phone.page.getByRole("region", { name: "My games" }).waitFor({ state: "detached" });
    await phone.assertAccessible();
    assert.equal((await desk.api("players/me")).username, "ada");

    await desk.button("Sign out").click();
    await desk.page.getByLabel("Your name").waitFor();
    await assert.rejects(desk.api("players/me"), /unauthenticated/);
  }));

test("a guest is warned before signing out or in, and a wrong password costs them nothing", () =>
  World.run(async (world) => {
    await world.api("players/me/account", ACCOUNT, (await world.api("players", { name: "Ada" })).token);
    const guest = await world.person("Bo");
    guest.expectedFailures = /40[13]/;
    await guest.visit("/account");
    await guest.button("Sign out").click();
    await guest.page.getByRole("dialog").getByText("no way back").waitFor();
    await guest.button("Cancel").click();

    await signIn(guest, "not the password");
    await guest.button("Sign in anyway").click();
    await guest.page
      .getByRole("alert")
      .filter({ hasText: /password/i })
      .waitFor();
    await guest.visit("/");
    await greeted(guest, "Bo");

    await guest.visit("/account");
    await signIn(guest);
    await guest.page.getByRole("dialog").getByText("no way back").waitFor();
    await guest.button("Sign in anyway").click();
    await greeted(guest, "Ada");
  }));

test("a revoked token lands on a way to start again", () =>
  World.run(async (world) => {
    for (const [route, label] of [
      ["/", "Your name"],
      ["/campaign", "Your name"],
      ["/account", "Password"],
    ]) {
      const ada = await world.person("Ada");
      ada.expectedFailures = /401/;
      await ada.api("players/me/token", {});
      await ada.visit(route);
      await ada.page.getByLabel(label).waitFor();
      assert.equal(await ada.page.locator(".masthead .who").textContent(), "Sign in");
    }
  }));

test("a server with a sign-up code asks a newcomer for it", () =>
  World.run(async (world) => {
    await world.killServer();
    await world.startServer("--sign-up-code", "7B-2026");
    const pupil = await world.person(undefined, { viewport: PHONE });
    pupil.expectedFailures = /403/;
    await pupil.visit("/");
    await pupil.page.getByLabel("Your name").fill("Ada");
    await pupil.page.keyboard.press("Enter");
    await pupil.page.getByLabel("Sign-up code").fill("7B");
    await pupil.button("Sign up").click();
    await pupil.page.getByRole("alert").getByText("not this server's sign-up code").waitFor();
    await pupil.page.getByLabel("Sign-up code").fill("7B-2026");
    await pupil.button("Sign up").click();
    await greeted(pupil, "Ada");
  }));

test("a player renames themself, signs one device out, downloads their data and deletes the account", () =>
  World.run(async (world) => {
    const ada = await world.person("Adda", { viewport: PHONE });
    ada.expectedFailures = /401/;
    await ada.api("players/me/account", ACCOUNT);
    await ada.api("classes", { name: "7B" });
    const other = await world.api("sessions", ACCOUNT);
    await ada.visit("/account");
    await ada.button("Change my name").click();
    await ada.page.getByLabel("New name").fill("<Ada>");
    await ada.confirm("Save");
    await ada.heading("<Ada>").waitFor();
    assert.equal(await ada.page.locator(".masthead .who").textContent(), "<Ada>");
    await ada.assertAccessible();

    await ada.button("Sign it out").click();
    await ada.confirm("Sign it out");
    await ada.button("Sign it out").waitFor({ state: "detached" });
    await assert.rejects(world.api("players/me", undefined, other.token), /unauthenticated/);

    const [file] = await Promise.all([ada.page.waitForEvent("download"), ada.button("Download my data").click()]);
    assert.equal(JSON.parse(await readFile(await file.path(), "utf8")).account.player.name, "<Ada>");

    await ada.button("Delete my account").click();
    await ada.page.getByRole("dialog").getByText("pupils erased: 7B").waitFor();
    await ada.page.getByLabel("I understand").check();
    await ada.confirm("Delete for good");
    await ada.page.getByLabel("Your name").waitFor();
    await assert.rejects(world.api("sessions", ACCOUNT), /wrong_password/);
  }));

test("an opponent's profile is reached from the game and by username, and lists our games", () =>
  World.run(async (world) => {
    const ada = await world.api("players", { name: "Ada" });
    await world.api("players/me/account", ACCOUNT, ada.token);
    const bo = await world.person("Bo", { viewport: PHONE });
    const { id } = await bo.create("jungle", "me open", { visibility: "public" });
    await world.api(`games/${id}/join`, {}, ada.token);
    await world.api(`games/${id}/resign`, {}, ada.token);
    await bo.visit(`/game/${id}`);
    await bo.page.getByRole("link", { name: "Ada's profile" }).click();
    await bo.page.getByText("0 won, 0 drawn, 1 lost").waitFor();
    assert.equal(await bo.page.getByRole("region", { name: "Our games" }).getByRole("link").count(), 1);
    assert.equal(await bo.button("Show more").count(), 0);
    await bo.assertAccessible();

    await bo.page.getByRole("link", { name: "Find a player" }).click();
    await bo.page.getByLabel("Username").fill("ad");
    await bo.button("Find").click();
    await bo.page.getByText("Nobody was found").waitFor();
    await bo.page.getByLabel("Username").fill("ADA");
    await bo.button("Find").click();
    await bo.heading("Ada").waitFor();
    await bo.button("中文").click();
    await bo.page.getByText("0 胜 0 和 1 负").waitFor();
  }));
