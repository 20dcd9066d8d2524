// What the class is to play: the kind of assignment, the game, and where an exercise begins.

import { GameSettings } from "../../../components/game-settings.js";
import { usualSeats } from "../../../components/seat-counts.js";
import { teamAndPlace } from "../../../components/teams.js";
import { field, h } from "../../../core/dom.js";
import { LEVELS, levelName, t } from "../../../core/i18n.js";
import { apply, offer, part, range } from "./controls.js";
import { ReplayStep } from "./replay-step.js";

/** @param {import("api").Ruleset} ruleset */
function beginnings({ options }) {
  /** @type {import("./controls.js").Choices} */
  const all = [
    ["deal", t("A new deal", "随机新开一局")],
    ["seed", t("A seed", "指定随机种子")],
    ["setup", t("An arranged position", "自己摆的局面")],
    ["replay", t("A step of a replay", "棋谱中的某一步")],
  ];
  const canBeArranged = "setup" in Object(options.properties);
  return all.filter(([beginning]) => beginning !== "setup" || canBeArranged);
}

/** @param {HTMLInputElement} radio @param {string} label @param {string} hint */
const kindCard = (radio, label, hint) =>
  h(
    "label",
    { class: "check" },
    radio,
    h("span", {}, h("strong", {}, label), h("span", { class: "soft small" }, hint)),
  );

export class Plan {
  #settings;
  #step;
  #pairs = h("input", { type: "radio", name: "kind", checked: true });
  #exercise = h("input", { type: "radio", name: "kind" });
  #beginning = h("select", { onchange: () => this.#revealSetup() });
  #seed = h("input", { required: true, pattern: "\\s*[0-9a-fA-F]{64}\\s*", autocomplete: "off", spellcheck: "false" });
  #seats = h("select");
  #seat = h("select");
  #bot = offer(
    h("select"),
    LEVELS.map((level) => [level, levelName(level)]),
    "normal",
  );
  #title = h("input", { maxlength: 100, autocomplete: "off", placeholder: t("The game's name", "默认为游戏名称") });
  #parts = {
    beginning: part(field(t("Begin from", "起始局面"), this.#beginning)),
    seat: part(field(t("The pupils' seat", "学生的座位"), this.#seat)),
    seats: part(field(t("Seats at a table", "每桌人数"), this.#seats)),
    seed: part(
      field(
        t("Seed", "随机种子"),
        this.#seed,
        t("64 hex digits, as in a replay.", "64 位十六进制数，可从棋谱中复制。"),
      ),
    ),
    options: part(),
  };
  #chosenDeal = h(
    "p",
    { class: "soft small" },
    t(
      "In a game of dice, some seeds and maps give the pupils no choice to make. A new deal is picked to give one, if the map allows it.",
      "在掷骰子的游戏里，有些种子和地图不会给学生任何选择。随机新开一局时，只要地图允许，就会挑一局有选择的。",
    ),
  );
  #fold = h("details", {}, h("summary", {}, t("Options and clock", "规则选项与计时")));

  /** @param {URLSearchParams} query May name a step of a replay. @param {string | undefined} ruleset */
  static async create(query, ruleset) {
    const plan = new Plan(await GameSettings.create(ruleset), await ReplayStep.create(query));
    if (query.has("from")) {
      plan.#exercise.checked = true;
      plan.#beginning.value = "replay";
    }
    plan.#suit();
    if (query.has("seat")) plan.#seat.value = query.get("seat") ?? "";
    return plan;
  }

  /** @param {GameSettings} settings @param {ReplayStep} step */
  constructor(settings, step) {
    this.#settings = settings;
    this.#step = step;
    offer(this.#beginning, beginnings(settings.ruleset), "deal");
    const { beginning, seat, seats, seed, options } = this.#parts;
    // Most lessons want the defaults, so the details are folded away.
    const [, optionsForm, clockForm] = settings.children;
    options.append(optionsForm);
    this.#fold.append(h("div", { class: "stack" }, options, clockForm));
    this.#fold.addEventListener("invalid", () => (this.#fold.open = true), { capture: true });
    const details = [seats, field(t("Bots' level", "电脑难度"), this.#bot), field(t("Title", "作业名称"), this.#title)];
    settings.append(h("div", { class: "trio" }, details), this.#fold);
    settings.addEventListener("ruleset", () => this.#revealSetup());
    this.element = h(
      "div",
      { class: "stack", onchange: () => this.#suit() },
      this.#kinds(),
      h("div", { class: "trio" }, beginning, seat),
      seed,
      this.#chosenDeal,
      step.element,
      settings,
    );
  }

  get pupilsAtATable() {
    return this.#exercise.checked ? 1 : Number(this.#seats.value);
  }

  /** @returns {import("api").NewAssignment} */
  get value() {
    const { ruleset, options, clock } = this.#settings.value;
    const exercise = this.#exercise.checked;
    return {
      kind: exercise ? "exercise" : "pairs",
      title: this.#title.value.trim() || undefined,
      bot: LEVELS[this.#bot.selectedIndex],
      clock,
      // No clock runs on a pupil who has not opened the game.
      ready_check: Boolean(clock),
      ...(this.#begins("replay") ? { from: this.#step.value } : { ruleset, options, seats: Number(this.#seats.value) }),
      ...(this.#begins("seed") && { seed: this.#seed.value.trim().toLowerCase() }),
      ...(exercise && this.#seat.value && { seat: Number(this.#seat.value) }),
    };
  }

  #kinds() {
    return h(
      "fieldset",
      {},
      h("legend", {}, h("h2", {}, t("Set an assignment", "布置作业"))),
      h(
        "div",
        { class: "kinds" },
        kindCard(
          this.#pairs,
          t("Pairs", "同学对战"),
          t("Drawn by lot. A bot takes any odd seat.", "随机配对，空位由电脑补上。"),
        ),
        kindCard(
          this.#exercise,
          t("Exercise", "同题练习"),
          t("The same deal for all, against a bot.", "每人从同一局面开始，与电脑对弈。"),
        ),
      ),
    );
  }

  /** @param {string} beginning */
  #begins(beginning) {
    return this.#exercise.checked && this.#beginning.value === beginning;
  }

  /** The settings keep the box for a position under "Advanced". */
  #revealSetup() {
    const box = this.#settings.querySelector("textarea");
    if (!box) return;
    box.required = true;
    if (!this.#begins("setup")) return;
    this.#fold.open = true;
    box.closest("details")?.setAttribute("open", "");
  }

  /** Shows only what applies. */
  #suit() {
    const { ruleset } = this.#settings;
    const { min_seats, max_seats } = this.#settings.seatRange;
    offer(this.#beginning, beginnings(ruleset), "deal");
    this.#pairs.disabled = max_seats === 1;
    if (this.#pairs.disabled) this.#exercise.checked = true;
    const exercise = this.#exercise.checked;
    const fromReplay = this.#begins("replay");
    const counts = range(Math.max(min_seats, exercise ? 1 : 2), max_seats);
    offer(
      this.#seats,
      counts.map((count) => [count, String(count)]),
      usualSeats(this.#settings.seatRange),
    );
    const seats = fromReplay ? this.#step.seats : Number(this.#seats.value);
    const { mode, words } = this.#settings;
    /** @param {number} seat */
    const nameOf = (seat) =>
      [String.fromCharCode(65 + seat), !fromReplay && teamAndPlace(seat, mode, words)].filter(Boolean).join(" · ");
    /** @type {import("./controls.js").Choices} */
    const letters = range(0, seats - 1).map((seat) => [seat, nameOf(seat)]);
    offer(
      this.#seat,
      [["", fromReplay ? t("Whoever is to move", "该走棋的一方") : t("The first", "第一个座位")], ...letters],
      "",
    );
    this.#settings.suit({ practice: this.#begins("setup"), seats });
    apply(this.#parts.beginning, exercise);
    apply(this.#parts.seat, exercise);
    apply(this.#parts.seats, !fromReplay && counts.length > 1);
    apply(this.#parts.seed, this.#begins("seed"));
    this.#chosenDeal.hidden = !this.#begins("seed") && !this.#begins("deal");
    apply(this.#parts.options, !fromReplay);
    apply(this.#settings.chooser, !fromReplay);
    apply(this.#step.element, fromReplay);
  }
}
