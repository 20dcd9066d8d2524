// Logging in through a real OpenID Connect provider, which demands a secret and PKCE, from a page on plain HTTP.

import assert from "node:assert/strict";
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import test from "node:test";
import Provider from "oidc-provider";
import { PHONE, SCHOOL_HOST, World } from "./support.js";

const SECRET = "a secret: with+marks&";
const LIFETIMES = ["AccessToken", "Grant", "IdToken", "Interaction", "Session"].map((kind) => [kind, 600]);

/** Its page asks only who you are. The library's own would load a font from the internet. */
async function interact(provider, request, response) {
  if (request.method === "GET")
    return response.setHeader("content-type", "text/html").end('<form method="post"><input name="who">');
  const accountId = new URLSearchParams(await text(request)).get("who");
  if (!accountId) return provider.interactionFinished(request, response, { error: "access_denied" });
  const grant = new provider.Grant({ accountId, clientId: "fupan" });
  grant.addOIDCScope("openid profile");
  await provider.interactionFinished(request, response, {
    login: { accountId },
    consent: { grantId: await grant.save() },
  });
}

async function startProvider(context, redirectUri) {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  context.after(() => server.close());
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const provider = new Provider(issuer, {
    clients: [{ client_id: "fupan", client_secret: SECRET, redirect_uris: [redirectUri] }],
    jwks: { keys: [generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" })] },
    cookies: { keys: ["for the test"] },
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    claims: { profile: ["name"] },
    conformIdTokenClaims: false,
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, name: `Ms ${sub}` }) }),
    ttl: Object.fromEntries(LIFETIMES),
  });
  const answer = provider.callback();
  server.on("request", (request, response) =>
    request.url.startsWith("/interaction/") ? interact(provider, request, response) : answer(request, response),
  );
  return issuer;
}

async function logIn(person, button, who) {
  await person.button(button).click();
  await person.page.locator("[name=who]").fill(who);
  await person.page.keyboard.press("Enter");
}

test("a school with closed sign-up lets its own teachers in, and a guest links and unlinks", (context) =>
  World.run(async (world) => {
    const ada = await world.api("players", { name: "Ada" });
    const school = world.url.replace("127.0.0.1", SCHOOL_HOST);
    const issuer = await startProvider(context, school);
    await world.killServer();
    const provider = `issuer=${issuer} name='Hill School' web-client=fupan web-secret='${SECRET}' sign-up=open`;
    await world.startServer("--sign-up", "closed", "--oidc", provider, "--class-retention-days", "365");
    const guest = await world.browserFor(ada, { viewport: PHONE }, school);
    const teacher = await world.browserFor(undefined, { viewport: PHONE }, school);

    await teacher.visit("/");
    assert.equal(await teacher.page.evaluate(() => typeof crypto.subtle), "undefined");
    await logIn(teacher, "Continue with Hill School", "");
    await teacher.page.getByText("The log-in at Hill School was cancelled or refused.").waitFor();
    await logIn(teacher, "Try again", "Lee");
    await teacher.heading("What shall we play, Ms Lee?").waitFor();
    assert.equal(teacher.page.url(), `${school}#/`);
    await teacher.visit("/classes");
    await teacher.page.getByLabel("Name of the class").fill("7B");
    await teacher.button("Create the class").click();
    await teacher.page.getByText(/^Unless somebody opens it before/).waitFor();
    await teacher.page.locator(".pupils-page").waitFor();
    assert.equal(await teacher.button("Add a password").count(), 0);

    await guest.page.goto(`${school}?code=somebody-elses&state=forged`);
    await guest.page.getByText(/was not begun in this tab/).waitFor();
    await guest.visit("/account");
    await logIn(guest, "Link Hill School", "Ada");
    await guest.button("Unlink").waitFor();
    await guest.assertAccessible();
    await guest.button("Sign out").click();
    await logIn(guest, "Continue with Hill School", "Ada");
    await guest.heading("What shall we play, Ada?").waitFor();
    await guest.visit("/account");
    await guest.button("Unlink").click();
    await guest.confirm("Unlink");
    await guest.page.getByText(/^You are a guest/).waitFor();
  }));
