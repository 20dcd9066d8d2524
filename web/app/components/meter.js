// A bar that is filled to a share of its length. It is decoration: the figure always stands beside one.

import { h, useStyles } from "../core/dom.js";

useStyles(import.meta.url, "./meter.css");

/** @param {number} share From 0 to 1. @param {"good" | "bad"} tone Whether more is better. */
export const meter = (share, tone = "good") =>
  h("span", { class: `meter ${tone}`, "aria-hidden": "true" }, h("span", { style: { width: `${100 * share}%` } }));
