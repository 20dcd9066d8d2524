// The four suits, on a 24 by 24 grid. They take the colour of the text round them.

import { svg } from "../../../core/dom.js";

const SUITS = {
  spade: "M12 1c3 5 10 8 10 13 0 4.5-6 6-9 2.5L15.5 23h-7L11 16.5C8 20 2 18.5 2 14 2 9 9 6 12 1z",
  heart: "M12 22.5C8 17 1.5 13.5 1.5 8 1.5 2 9.5 .5 12 6.5 14.5 .5 22.5 2 22.5 8c0 5.5-6.5 9-10.5 14.5z",
  club: "M8.5 9.5a5 5 0 1 1 7 0 5 5 0 1 1-2.5 7L15.5 23h-7L11 16.5a5 5 0 1 1-2.5-7z",
  diamond: "M12 1l9 11-9 11-9-11z",
};

/** @param {import("api").SanguoshaSuit} suit */
export const suitArt = (suit) =>
  svg(
    "svg",
    { class: `sgs-suit ${suit}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: SUITS[suit] }),
  );
