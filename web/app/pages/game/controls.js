// What a player can do besides move.

import { action, ask, toast } from "../../components/dialogs.js";
import { addressOf, linkBox, qrCode } from "../../components/share.js";
import { getAll, post } from "../../core/api.js";
import { download, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { proofOf } from "../../core/proof.js";
import { backToTournament } from "./tournament.js";

/** @typedef {import("./live-game.js").LiveGame} LiveGame */

/** @type {(label: string, key: string, work: () => unknown) => HTMLElement} */
const button = (label, key, work) => h("button", { class: "button small", key, onclick: action(work) }, label);

/** @param {LiveGame} live */
export function controls(live) {
  const { game, position, mine, table } = live;
  const playing = mine.length > 0 && !position.outcome;
  const receipt = proofOf(game.id)?.receipt;
  const saveReceipt = () => download(`receipt-${game.id}.json`, JSON.stringify(receipt));
  return [
    h(
      "div",
      { class: "row" },
      h("a", { class: "button small", key: "rules", href: `#/rules/${game.ruleset}` }, t("Rules", "规则")),
      !position.outcome && backToTournament(game, "button small"),
      mine.length > 0 && button(t("Let others watch", "邀请观战"), "share", () => share(live)),
      playing && game.practice && !game.embargoed && button(t("Take back", "悔棋"), "undo", () => takeBack(live)),
      receipt && !playing && button(t("Save my receipt", "保存回执"), "receipt", saveReceipt),
      table.resign && button(t("Give up", "认输"), "resign", table.resign),
    ),
    playing && table.asksForPasses && autoPass(live),
  ];
}

/** @param {LiveGame} live */
async function share({ game, path }) {
  const link = game.visibility === "public" ? "" : `?link=${(await post(`${path}/links`)).link}`;
  const address = addressOf(`/game/${game.id}${link}`);
  const note = h(
    "p",
    {},
    t(
      "Whoever has this link can watch, and sees no secret until the end.",
      "持有此链接的人可以观战，对局结束前看不到任何隐藏信息。",
    ),
  );
  await ask(t("Let others watch", "邀请观战"), [
    note,
    h("div", { class: "invite" }, await qrCode(address), linkBox(address, t("Viewing link", "观战链接"))),
  ]);
}

/** Asks to undo my latest move that stands. Passes do not count. @param {LiveGame} live */
async function takeBack({ path, mine, position }) {
  /** @type {import("api").Event[]} */
  const events = await getAll(`${path}/events`);
  /** @type {number[]} */
  let standing = [];
  for (const { seq, seat, happenings } of events) {
    const undone = happenings.find((it) => it.type === "took_back");
    const isMove = !/^(joined|vacated|passed|resigned|takeback_)/.test(happenings[0]?.type ?? "");
    if (undone) standing = standing.filter((it) => it < undone.seq);
    else if (isMove && mine.includes(seat ?? -1)) standing.push(seq);
  }
  if (!standing.length) return toast(t("You have no move to take back.", "还没有可以悔的棋。"));
  await post(`${path}/takebacks`, { seq: standing.at(-1), seen: position.seq });
}

/** @param {LiveGame} live */
export function takebackRequest({ path, mine, words, position: { takeback, seq: seen } }) {
  if (!takeback || !mine.length) return undefined;
  const answer = (/** @type {boolean} */ agree) => () => post(`${path}/takebacks`, { seq: takeback.seq, agree, seen });
  const [asked, name] = [takeback.agreed.some((seat) => mine.includes(seat)), words.seat(takeback.agreed[0])];
  return h(
    "div",
    { class: "notice row", role: "status" },
    t(`${name} asks to take a move back.`, `${name}请求悔棋。`),
    !asked && button(t("Agree", "同意"), "agree", answer(true)),
    button(asked ? t("Withdraw", "撤回") : t("Refuse", "拒绝"), "refuse", answer(false)),
  );
}

/** @param {LiveGame} live */
function autoPass(live) {
  const checked = live.game.seats.some((seat) => seat.auto_pass);
  const onchange = action(async ({ currentTarget }) => {
    const enabled = /** @type {HTMLInputElement} */ (currentTarget).checked;
    live.game = await post(`${live.path}/auto-pass`, { enabled });
  });
  const box = h("input", { type: "checkbox", key: "auto", checked, onchange });
  return h(
    "label",
    { class: "check small" },
    box,
    t("Pass for me when I have no answer (others may guess my hand)", "无牌可出时自动跳过（别人可能借此猜到手牌）"),
  );
}
