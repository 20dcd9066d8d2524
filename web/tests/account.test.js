// Accounts: keeping a guest's games, a second device, and signing out.

import assert from "node:assert/strict";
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
