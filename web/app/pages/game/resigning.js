// Giving up.

import { ask } from "../../components/dialogs.js";
import { field, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/** On a shared device it asks who. @param {import("./live-game.js").LiveGame} live */
export async function resign(live) {
  const { inPlay, position, words } = live;
  let seat = inPlay.find((it) => it === position.viewer) ?? inPlay[0];
  const consequence = () =>
    t(`${words.seat(seat)} will leave the game for good.`, `${words.seat(seat)}将退出本局，无法撤销。`);
  const warning = h("p", {}, consequence());
  const onchange = () => {
    seat = Number(who.value);
    warning.textContent = consequence();
  };
  const options = inPlay.map((it) => h("option", { value: it, selected: it === seat }, words.seat(it)));
  const who = h("select", { onchange }, options);
  const content = [inPlay.length > 1 && field(t("Who gives up", "谁认输"), who), warning];
  await ask(t("Give up?", "要认输吗？"), content, t("Give up", "认输"), () =>
    live.act("resign", { seat }, { type: "resign" }),
  );
}
