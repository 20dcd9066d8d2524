import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SEED, World } from "./support.js";

const TABLE = "fupan-sanguosha";
const bots = (count) => ["me", ...Array(count).fill("easy")].join(" ");

/** Somebody at the table, who finds things as a player would. */
class Player {
  constructor(person) {
    this.person = person;
    this.page = person.page;
    this.table = person.page.locator(TABLE);
  }

  /** Opens an arranged game as seat 0, the Lord, against bots. */
  async arrange(seats, more = {}) {
    const setup = { seats: [{ role: "lord", ...seats[0] }, ...seats.slice(1)], turn: 0, phase: "play", ...more };
    this.game = await this.person.api("games", {
      ruleset: "sanguosha",
      seats: [{ kind: "me", auto_pass: false }, ...seats.slice(1).map(() => ({ kind: "bot", level: "easy" }))],
      practice: true,
      seed: SEED,
      options: { mode: "identity", setup },
    });
    await this.page.goto("about:blank");
    await this.person.visit(`/game/${this.game.id}`);
    await this.page.locator(`${TABLE}[data-asking]`).waitFor();
  }

  card(name, zone = ".cards") {
    return this.table.locator(zone).getByRole("button", { name }).first();
  }

  seat(seat) {
    return this.table.locator(`[data-seat="${seat}"] .nameplate`);
  }

  press(name) {
    return this.table.locator(".answers").getByRole("button", { name, exact: true }).click();
  }

  asked(text) {
    return this.page.locator(`${TABLE}[data-asking] .headline`).getByText(text).waitFor();
  }

  /** Waits for a happening of this type, and returns the first. */
  async happened(type) {
    await this.page.locator(`fupan-log [data-type="${type}"]`).first().waitFor({ state: "attached" });
    const { items } = await this.person.api(`games/${this.game.id}/events`);
    return items.flatMap((event) => event.happenings).find((it) => it.type === type);
  }

  /** Answers one prompt by pressing whatever is lit, and passing if nothing is. False once the game is over. */
  async muddleThrough() {
    await this.page.locator(`${TABLE}[data-asking], .ending`).first().waitFor();
    if (await this.page.locator(".ending").count()) return false;
    const steps = [
      '[data-key="confirm"]:enabled',
      '.nameplate[aria-pressed="false"]',
      '.cards [data-lit]:not([aria-pressed="true"])',
      '[data-key="pass-once"]',
    ];
    for (;;) {
      const next = await this.table.evaluate((table, selectors) => {
        const button = selectors.map((it) => table.querySelector(it)).find(Boolean);
        button?.scrollIntoView({ block: "center" });
        return button && { key: button.dataset.key, ...button.getBoundingClientRect().toJSON() };
      }, steps);
      // Somebody else's Negate has closed the prompt.
      if (!next) return true;
      await this.page.mouse.click(next.x + next.width / 2, next.y + next.height / 2);
      if (/^(confirm|pass|blind)/.test(next.key)) return true;
    }
  }
}

const atTheTable = (story, context) =>
  World.run(async (world) => story(new Player(await world.person("Ann", context))));

test("a simple game is played against a bot to its end", () =>
  atTheTable(async (ann) => {
    const game = await ann.person.play("sanguosha", bots(1), { hp: [3, 2] });
    await ann.person.assertAccessible();
    while (await ann.muddleThrough());
    assert.equal((await ann.person.api(`games/${game.id}`)).outcome.reason, "last_standing");
    assert.equal(await ann.table.locator("[data-dead]").count(), 1);
  }));

test("an identity game is played from the choice of generals", () =>
  atTheTable(async (ann) => {
    const game = await ann.person.play("sanguosha", bots(4));
    await ann.asked("Choose your general");
    assert.ok(await ann.table.locator(".candidate").first().locator("b").count(), "a general's skills are explained");
    await ann.person.assertAccessible();
    for (let answers = 0; answers < 30 && (await ann.muddleThrough()); answers++);
    assert.equal(await ann.table.locator(".seat .portrait").count(), 5);
    assert.ok((await ann.person.api(`games/${game.id}`)).seq > 40);
  }));

test("cards are aimed, converted and spent from any zone", () =>
  atTheTable(async (ann) => {
    await ann.arrange([{ general: "guan_yu", hand: ["dodge"], equipment: ["chitu"] }, {}, {}, {}]);
    assert.equal(await ann.table.locator(".cards [data-lit]").count(), 0);
    await ann.press("Wusheng");
    await ann.card("Red Hare").click();
    assert.equal(await ann.seat(2).getAttribute("data-lit"), null, "a spent horse carries nobody");
    await ann.seat(3).click();
    await ann.press("Confirm");
    const { card, targets } = await ann.happened("used");
    assert.deepEqual([card.key, card.cards[0].key, targets], ["slash", "chitu", [3]]);

    await ann.arrange([{ hand: ["slash"], equipment: ["halberd"] }, {}, {}, {}]);
    await ann.card("Slash").click();
    for (const seat of [1, 2, 3, 2]) await ann.seat(seat).click();
    await ann.press("Confirm");
    assert.deepEqual((await ann.happened("used")).targets, [1, 3]);

    await ann.arrange([{ hand: ["borrowed_sword"] }, { equipment: ["qilin_bow"] }, { equipment: ["crossbow"] }, {}]);
    await ann.card("Borrowed Sword").click();
    for (const seat of [1, 3]) await ann.seat(seat).click();
    await ann.press("Confirm");
    const borrowed = await ann.happened("used");
    assert.deepEqual([borrowed.targets, borrowed.victim], [[1], 3]);

    await ann.arrange([
      { general: "diao_chan", hand: ["dodge"] },
      { general: "lu_bu" },
      { general: "xu_chu" },
      { general: "ma_chao" },
    ]);
    await ann.press("Lijian");
    await ann.card("Dodge").click();
    for (const seat of [3, 1]) await ann.seat(seat).click();
    await ann.press("Confirm");
    const lijian = await ann.happened("skill_used");
    assert.deepEqual([lijian.targets, lijian.victim], [[3], 1]);
  }));

test("cards are picked from another seat, and Negates waived for all targets", () =>
  atTheTable(async (ann) => {
    const snatch = async () => {
      await ann.arrange([{ hand: ["snatch"] }, { hand: ["dodge"], equipment: ["crossbow"], judgement: ["lightning"] }]);
      await ann.card("Snatch").click();
      await ann.press("Confirm");
      await ann.press("Pass");
    };
    await snatch();
    await ann.card("Lightning", ".tray").click();
    await ann.press("Confirm");
    assert.equal((await ann.happened("took")).source, "judgement");
    await snatch();
    await ann.card("From the hand").click();
    assert.equal((await ann.happened("took")).source, "hand");

    await ann.arrange([{ hand: ["harvest"] }, {}, {}], { draw_pile: ["slash", "peach", "dodge"] });
    await ann.card("Harvest").click();
    await ann.press("Confirm");
    await ann.press("Pass for all targets");
    await ann.card("Peach", ".tray").click();
    await ann.press("Confirm");
    assert.equal((await ann.happened("took")).cards[0].key, "peach");
    await ann.asked("Your Play phase");
  }));

test("cards of the draw pile are arranged and given away", () =>
  atTheTable(async (ann) => {
    const draw_pile = ["slash", "peach", "dodge", "duel"];
    await ann.arrange([{ general: "zhuge_liang" }, {}, {}, {}], { phase: "start", draw_pile });
    await ann.press("Use Guanxing");
    for (const name of ["Duel", "Peach"]) await ann.card(name).click();
    await ann.press("Confirm");
    await ann.asked("for the bottom");
    for (const name of ["Dodge", "Slash"]) await ann.card(name).click();
    await ann.press("Confirm");
    assert.deepEqual(
      (await ann.happened("arranged")).cards.map((card) => card.key),
      ["duel", "peach"],
    );

    await ann.arrange([{ general: "guo_jia", judgement: ["lightning"] }, {}, {}, {}, {}], {
      phase: "judgement",
      draw_pile: ["slash:spade:7", "peach", "dodge"],
    });
    await ann.press("Pass");
    await ann.asked("Tiandu");
    await ann.press("Pass");
    await ann.press("Use Yiji");
    await ann.card("Peach").click();
    await ann.seat(2).click();
    await ann.press("Confirm");
    const { to, cards } = await ann.happened("gave");
    assert.deepEqual([to, cards[0].key], [2, "peach"]);
  }));

test("two players on one device name a suit and discard, by keyboard", () =>
  atTheTable(async (ann) => {
    const seats = [
      { general: "zhou_yu", role: "lord", hp: 1, hand: ["slash:spade:7", "slash:spade:8", "slash:spade:9"] },
      {},
    ];
    ann.game = await ann.person.play("sanguosha", "me me", {
      mode: "identity",
      setup: { seats, turn: 0, phase: "play" },
    });
    const keys = async (...names) => {
      for (const name of names) await ann.page.keyboard.press(name);
    };
    const takeDevice = async (question) => {
      await ann.person.button(/^I am/).click();
      await ann.asked(question);
      await ann.table.locator(".question").focus();
    };
    await takeDevice("Your Play phase");
    await keys("ArrowRight", "ArrowLeft", "ArrowLeft", "Enter", "Enter");
    await takeDevice("name a suit");
    await keys("ArrowRight", "Enter", "Enter");
    assert.equal((await ann.happened("suit_named")).suit, "spade");
    await takeDevice("Your Play phase");
    await keys("ArrowLeft", "Enter");
    await ann.asked("Discard");
    await keys("Tab", "Enter", "Enter");
    assert.equal((await ann.happened("discarded")).cards.length, 1);
  }));

test("ten seats fit a phone, and a tap explains anything", () =>
  atTheTable(
    async (ann) => {
      const far = [
        { general: "cao_cao", equipment: ["crossbow", "eight_trigrams", "dilu", "chitu"], judgement: ["indulgence"] },
        { role: "rebel", hp: 0 },
      ];
      await ann.arrange([{ general: "liu_bei", hand: ["slash", "dodge", "peach"] }, ...far, ...Array(7).fill({})]);
      assert.equal(await ann.table.locator(".seat").count(), 10);
      await ann.person.assertAccessible();
      const help = ann.page.getByRole("tooltip");
      await ann.seat(1).tap();
      assert.match(await help.innerText(), /Jianxiong/);
      await ann.card("Eight Trigrams", ".felt").tap();
      assert.match(await help.innerText(), /Red counts as that Dodge/);
      await ann.card("Slash").tap();
      assert.match(await ann.table.locator(".question").innerText(), /Use Slash .* on .*1 damage/);
      await ann.person.assertAccessible();
    },
    { viewport: PHONE, hasTouch: true },
  ));

test("a move is acted out, and leaves nothing behind", () =>
  atTheTable(
    async (ann) => {
      await ann.arrange([{ hand: ["slash"] }, {}]);
      await ann.card("Slash").click();
      await ann.table.locator(".theatre").evaluate((stage) => {
        window.acted = [];
        new MutationObserver(() => window.acted.push(stage.textContent)).observe(stage, { childList: true });
      });
      await ann.press("Confirm");
      await ann.seat(1).locator("..").getByRole("img", { name: "3 of 4 HP" }).waitFor();
      await ann.page.locator(".theatre:empty").waitFor({ state: "attached" });
      assert.match(await ann.page.evaluate(() => window.acted.join()), /Slash.*−1/);
    },
    { reducedMotion: "no-preference" },
  ));
