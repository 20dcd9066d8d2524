// What a player can do besides move.

import { action, ask } from "../../components/dialogs.js";
import { safetyButtonFor } from "../../components/safety.js";
import { addressOf, linkBox, qrCode } from "../../components/share.js";
import { post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { button } from "./button.js";
import { drawButton } from "./draws.js";
import { backToClass } from "./ending.js";
import { receiptButton } from "./receipt-button.js";
import { backToTournament } from "./tournament/lobby.js";

/** @typedef {import("./live-game.js").LiveGame} LiveGame */

/** @param {LiveGame} live */
export function controls(live) {
  const { game, position, mine, table } = live;
  const playing = live.inPlay.length > 0;
  return [
    h(
      "div",
      { class: "row" },
      h("a", { class: "button small", key: "rules", href: `#/rules/${game.ruleset}` }, t("Rules", "规则")),
      !position.outcome && backToTournament(game, "button small"),
      !position.outcome && backToClass(game, "button small"),
      mine.length > 0 && !game.embargoed && button(t("Let others watch", "邀请观战"), "share", () => share(live)),
      (game.signed || !playing) && receiptButton(game.id),
      drawButton(live),
      table.resign && button(t("Give up", "认输"), "resign", table.resign),
      safetyButtonFor(game),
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

/** @param {LiveGame} live */
function autoPass(live) {
  const checked = live.game.seats.some((seat) => seat.auto_pass);
  const onchange = action(async ({ currentTarget }) => {
    const enabled = /** @type {HTMLInputElement} */ (currentTarget).checked;
    live.game = await live.act("auto-pass", { enabled }, { type: "auto_pass", enabled });
  });
  const box = h("input", { type: "checkbox", key: "auto", checked, onchange });
  return h(
    "label",
    { class: "check small" },
    box,
    t("Pass for me when I have no answer (others may guess my hand)", "无牌可出时自动跳过（别人可能借此猜到手牌）"),
  );
}
