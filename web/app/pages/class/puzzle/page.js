// A puzzle that a teacher has set. The server records a pupil's tries.

import { getAll } from "../../../core/api.js";
import { h, redraw } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { heading, preparing } from "../../puzzle/heading.js";
import { Puzzle } from "../../puzzle/puzzle.js";
import { classPuzzleRoute } from "../../puzzle/routes.js";

/** @param {import("../../../routes.js").Page} page */
export default async function classPuzzlePage({ root, params: [classId, id], signal }) {
  const path = `classes/${classId}/puzzles`;
  redraw(root, preparing());
  /** @type {[Puzzle, import("api").ClassPuzzle[]]} */
  const [puzzle, all] = await Promise.all([
    Puzzle.open({ path: `${path}/${id}`, signal, nameless: true }),
    getAll(path, {}, signal),
  ]);
  const place = all.findIndex((it) => it.id === id);
  const next = all.at(place + 1);
  puzzle.show(root, {
    heading: heading(puzzle, place, all.length),
    next: next && classPuzzleRoute(classId, next),
    ways: h(
      "a",
      { class: "button small", key: "back", href: `#/class/${classId}` },
      t("Back to the class", "返回班级"),
    ),
  });
}
