// Jungle's table: lift a piece, and put it on a lit square.

import { h, redraw, useStyles } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { AnimalTable } from "../animals/animal-table.js";
import { keyGuide } from "../animals/keys.js";
import { fall, travel } from "../animals/motion.js";
import { choices } from "../animals/offers.js";
import { Menagerie } from "../animals/token.js";
import { guide, ranking } from "./guide.js";
import { terrainArt, terrainName } from "./terrain.js";

useStyles(import.meta.url, "./table.css");

const [FILES, RANKS] = [7, 9];

/** The side shown at the bottom. Two who share a device keep the board still. @param {import("../table.js").Scene} scene */
function nearSide({ game, position }) {
  const shared = !game.outcome && game.seats.every((seat) => seat.mine);
  if (shared) return 0;
  return typeof position.viewer === "number" ? position.viewer : 0;
}

export default class JungleTable extends AnimalTable {
  /** The square of the piece in the air. @type {string | undefined} */
  #lifted;
  #status = h("p", { class: "status", role: "status" });
  #guide = h("div");
  #layout = h("div", { class: "layout" }, this.grid.element, h("div", { class: "notes" }, this.#status, this.#guide));

  constructor() {
    super();
    this.commands.escape = () => this.#lift(undefined);
  }

  /** @param {import("../table.js").Scene} scene */
  show(scene) {
    if (scene.position.prompt?.id !== this.scene.position?.prompt?.id) this.#lifted = undefined;
    this.scene = scene;
    if (!this.firstChild) this.append(this.#layout);
    this.grid.layOut(FILES, RANKS, nearSide(scene) === 1);
    redraw(this.#guide, guide(this.#menagerie, this.#options, nearSide(scene)), this.playing && keyGuide());
    this.#draw();
  }

  /** @param {import("api").Happening[]} happenings */
  async enact(happenings) {
    const falls = [];
    for (const it of /** @type {import("api").JungleHappening[]} */ (happenings)) {
      if (it.type === "moved") await travel(this.grid.at(it.from).querySelector(".token"), this.grid.at(it.to));
      if (it.type === "captured") falls.push(fall(this.grid.at(it.square).querySelector(`[data-side="${it.side}"]`)));
    }
    await Promise.all(falls);
  }

  /** @param {string} square */
  choose(square) {
    if (this.#lifted && this.#destinations.includes(square))
      this.play({ type: "move", from: this.#lifted, to: square });
    else this.#lift(square !== this.#lifted && this.#movable.includes(square) ? square : undefined);
  }

  get #options() {
    return /** @type {import("api").JungleOptions} */ (this.scene.game.options);
  }

  get #menagerie() {
    return new Menagerie(ranking(this.#options), this.scene.words);
  }

  get #movable() {
    return choices(this.scene.position.prompt, { type: "move" }, "from");
  }

  get #destinations() {
    return this.#lifted ? choices(this.scene.position.prompt, { type: "move", from: this.#lifted }, "to") : [];
  }

  /** @param {string | undefined} square */
  #lift(square) {
    if (square === this.#lifted) return;
    this.#lifted = square;
    this.#draw();
  }

  #draw() {
    const { position, words, suggestion, happenings = [] } = this.scene;
    const { board } = /** @type {import("api").JungleView} */ (position.view);
    const last = /** @type {import("api").JungleHappening[]} */ (happenings).find((it) => it.type === "moved");
    const [menagerie, movable, destinations] = [this.#menagerie, this.#movable, this.#destinations];
    this.grid.draw(t("Board", "棋盘"), this.playing, (square) => {
      const { piece, terrain } = board.find((spot) => spot.square === square) ?? {};
      const classes = {
        river: terrain?.kind === "water",
        lair: terrain && terrain.kind !== "water",
        movable: movable.includes(square),
        lifted: square === this.#lifted,
        legal: destinations.includes(square),
        last: square === last?.from || square === last?.to,
      };
      const label = [
        piece && t(`${words.seat(piece.side)}'s `, `${words.seat(piece.side)}的`) + menagerie.name(piece.animal),
        terrain && terrainName(terrain, words),
        classes.lifted && t("lifted", "已拿起"),
        classes.legal && t("can move here", "可以走到这里"),
      ];
      return {
        classes,
        label,
        content: [terrain && terrainArt(terrain), piece && menagerie.token(piece.side, piece.animal)],
      };
    });
    if (suggestion) this.grid.point(String(suggestion.from), String(suggestion.to));
    this.#drawStatus();
  }

  #drawStatus() {
    const { position, words } = this.scene;
    const [seat] = position.waiting_for;
    const step = this.#lifted
      ? t("Choose a lit square.", "请选择一个亮起的格子。")
      : position.prompt && words.prompt(position.prompt);
    const isShared = this.scene.game.seats.every(({ mine }) => mine);
    const asked = step && isShared ? t(`${words.seat(seat)}: ${step}`, `${words.seat(seat)}：${step}`) : step;
    this.#status.classList.toggle("asking", Boolean(asked));
    redraw(
      this.#status,
      h("span", {}, asked ?? this.idleStatus),
      seat !== undefined && this.#menagerie.token(seat, "elephant"),
    );
  }
}

customElements.define("fupan-jungle", JungleTable);
