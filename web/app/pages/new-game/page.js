// Setting up a game in full.

import { action, ensurePlayer } from "../../components/dialogs.js";
import { GameSettings } from "../../components/game-settings.js";
import { signedBox } from "../../components/signed-box.js";
import { teamAndPlace } from "../../components/teams.js";
import { get, post, queryString } from "../../core/api.js";
import { h, redraw, useStyles } from "../../core/dom.js";
import { explain } from "../../core/errors.js";
import { t } from "../../core/i18n.js";
import { setTitle } from "../../core/title.js";
import { hasSecrets } from "../../tables/presentation.js";
import { Seats } from "./seats.js";

useStyles(import.meta.url, "./page.css");

/** @param {HTMLInputElement} input @param {string} label @param {string} hint */
const explained = (input, label, hint) =>
  h(
    "label",
    { class: "check" },
    input,
    h("span", {}, h("strong", {}, label), " ", h("span", { class: "soft small" }, hint)),
  );

/** @param {boolean} isPractice @param {boolean} sharesDevice */
function whyNotSigned(isPractice, sharesDevice) {
  if (isPractice) return t("Not for practice, where moves can be taken back.", "练习局可以悔棋，所以不能签名。");
  return sharesDevice ? t("Each person needs a device of their own.", "每位玩家都需要使用自己的设备。") : undefined;
}

/** @param {import("../../routes.js").Page} page */
export default async function newGamePage({ root, query, signal }) {
  const title = t("New game", "新对局");
  setTitle(title);
  const settings = await GameSettings.create(query.get("ruleset"), undefined, { options: { mode: query.get("mode") } });
  const invite = query.get("invite");
  const seats = new Seats(invite ? await get(`players/${encodeURIComponent(invite)}`, {}, signal) : undefined);
  const signed = signedBox();
  const sharesDevice = () => seats.value.filter(({ kind }) => kind === "me").length > 1;
  function suit() {
    settings.suit({ practice: practice.checked, seats: seats.value.length });
    signed.ruleOut(whyNotSigned(practice.checked, sharesDevice()));
  }
  const practice = h("input", { type: "checkbox", onchange: suit });
  const rated = h("input", { type: "checkbox" });
  const secret = h("input", { type: "radio", name: "visibility", checked: true });
  const open = h("input", { type: "radio", name: "visibility" });
  const refusal = h("p", { class: "bad", role: "alert" });

  seats.addEventListener("resize", suit);
  const fitSeats = () => seats.fit(settings.seatRange, (seat) => teamAndPlace(seat, settings.mode, settings.words));
  settings.addEventListener("ruleset", () => {
    fitSeats();
    history.replaceState(null, "", `#/new${queryString({ ruleset: settings.ruleset.id, invite })}`);
  });
  fitSeats();
  settings.chooser.after(seats);

  const create = action(async () => {
    refusal.textContent = "";
    if (!(await ensurePlayer())) return;
    try {
      const { clock } = settings.value;
      const isPassedRound = hasSecrets(settings.value) && sharesDevice();
      /** @type {import("api").Game} */
      const game = await post("games", {
        ...settings.value,
        ...(clock && isPassedRound && { clock: { ...clock, shared_device: true } }),
        seats: seats.value,
        ...(open.checked && { visibility: "public" }),
        ...(practice.checked && { practice: true }),
        ...(rated.checked && { rated: true }),
        ...(signed.input.checked && { signed: true }),
        // It lets each player add to the dice, and keeps the clocks from starting while anybody is away.
        ...((!practice.checked || clock) && { ready_check: true }),
      });
      location.hash = `/game/${game.id}`;
    } catch (error) {
      refusal.textContent = explain(error);
    }
  });

  const kind = h(
    "fieldset",
    { class: "stack kind" },
    h("legend", {}, h("h2", {}, t("Kind of game", "对局类型"))),
    explained(
      secret,
      t("Private", "私密"),
      t("Only those you invite can join or watch.", "只有受邀的人能加入或观战。"),
    ),
    explained(
      open,
      t("Public", "公开"),
      t("Anybody can watch, or take an open seat.", "任何人都能观战，或坐到空位上。"),
    ),
    explained(
      practice,
      t("Practice", "练习局"),
      t(
        "Moves can be taken back. Some games also let you set up the position, under Options.",
        "可以悔棋。有的游戏还可以在规则选项里自己摆局面。",
      ),
    ),
    explained(
      rated,
      t("Rated", "积分局"),
      t(
        "The result counts towards ratings. It needs the usual mode and options, no packs, no bots, and a device for each person.",
        "胜负计入积分。须使用默认的模式和规则，不能有扩展包或电脑，也不能共用设备。",
      ),
    ),
    signed,
  );
  const start = h("button", { class: "button primary" }, t("Start the game", "开始对局"));
  redraw(
    root,
    h(
      "form",
      { class: "panel new-game", onsubmit: create },
      h("h1", {}, title),
      settings,
      kind,
      h("div", { class: "stack" }, refusal, start),
    ),
  );
}
