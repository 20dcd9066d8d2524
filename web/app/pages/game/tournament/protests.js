// Lodging a protest at a step of one's own game, and seeing what became of it.

import { action, ask, toast } from "../../../components/dialogs.js";
import { isSheltered } from "../../../components/safety.js";
import { get, getAll, post } from "../../../core/api.js";
import { field, h } from "../../../core/dom.js";
import { draftOf, keepDraft } from "../../../core/drafts.js";
import { t } from "../../../core/i18n.js";
import { wordsFor } from "../../../core/words.js";
import { namesIn } from "../../tournament/board/names.js";
import { protestCard } from "../../tournament/protest-card.js";

/** @typedef {import("./fixture.js").Fixture} Fixture */

const LONGEST_TEXT = 500;
const LONGEST_STEP_LABEL = 70;

/** @param {Fixture} fixture */
export function protestsIn({ tournament, listed, game }) {
  if (!tournament || !listed) return [];
  const protests = tournament.protests.filter((it) => it.game === game.id);
  const nameOf = protests.length ? namesIn(tournament) : String;
  return protests.map((protest) => protestCard(protest, listed, nameOf));
}

/** @param {Fixture} fixture @param {(() => number) | undefined} stepOnScreen */
export function protestButton(fixture, stepOnScreen) {
  const onclick = action(() => lodge(fixture, stepOnScreen?.()));
  return (
    fixture.myEntrant &&
    h("button", { class: "button small", key: "protest", onclick }, t("Lodge a protest", "提出申诉"))
  );
}

/** @param {Fixture} fixture @param {number | undefined} chosen */
async function lodge({ game: { id }, path, signal }, chosen) {
  if (await isSheltered(signal)) {
    return toast(
      t("Your class is in safe mode, so tell your teacher instead.", "你的班级已开启安全模式，请直接告诉老师。"),
    );
  }
  /** @type {[import("api").Game, import("api").Event[]]} */
  const [game, events] = await Promise.all([get(`games/${id}`, {}, signal), getAll(`games/${id}/events`, {}, signal)]);
  const words = await wordsFor(
    game.ruleset,
    game.seats.map(({ name }) => name),
  );
  const first = chosen ?? events.at(-1)?.seq;
  const steps = events.filter(({ seq, happenings }) => happenings.length || seq === first).reverse();
  const options = steps.map(({ seq, happenings }) => {
    const told = happenings.map((it) => words.happening(it)).join(" ");
    const label = told.length > LONGEST_STEP_LABEL ? `${told.slice(0, LONGEST_STEP_LABEL)}…` : told;
    return h("option", { value: seq, selected: seq === first }, `${seq}. ${label}`);
  });
  const step = h("select", {}, options);
  const draft = `protest ${id}`;
  const oninput = () => keepDraft(draft, { text: text.value });
  const text = h(
    "textarea",
    { required: true, rows: 4, maxlength: LONGEST_TEXT, autofocus: true, oninput },
    draftOf(draft)?.text,
  );
  const publicity = t(
    "Your words are public at once, under your name, and stay in the tournament's log for good.",
    "申诉内容会立即署名公开，并永久保存在赛事日志中。",
  );
  const duringPlay = t(
    " Your opponents can read them, so give away nothing hidden. The game and any clock go on.",
    "对手也能看到，请勿透露隐藏信息。对局和计时不会因此停止。",
  );
  const content = [
    field(t("At which step?", "针对哪一步？"), step),
    field(t("What went wrong?", "出了什么问题？"), text),
    h("p", { class: "notice small" }, publicity, !game.outcome && duringPlay),
  ];
  const send = () => post(`${path}/protests`, { game: id, step: Number(step.value), text: text.value });
  const isLodged = await ask(t("Lodge a protest", "提出申诉"), content, t("Lodge it", "提交申诉"), send);
  keepDraft(draft, undefined);
  if (isLodged)
    toast(t("Your protest is lodged. The answer will appear on this page.", "申诉已提交，答复会显示在本页。"));
}
