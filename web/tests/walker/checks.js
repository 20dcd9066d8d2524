// What must hold after every gesture.

import assert from "node:assert/strict";

/** A catalogue's key, a field of the API, an unfilled blank, or a value that is missing. */
const RAW =
  /\b[a-z]+_[a-z_]+\b|\b(happening|prompt|move|name|help|reason|page|draw)\.[a-z]|`|\{\w+[:}]|\b(undefined|null|NaN)\b|\[object|Bearer|\btoken\b/;
const CATCH_UP_MS = 30_000;

/** Code, addresses and a verifier's details are meant for programmers. */
function proseOnScreen() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const lines = [document.title];
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    if (parent.checkVisibility() && !parent.closest("code, pre, textarea")) lines.push(walker.currentNode.data);
  }
  // A program's token is the one kind that a person handles.
  return document.querySelector("main > .programs") ? lines.map((line) => line.replaceAll("token", "")) : lines;
}

export async function checkLooks({ page, errors }) {
  assert.deepEqual(errors, [], "the console has errors");
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `the page is ${width} px wide`);
  const raw = (await page.evaluate(proseOnScreen)).filter((line) => RAW.test(line));
  assert.deepEqual(raw, [], "something raw is on screen");
}

/** Only for when the network works. */
export async function checkAgainstServer({ page, world }) {
  const session = await page.evaluate(() => JSON.parse(localStorage.getItem("fupan.session")));
  const shown = await page.locator(".masthead .who").textContent();
  assert.ok(session ? shown === session.name : /Sign in|登录/.test(shown), `the masthead says ${shown}`);
  const [, id] = /#\/game\/([\w-]+)$/.exec(page.url()) ?? [];
  if (!id || !session || !(await page.locator("[data-seq] .game").count())) return;

  const game = await world.api(`games/${id}`, undefined, session.token);
  const hasCaughtUp = (seq) => Number(document.querySelector("[data-seq]")?.dataset.seq ?? Infinity) >= seq;
  await page.waitForFunction(hasCaughtUp, game.seq, { timeout: CATCH_UP_MS });
  const mine = game.seats.filter((seat) => seat.mine).map(({ seat }) => seat);
  if (!game.outcome || game.tournament || mine.length !== 1 || !page.url().endsWith(id)) return;
  const hasWon = game.outcome.winners.includes(mine[0]);
  const hasLost = game.status === "finished" && !game.outcome.draw && !hasWon;
  const headline = await page.locator(".ending h2").textContent();
  assert.deepEqual([/won|赢/.test(headline), /lost|输/.test(headline)], [hasWon, hasLost], headline);
}
