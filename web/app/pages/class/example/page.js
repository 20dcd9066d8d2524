// A pupil's mistake for the whole room to think about: as its mover saw it, with no names, and the answer on a tap.

import { fullScreenButton } from "../../../components/full-screen.js";
import { get } from "../../../core/api.js";
import { h, redraw, useStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { setTitle } from "../../../core/title.js";
import { preparing } from "../../puzzle/heading.js";
import { Puzzle } from "../../puzzle/puzzle.js";
import { warnOfEmbargo } from "../projector/embargo.js";

useStyles(import.meta.url, "./page.css");

/** @param {import("../../../routes.js").Page} page */
export default async function examplePage({ root, params: [classId, game, seq], signal }) {
  if ((await get(`games/${game}`, {}, signal)).embargoed) await warnOfEmbargo(root, classId);
  redraw(root, preparing());
  const puzzle = await Puzzle.open({ path: `games/${game}/puzzles/${seq}`, signal, nameless: true });
  const fullScreen = fullScreenButton(signal);
  setTitle(puzzle.posed.name);
  root.className = "class-example";
  puzzle.show(root, {
    heading: h("h1", {}, puzzle.posed.name),
    ways: [
      h("a", { class: "button small", key: "back", href: `#/class/${classId}/themes` }, t("Back", "返回")),
      fullScreen && h("div", { key: "screen", permanent: true }, fullScreen),
    ],
  });
}
