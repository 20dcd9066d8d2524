// Classes: the list, the cards, signing in with one, and a pupil's own page.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import test from "node:test";
import { PHONE, World } from "./support.js";

const MARKUP = "<img src=x onerror=alert(1)>";
/** Number and name: 1, 张伟 and 2, 王芳, under the headings 学号 and 姓名. */
const GBK = Buffer.from("d1a7bac52cd0d5c3fb0a312cd5c5ceb00a322ccdf5b7bc0a", "hex");

/** A teacher with a class, made through the API. */
async function classOf(world, names, context) {
  const teacher = await world.person("Ms Li", context);
  const { id } = await teacher.api("classes", { name: "7B" });
  const headers = { authorization: `Bearer ${teacher.session.token}` };
  if (names.length)
    await fetch(`${world.url}v1/classes/${id}/roster`, { method: "POST", headers, body: names.join("\n") });
  const { items: cards } = await teacher.api(`classes/${id}/cards`);
  assert.equal(cards.length, names.length);
  return { teacher, id, cards };
}

const greeted = (person, name) => person.page.getByRole("heading", { name: `Hello, ${name}` }).waitFor();
const said = (person, text) => person.page.getByText(text).waitFor();
const listed = (teacher) => teacher.page.getByRole("rowheader").allTextContents();
const found = (teacher) => teacher.page.getByRole("list", { name: "Names found" }).getByRole("listitem");
const confirm = (person, name) => person.page.getByRole("dialog").getByRole("button", { name }).click();

async function scan(world, card) {
  const pupil = await world.person(undefined, { viewport: PHONE });
  await pupil.visit(`/card?code=${card.code}`);
  await greeted(pupil, card.name);
  return pupil;
}

async function type(pupil, code) {
  await pupil.page.getByLabel("The code on your card").fill(code);
  await pupil.page.keyboard.press("Enter");
}

test("a newcomer makes a class, pastes its list twice, corrects a name and adds a password", () =>
  World.run(async (world) => {
    const teacher = await world.person();
    const { page } = teacher;
    teacher.expectedFailures = /422/;
    await teacher.visit("/classes");
    await page.getByLabel("Your name").fill("Ms Li");
    await page.getByLabel("Name of the class").fill("7B");
    await teacher.assertAccessible();
    await page.keyboard.press("Enter");

    const paste = page.getByLabel("Or paste the names");
    await paste.fill(`Number\tName\n1\tAda\n2\t${MARKUP}`);
    await said(teacher, "2 pupils found, 2 new");
    assert.deepEqual(await found(teacher).allTextContents(), ["1 Ada", `2 ${MARKUP}`]);
    assert.deepEqual(await listed(teacher), []);
    await teacher.assertAccessible();
    await teacher.button("Add 2 pupils").click();
    await page.locator("a:focus", { hasText: "Print the cards" }).waitFor();

    await paste.fill("Number\tName\n1\tSomebody Else");
    await page.getByRole("alert").filter({ hasText: "row 2" }).waitFor();
    await paste.fill(`Number\tName\n1\tAda\n2\t${MARKUP}\n3\tCy`);
    await teacher.button("Add 1 pupil").click();
    await said(teacher, "3 pupils, 0 here");

    await teacher.button("Correct: Cy").click();
    await page.getByRole("dialog").getByLabel("Name").fill("Cyrus");
    await page.keyboard.press("Enter");
    await page.locator('[aria-label="Correct: Cyrus"]:focus').waitFor();
    assert.deepEqual(await listed(teacher), ["Ada", MARKUP, "Cyrus"]);
    assert.equal(await page.locator("main img").count(), 0);
    await page.setViewportSize(PHONE);
    await teacher.assertAccessible();

    await page.getByRole("link", { name: "Classes" }).click();
    await page.getByRole("list", { name: "My classes" }).getByText("7B").waitFor();
    await teacher.assertAccessible();
    await teacher.button("Add a password").click();
    await page.getByLabel("Username").fill("li");
    await page.getByLabel("New password").fill("correct horse");
    await confirm(teacher, "Save");
    await page.getByText("You have no password yet").waitFor({ state: "detached" });
    assert.equal((await world.api("sessions", { username: "li", password: "correct horse" })).name, "Ms Li");
  }));

test("a GBK file is read again in another encoding, and dropping it a second time adds nobody", () =>
  World.run(async (world) => {
    const { teacher, id } = await classOf(world, []);
    const { page } = teacher;
    teacher.expectedFailures = /422/;
    const choose = (name, buffer) =>
      page.getByLabel("choose a file").setInputFiles({ name, mimeType: "text/csv", buffer });
    await teacher.visit(`/class/${id}/pupils`);
    await choose("huge.csv", Buffer.alloc(3 * 2 ** 20, "a\n"));
    await said(teacher, "at most 2 MB");

    await choose("7b.csv", GBK);
    await said(teacher, "张伟");
    const encoding = page.getByLabel("Change the encoding");
    assert.equal(await encoding.inputValue(), "GBK");
    await encoding.selectOption("windows-1252");
    await said(teacher, "ÕÅÎ°");
    await encoding.selectOption("UTF-8");
    await page.getByRole("alert").filter({ hasText: "UTF-8" }).waitFor();
    assert.equal(await teacher.button(/^Add \d/).count(), 0);
    await encoding.selectOption("GBK");
    await teacher.button("Add 2 pupils").click();
    await said(teacher, "2 pupils, 0 here");

    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], "again.csv"));
        return transfer;
      },
      [...GBK],
    );
    await page.dispatchEvent("main", "drop", { dataTransfer });
    await said(teacher, "2 pupils found, all in the class already");
    await teacher.button("Update the list").click();
    await said(teacher, "The list is up to date");
    assert.deepEqual(await listed(teacher), ["张伟", "王芳"]);
  }));

test("a teacher chooses the sheet, chooses the columns of a refused list, and unticks a row", () =>
  World.run(async (world) => {
    const { teacher, id } = await classOf(world, []);
    const { page } = teacher;
    teacher.expectedFailures = /422/;
    await teacher.visit(`/class/${id}/pupils`);
    const workbook = fileURLToPath(new URL("../../tests/rosters/two-classes.xls", import.meta.url));
    await page.getByLabel("choose a file").setInputFiles(workbook);
    await said(teacher, "Nia Okoro");
    await page.getByRole("combobox", { name: "Sheet" }).selectOption("7B");
    await teacher.button("Add 1 pupil").click();
    await said(teacher, "1 pupil, 0 here");

    await page.getByLabel("Or paste the names").fill("1\tAda\tKing\n2\tBo\tLee\n3\tCy\tWu");
    await page.getByRole("alert").filter({ hasText: "could both be the names" }).waitFor();
    await page.getByLabel("Column of names").selectOption("B");
    await said(teacher, "3 pupils found");
    await page.getByLabel("Column of surnames").selectOption("C");
    await page.getByRole("checkbox", { name: "Bo Lee" }).uncheck();
    await said(teacher, "2 pupils found");
    await page.setViewportSize(PHONE);
    await teacher.assertAccessible();
    await teacher.button("Add 2 pupils").click();
    await said(teacher, "3 pupils, 0 here");
    assert.deepEqual(await listed(teacher), ["Tom Varga", "Ada King", "Cy Wu"]);
  }));

test("cards print eight to a sheet, black on white, with an address that pupils can reach", () =>
  World.run(async (world) => {
    const names = [...[..."ABCDEFGHIJKLMNO"].map((initial) => `${initial}. Chen`), MARKUP];
    const { teacher, id, cards } = await classOf(world, names, { colorScheme: "dark" });
    const { page } = teacher;
    const ready = () => page.getByRole("button", { name: "Print 16 cards", disabled: false }).waitFor();
    await teacher.visit(`/class/${id}/cards`);
    await said(teacher, "cannot reach 127.0.0.1");
    await ready();

    await page.getByLabel("Address for pupils").fill("school.example:8080");
    const link = `http://school.example:8080/#/card?code=${cards[0].code}`;
    await Promise.all([
      page.waitForRequest((request) => request.postData()?.includes(link) ?? false),
      teacher.button("Put it on the cards").click(),
    ]);
    await ready();
    assert.deepEqual(
      await page.locator(".code").allTextContents(),
      cards.map(({ code }) => code),
    );
    const first = await page.getByRole("article").first().textContent();
    for (const part of ["7B", names[0], cards[0].alias, "http://school.example:8080"])
      assert.ok(first.includes(part), part);
    await teacher.assertAccessible();

    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({ format });
      assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 2, format);
    }
    await page.emulateMedia({ media: "print" });
    const colours = await page.evaluate(() => [
      getComputedStyle(document.querySelector(".code")).color,
      getComputedStyle(document.body).backgroundColor,
    ]);
    assert.deepEqual(colours, ["rgb(0, 0, 0)", "rgb(255, 255, 255)"]);

    await teacher.visit(`/class/${id}/cards?pupil=${cards[3].pupil}`);
    await page.getByText("All the cards").waitFor({ state: "attached" });
    await said(teacher, cards[3].code);
    assert.equal(await page.getByRole("article").count(), 1);
  }));

test("pupils share a computer, by link and by a mistyped code, and nobody is turned out unasked", () =>
  World.run(async (world) => {
    const { teacher, id, cards } = await classOf(world, ["Ada", "Bo"]);
    const [ada, bo] = cards;
    const desk = await world.person(undefined, { viewport: PHONE });
    desk.expectedFailures = /403/;
    await desk.visit("/");
    await desk.visit(`/card?code=${ada.code}`);
    await greeted(desk, "Ada");
    await said(desk, `In games you are ${ada.alias}`);
    await desk.page.goBack();
    assert.equal(new URL(desk.page.url()).hash, "#/");
    await desk.page.getByRole("link", { name: "Go to my class: 7B" }).waitFor();
    await desk.assertAccessible();
    for (const route of ["/classes", `/class/${id}/pupils`, `/card?code=${ada.code}`]) {
      await desk.visit(route);
      await desk.page.waitForURL(/mine$/);
      await greeted(desk, "Ada");
    }

    await desk.visit("/account");
    await said(desk, "Your card signs you in on any device");
    await desk.assertAccessible();

    await desk.visit(`/card?code=${bo.code}`);
    await said(desk, `${ada.alias} is signed in here`);
    await confirm(desk, "Use the card");
    await greeted(desk, "Bo");
    await desk.button(/Sign out/).click();
    await said(desk, "You are signed out");

    await desk.visit("/account");
    await desk.page.getByRole("link", { name: "Sign in with your card" }).click();
    await type(desk, "not a code");
    await said(desk, "That code doesn't match");
    await desk.assertAccessible();
    const lookAlikes = { 0: "o", 1: "l", 2: "z", 5: "s", 8: "B", V: "u", "-": " " };
    let { code } = ada;
    while (!/[01258V]/.test(code)) ({ code } = await teacher.api(`classes/${id}/pupils/${ada.pupil}/card`, {}));
    await type(desk, [...code].map((sign) => lookAlikes[sign] ?? sign.toLowerCase()).join(""));
    await greeted(desk, "Ada");

    await teacher.visit(`/card?code=${code}`);
    await said(teacher, "no way back to their classes");
    assert.equal(new URL(teacher.page.url()).hash, "#/card");
    await confirm(teacher, "Cancel");
    await teacher.visit(`/class/${id}/pupils`);
    await said(teacher, "2 pupils, 1 here");
  }));

test("a new card signs its pupil out, and so does erasing them", () =>
  World.run(async (world) => {
    const { teacher, id, cards } = await classOf(world, ["Ada", "Bo"]);
    await teacher.visit(`/class/${id}/pupils`);
    await said(teacher, "2 pupils, 0 here");
    const ada = await scan(world, cards[0]);
    ada.expectedFailures = /40[13]/;
    await teacher.page.getByRole("row", { name: "Ada" }).getByText("✓ Here").waitFor();

    await teacher.button("New card: Ada").click();
    await teacher.button("Replace it").click();
    const code = await teacher.page.getByRole("dialog").locator(".code").textContent();
    await teacher.assertAccessible();
    await confirm(teacher, "Close");
    await said(ada, "You are signed out");
    await ada.visit(`/card?code=${cards[0].code}`);
    await said(ada, "That card no longer works");
    await type(ada, code);
    await greeted(ada, "Ada");

    await teacher.button("Erase: Ada").click();
    await said(teacher, "This cannot be undone");
    await confirm(teacher, "Erase");
    await said(teacher, "1 pupil, 0 here");
    assert.deepEqual(await listed(teacher), ["Bo"]);
    await said(ada, "You are signed out");
  }));

test("a pupil's page brings each new game, holds back an embargoed one, and shows shared comments", () =>
  World.run(async (world) => {
    const { teacher, id, cards } = await classOf(world, ["Ada", "Bo"]);
    const [{ pupil, code }] = cards;
    const ada = await scan(world, cards[0]);
    await said(ada, "Nothing to play yet");
    const assign = (title) =>
      teacher.api(`classes/${id}/assignments`, {
        kind: "exercise",
        title,
        ruleset: "knight-race",
        options: { length: 20 },
      });
    const first = await assign("Warm-up");
    await assign("Main race");
    await ada.page.locator(".newest", { hasText: "Main race" }).waitFor();
    await ada.page.getByRole("link", { name: "Play: Warm-up" }).click();
    const [move, ending] = [
      ada.page.getByRole("button", { name: /^(Roll|Go forward)/, disabled: false }),
      ada.page.locator(".ending"),
    ];
    for (;;) {
      await move.or(ending).first().waitFor();
      if (await ending.isVisible()) break;
      await move.first().click();
    }

    await ada.visit(`/class/${id}/mine`);
    await said(ada, "once everybody has finished");
    assert.equal(await ada.page.getByRole("link", { name: "Look back" }).count(), 0);
    await teacher.api(`classes/${id}/assignments/${first.id}/close`, {});
    const [{ game }] = (await teacher.api(`classes/${id}/work?pupil=${pupil}`)).items;
    const comment = (more) => teacher.api(`classes/${id}/comments`, { game, pupil, seq: 2, ...more });
    await comment({ text: "For staff only", shared: false });
    const praise = await comment({ text: MARKUP });
    const { token } = await world.api("sessions", { code });
    await world.api(`classes/${id}/comments`, { reply_to: praise.id, text: "Thank you" }, token);

    await said(ada, "Thank you");
    assert.deepEqual(await ada.page.locator(".thread p").allTextContents(), [`Ms Li${MARKUP}`, "AdaThank you"]);
    const hrefOf = (name) => ada.page.getByRole("link", { name }).getAttribute("href");
    assert.equal(await hrefOf("Look back: Warm-up"), `#/class/${id}/review/${game}/${pupil}`);
    assert.equal(await hrefOf("See step 2"), `#/class/${id}/review/${game}/${pupil}?at=2`);
    await ada.assertAccessible();
  }));

test("a second teacher is added by username, removes the first, and deletes the class", () =>
  World.run(async (world) => {
    const { teacher, id } = await classOf(world, ["Ada"]);
    const colleague = await world.person("Mr Wu");
    await colleague.api("players/me/account", { username: "wu", password: "correct horse" });
    teacher.expectedFailures = /404|422/;
    await teacher.visit(`/class/${id}/pupils`);
    const username = teacher.page.getByLabel("A colleague's username");
    await username.fill("woo");
    await teacher.button("Add").click();
    await said(teacher, "Nobody has that username");
    await username.fill("wu");
    await teacher.button("Add").click();
    await teacher.button("Remove: Mr Wu").waitFor();

    await colleague.visit(`/class/${id}/pupils`);
    await colleague.button("Remove: Ms Li").click();
    assert.deepEqual(await listed(colleague), ["Ada"]);
    assert.equal(await colleague.button("Add a password").count(), 0);
    await confirm(colleague, "Remove");
    await said(teacher, "There is no such class");

    await colleague.button("Delete the class").click();
    await colleague.page.getByLabel("cannot be undone").check();
    await confirm(colleague, "Delete the class");
    await colleague.page.getByRole("form", { name: "New class" }).waitFor();
    assert.deepEqual((await colleague.api("classes")).items, []);
  }));
