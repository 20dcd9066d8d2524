// What the review of a tournament's game adds: its protests, and which passes no person made.

import { get } from "../../core/api.js";
import { h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { patch } from "../../core/patch.js";
import { tournamentPanel } from "../game/tournament/panel.js";
import { rereading } from "../tournament/results.js";

/**
 * @param {HTMLElement} holder @param {import("./viewer.js").ReplayViewer} replay
 * @param {import("../game/tournament/fixture.js").Fixture} fixture
 */
export function showTournament(holder, replay, fixture) {
  const { game, signal } = fixture;
  const note = h("p", { class: "notice small", role: "status", hidden: true });
  /** @type {{seq: number, seat: number}[]} */
  let passes = [];

  function draw() {
    const pass = passes.find(({ seq }) => seq === replay.place.seq);
    const name = pass && replay.words.seat(pass.seat);
    note.hidden = !passes.length;
    const [here, elsewhere] = [
      t(
        `This pass was automatic: ${name} had no answer, and pressed nothing.`,
        `这一步是自动跳过：${name}无牌可出，并非本人操作。`,
      ),
      t(
        `Automatic passes in this game: ${passes.length}. This step is not one.`,
        `本局有 ${passes.length} 次自动跳过，这一步不是。`,
      ),
    ];
    note.classList.toggle("notice", Boolean(pass));
    patch(note, pass ? here : elsewhere);
  }

  async function readPasses() {
    passes = (await get(`${fixture.path}/audit/games/${game.id}`, {}, signal)).automatic_passes;
    draw();
  }

  replay.addEventListener("step", draw);
  redraw(
    holder,
    tournamentPanel(fixture, () => replay.place.seq),
    note,
  );
  void rereading(readPasses, signal).now();
}
