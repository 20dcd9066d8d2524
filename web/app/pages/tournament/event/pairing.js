// The next round before it is published. An organiser changes it by choosing two entrants to swap.

import { action } from "../../../components/dialogs.js";
import { get, post } from "../../../core/api.js";
import { coalesce } from "../../../core/coalesce.js";
import { h, seatMark } from "../../../core/dom.js";
import { explain } from "../../../core/errors.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { hasSetRounds } from "../../tournaments/formats.js";
import { hasFixedTeams, teamOf } from "../teams.js";
import { roundName } from "../wording.js";
import { reasonField } from "./acts.js";
import { sittingOut } from "./byes.js";
import { Finder } from "./finder.js";
import { bySide } from "./table-card.js";
import { tableName } from "./view.js";

/** @typedef {import("./view.js").View} View */

const TABLES_AT_FIRST = 48;

/** @param {View} view */
export const canPair = ({ organising, tournament: { status, paused } }) =>
  organising && !paused && (status === "entering" || status === "between_rounds");

export class Pairing {
  #view;
  #signal;
  /** The format's own pairing. @type {import("api").Round | undefined} */
  #round;
  /** @type {string[][]} */
  #tables = [];
  /** The first of two entrants to swap. @type {string | undefined} */
  #chosen;
  #finder = new Finder(t("Find a name in the preview", "在预览中查找姓名"), TABLES_AT_FIRST, () => this.#draw());
  #reason = reasonField(true);
  #heading = h("h2", { tabindex: -1 });
  #list = h("div", { class: "stack" });
  #news = h("p", { class: "small", role: "status" });
  #refusal = h("p", { class: "bad", role: "alert" });
  #because = h("div", {}, this.#reason.element);
  #buttons = h("div", { class: "row" });

  /** @param {View} view @param {AbortSignal} signal */
  constructor(view, signal) {
    this.#view = view;
    this.#signal = signal;
    const advice = t(
      "Nobody else sees this yet. To change it, choose two entrants, and they swap places.",
      "目前只有你能看到。依次点选两名选手，即可互换位置。",
    );
    const ofTeams = t(" Two of different teams swap their whole teams.", "点选不同队伍的选手，则两队整体互换。");
    this.element = h(
      "form",
      { class: "panel stack pairing", hidden: true, onsubmit: action(() => this.#publish()) },
      this.#heading,
      h("p", { class: "soft small" }, advice, hasFixedTeams(view.tournament) && ofTeams),
      this.#list,
      this.#because,
      h("div", {}, this.#news, this.#refusal),
      this.#buttons,
    );
  }

  async open() {
    this.#news.textContent = this.#refusal.textContent = "";
    await this.#propose();
    this.element.hidden = false;
    this.#heading.focus();
  }

  /** An entry, a withdrawal or a correction can change the proposal. @param {View} view */
  show(view) {
    const moved = view.tournament.seq !== this.#view.tournament.seq;
    this.#view = view;
    if (!canPair(view)) this.element.hidden = true;
    if (this.element.hidden) return;
    this.#draw();
    if (moved) void this.#proposeAgain();
  }

  #proposeAgain = coalesce(async () => {
    const news = t(
      "The field or the results changed, so the round has been paired afresh.",
      "选手或成绩有变，已重新编排。",
    );
    try {
      if (canPair(this.#view) && (await this.#propose())) this.#news.textContent = news;
    } catch (error) {
      if (!this.#signal.aborted) this.#refusal.textContent = explain(error);
    }
  });

  get #proposed() {
    return this.#round?.tables.map(({ entrants }) => entrants) ?? [];
  }

  /** Whether the proposal is new. Changes by hand last for as long as it is not. */
  async #propose() {
    /** @type {import("api").Round} */
    const round = await get(`${this.#view.path}/pairing`, {}, this.#signal);
    const tables = round.tables.map(({ entrants }) => entrants);
    // It may seat somebody who entered a moment ago.
    if (!tables.flat().every((id) => this.#view.entrant(id))) await this.#view.refresh();
    const isNextRound = round.number !== this.#round?.number;
    const isNew = isNextRound || !same(tables, this.#proposed);
    if (isNextRound) {
      this.#reason = reasonField(true);
      this.#because.replaceChildren(this.#reason.element);
    }
    this.#round = round;
    this.#refusal.textContent = "";
    if (isNew) this.#arrange(tables);
    else this.#draw();
    return isNew;
  }

  /** @param {string[][]} tables @param {string} [chosen] */
  #arrange(tables, chosen) {
    this.#tables = tables;
    this.#chosen = chosen;
    this.#draw();
  }

  #draw() {
    if (!this.#round) return;
    const view = this.#view;
    const proposed = this.#proposed;
    const byHand = !same(this.#tables, proposed);
    const round = roundName(this.#round.number);
    const places = [...this.#tables.keys()];
    const { box, shown, foot } = this.#finder.sift(places, (place) => this.#tables[place].map((it) => view.name(it)));
    const cards = shown.map((place) => this.#table(place, proposed[place]));
    const undo = () => {
      this.#news.textContent = "";
      this.#arrange(proposed);
      this.#heading.focus();
    };
    /** @type {(label: string, key: string, onclick: () => unknown) => HTMLElement} */
    const button = (label, key, onclick) => h("button", { class: "button", type: "button", key, onclick }, label);
    patch(this.#heading, t(`${round}: preview`, `${round}对阵预览`));
    patch(
      this.#list,
      box,
      h("ul", { class: "tables" }, cards),
      foot,
      sittingOut(view, this.#round),
      leftOut(view, this.#round),
      benched(view, this.#round),
    );
    this.#because.hidden = !byHand;
    this.#because.querySelector("input")?.toggleAttribute("disabled", !byHand);
    patch(
      this.#buttons,
      h("button", { class: "button primary", key: "publish" }, t("Publish and start", "公布并开赛")),
      byHand && button(t("Undo my changes", "撤销调整"), "undo", undo),
      button(t("Not yet", "暂不公布"), "later", () => (this.element.hidden = true)),
    );
  }

  /** @param {number} place @param {string[]} proposed */
  #table(place, proposed) {
    const entrants = this.#tables[place];
    /** @param {string} entrant */
    const choice = (entrant) =>
      h(
        "button",
        {
          class: "button",
          type: "button",
          key: entrant,
          "aria-pressed": String(entrant === this.#chosen),
          onclick: () => this.#choose(entrant),
        },
        entrants.length > 1 && seatMark(entrants.indexOf(entrant)),
        h("bdi", {}, this.#view.name(entrant)),
      );
    return h(
      "li",
      { key: place },
      h(
        "div",
        { class: "row spread" },
        h("h3", {}, entrants.length > 1 ? tableName(place + 1) : t("Bye", "轮空")),
        !same(entrants, proposed) && h("span", { class: "badge lit" }, t("Changed", "已调整")),
      ),
      bySide(this.#view, entrants, choice),
    );
  }

  /** @param {string} entrant */
  #choose(entrant) {
    const first = this.#chosen;
    if (!first || first === entrant) return this.#arrange(this.#tables, first ? undefined : entrant);
    const { tournament } = this.#view;
    const teams = [first, entrant].map((it) => teamOf(tournament, it));
    const areTeams = teams[0] !== teams[1];
    const seatedOf = (/** @type {string | undefined} */ team) =>
      this.#tables.flat().filter((it) => teamOf(tournament, it) === team);
    const [these, those] = areTeams ? teams.map(seatedOf) : [[first], [entrant]];
    const swapped = Object.fromEntries(
      these.flatMap((it, place) => [
        [it, those[place]],
        [those[place], it],
      ]),
    );
    const [one, other] = areTeams ? teams : [this.#view.name(first), this.#view.name(entrant)];
    this.#arrange(this.#tables.map((table) => table.map((it) => swapped[it] ?? it)));
    this.#news.textContent = t(`${one} and ${other} have swapped places.`, `${one}和${other}已互换位置。`);
  }

  /** The tables are always sent, so that what starts is what was seen. */
  async #publish() {
    const reason = same(this.#tables, this.#proposed) ? undefined : this.#reason.read();
    try {
      await post(`${this.#view.path}/rounds`, { number: this.#round?.number, tables: this.#tables, reason });
      // The button is at the foot of what may be a long list.
      scrollTo({ top: 0 });
    } catch (error) {
      this.#refusal.textContent = explain(error);
    }
    await this.#view.refresh();
  }
}

/** @param {View} view @param {import("api").Round} round */
function leftOut(view, { left_out }) {
  if (!left_out?.length) return undefined;
  const names = view.someNames(left_out);
  const effect = hasSetRounds(view.tournament.plan.format)
    ? t("They score nothing this round, and can check in for a later one.", "他们本轮不得分，签到后可参加之后的轮次。")
    : t(
        "In this format that is final: once you publish, they cannot join.",
        "本赛制不能中途加入：一旦公布，他们就无法再参赛。",
      );
  const text = t(`Left out, as they have not checked in: ${names}. ${effect}`, `因未签到而未编排：${names}。${effect}`);
  return h("p", { class: "notice", key: "left out" }, text);
}

/** Those who could play, but whom no fixed team needs or has. @param {View} view @param {import("api").Round} round */
function benched(view, { tables, sitting_out, left_out = [] }) {
  const accountedFor = new Set([
    ...tables.flatMap(({ entrants }) => entrants),
    ...sitting_out.map((it) => it.entrant),
    ...left_out,
  ]);
  const rest = view.tournament.entrants.filter(({ id, withdrawn, out }) => !withdrawn && !out && !accountedFor.has(id));
  if (!hasFixedTeams(view.tournament) || !rest.length) return undefined;
  const names = view.someNames(rest.map(({ id }) => id));
  const text = t(
    `Not playing, as substitutes or for want of a whole team: ${names}.`,
    `因是替补或队伍人数不足而不上场：${names}。`,
  );
  return h("p", { class: "notice", key: "benched" }, text);
}

/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
