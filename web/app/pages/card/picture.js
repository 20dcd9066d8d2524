// A sign-in card in outline, for pupils who know it by sight.

import { svg } from "../../core/dom.js";

export function cardPicture() {
  /** @type {(x: number, y: number) => string} */
  const finder = (x, y) => `M${x} ${y}h9v9h-9zm2 2v5h5v-5zm1 1h3v3h-3z`;
  const modules = `${finder(60, 11)}${finder(73, 11)}${finder(60, 24)}M73 24h4v4h-4zm5 5h4v4h-4z`;
  const lines = { fill: "none", "stroke-width": 4, "stroke-linecap": "round" };
  return svg(
    "svg",
    { viewBox: "0 0 92 60", style: { width: "6rem" }, "aria-hidden": "true" },
    svg("rect", { x: 1, y: 1, width: 90, height: 58, rx: 6, fill: "var(--paper)", stroke: "var(--edge)" }),
    svg("path", { d: modules, fill: "var(--ink)" }),
    svg("path", { d: "M12 15h32M12 26h20", stroke: "var(--edge)", ...lines }),
    svg("path", { d: "M12 47h31m7 0h31", stroke: "var(--accent)", "stroke-dasharray": "4 5", ...lines }),
  );
}
