import assert from "node:assert/strict";
import { test } from "node:test";
import { ALL_PACKS, atTheTable, bots } from "./sanguosha-player.js";
import { SEED, SMALL_PHONE } from "./support.js";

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
    await ann.table.getByText(/^You are (the|a) /).waitFor();
    assert.match(await ann.table.locator(".profile").innerText(), /Skills?: /);
    await ann.person.assertAccessible();
    for (let answers = 0; answers < 12 && (await ann.muddleThrough()); answers++);
    assert.equal(await ann.table.locator(".seat[data-kingdom]").count(), 5);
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
    };
    await snatch();
    await ann.card("Lightning", ".tray").click();
    await ann.press("Confirm");
    assert.equal((await ann.happened("took")).source, "judgement");
    await snatch();
    await ann.card("From the hand", ".tray").click();
    assert.equal((await ann.happened("took")).source, "hand");

    await ann.arrange([{ hand: ["harvest"] }, {}, {}], { draw_pile: ["slash", "peach", "dodge"] });
    await ann.card("Harvest").click();
    await ann.press("Confirm");
    await ann.press("Pass");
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
    for (const name of ["Duel", "Peach"]) await ann.card(name, ".tray").click();
    await ann.press("Confirm");
    await ann.asked("for the bottom");
    for (const name of ["Dodge", "Slash"]) await ann.card(name, ".tray").click();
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
    await keys("ArrowRight", "ArrowRight", "ArrowLeft", "Enter", "Enter");
    await takeDevice("name a suit");
    await keys("ArrowRight", "Enter", "Enter");
    assert.equal((await ann.happened("suit_named")).suit, "spade");
    await takeDevice("Your Play phase");
    await keys("ArrowLeft", "Enter");
    await ann.asked("Discard");
    await keys("ArrowRight", "Enter", "Enter");
    assert.equal((await ann.happened("discarded")).cards.length, 1);
  }));

test("ten seats fit a small phone, and a tap explains anything", () =>
  atTheTable(async (ann) => {
    const laden = { equipment: ["crossbow", "eight_trigrams", "dilu", "chitu"], judgement: ["indulgence"] };
    const far = [
      { general: "cao_cao", chained: true, face_down: true, ...laden },
      { role: "rebel", hp: 0 },
      { general: "zhou_tai", pile: ["dodge"] },
    ];
    const me = { general: "liu_bei", hand: ["slash", "dodge", "peach"] };
    await ann.arrange([me, ...far, ...Array(6).fill({})], {}, { packs: ALL_PACKS });
    await ann.assertFits();
    await ann.person.assertInView(...(await ann.table.locator(".seat").all()), ann.table.locator(".answers"));
    const help = ann.page.getByRole("tooltip");
    for (const [subject, text] of [
      ['[data-seat="1"] .band', /Jianxiong.*Chained.*Face down.*Red Hare.*Indulgence/s],
      ['.felt [data-help="eight_trigrams"]', /Red counts as that Dodge/],
      ['[data-help="wounds"]', /Wounds.*Dodge/s],
      ['.hand [data-help="peach"]', /You are at full HP/],
    ]) {
      await ann.table.locator(subject).tap();
      assert.match(await help.innerText(), text);
      await help.tap();
    }
    await ann.table.getByRole("button", { name: "This table" }).tap();
    await ann.person.button("Use Slash…").tap();
    await ann.card("Slash").tap();
    assert.match(await ann.table.locator(".question").innerText(), /Use Slash .* on /);
    assert.match(await ann.table.locator(".centre").innerText(), /1 damage/);
    await ann.person.assertAccessible();
  }, SMALL_PHONE));

test("a trick on several players is one decision, and only a Negate brings another", () =>
  atTheTable(async (ann) => {
    await ann.arrange([{ hand: ["barbarian_invasion", "negate"] }, {}, {}, {}, {}]);
    await ann.card("Barbarian Invasion").click();
    await ann.press("Confirm");
    await ann.asked("is coming to 4 players");
    await ann.card("Negate").click();
    await ann.seat(3).click();
    await ann.press("Confirm");
    await ann.asked("Ann used the last Negate");
    await ann.press("Pass");
    assert.equal((await ann.happened("negated")).target, 3);
    const damaged = (await ann.happenings()).filter(({ type }) => type === "damaged");
    assert.deepEqual(
      damaged.map(({ seat }) => seat),
      [1, 2],
    );
  }));

test("a card is recast, claimed under another name, and sent round in a direction", () =>
  atTheTable(async (ann) => {
    const hand = ["iron_chain", "dodge", "arrow_barrage"];
    await ann.arrange([{ general: "yu_ji", hand }, {}, {}, {}, {}, {}], { draw_pile: ["peach"] }, { mode: "3v3" });
    await ann.card("Iron Chain").click();
    await ann.press("Recast");
    await ann.happened("recast");
    await ann.card("Arrow Barrage").click();
    await ann.press("↻ against turn order");
    assert.equal((await ann.happened("used")).direction, "falling");
    await ann.press("Pass");
    await ann.asked("Your Play phase");
    await ann.press("Guhuo");
    await ann.card("Duel", ".tray").click();
    await ann.card("Dodge").click();
    await ann.seat(4).click();
    await ann.assertFits();
    await ann.press("Confirm");
    const { key, card, targets } = await ann.happened("claimed");
    assert.deepEqual([key, card.key, targets], ["duel", "dodge", [4]]);
  }, SMALL_PHONE));

test("a hint leaves the table on a small phone's screen", () =>
  atTheTable(async (ann) => {
    await ann.arrange([{ hand: ["slash"] }, {}]);
    await ann.person.button("Hint").click();
    await ann.person.assertInView(ann.page.getByText("Hint:"));
    await ann.assertFits();
  }, SMALL_PHONE));

test("each team mode is played from its draft on a small phone", () =>
  atTheTable(async (ann) => {
    for (const [mode, seats] of [
      ["2v2", bots(3)],
      ["3v3", "easy me easy easy easy easy"],
      ["1v1", bots(1)],
    ]) {
      await ann.open(await ann.person.create("sanguosha", seats, { practice: true, seed: SEED, options: { mode } }));
      await ann.person.assertAccessible();
      while (!(await ann.table.locator(".hand").count())) {
        await ann.assertFits();
        await ann.muddleThrough();
        await ann.page.locator("fupan-sanguosha[data-asking]").waitFor();
      }
      await ann.assertFits();
      assert.equal(await ann.table.getByRole("group", { name: "Ally's hand" }).count(), mode === "2v2" ? 1 : 0);
    }
  }, SMALL_PHONE));

test("the first level states the goal, and points at what to tap next", () =>
  atTheTable(async (ann) => {
    const { page, table } = ann;
    await ann.open(await ann.person.api("campaign/1/games", {}));
    await ann.person.confirm("Close");
    await table.getByText(/^Goal: bring .* down to 0 HP/).waitFor();
    const [pointer, ending] = [table.locator(".pointer"), page.locator(".ending")];
    for (let taps = 0; taps < 12; taps++) {
      await pointer.or(ending).waitFor();
      if (await ending.count()) break;
      const { x, y, width, height } = await pointer.boundingBox();
      const spot = [x + width / 2, y + height + 10];
      const isOnAControl = await page.evaluate(
        ([x, y]) => Boolean(document.elementFromPoint(x, y).closest("[data-lit], .answers :enabled")),
        spot,
      );
      assert.ok(isOnAControl);
      await page.touchscreen.tap(...spot);
    }
    await page.locator('fupan-log [data-type="turn_began"]').nth(1).or(ending).first().waitFor({ state: "attached" });
  }, SMALL_PHONE));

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
