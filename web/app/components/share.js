// Handing a link to somebody else.

import { post } from "../core/api.js";
import { h, svg } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { action, toast } from "./dialogs.js";

const QUIET_ZONE = 4;

/** The full address of a page of the app. @param {string} route Such as `/game/ID?invite=…`. */
export const addressOf = (route) => `${location.origin}${location.pathname}#${route}`;

/** Always dark on white, whatever the theme, so that every camera reads it. @param {string} text */
export async function qrCode(text) {
  /** @type {import("api").QrCode} */
  const { rows } = await post("qr-codes", { text });
  const side = rows.length + 2 * QUIET_ZONE;
  const dark = rows.flatMap((row, y) => [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  return svg(
    "svg",
    {
      class: "qr",
      viewBox: `0 0 ${side} ${side}`,
      role: "img",
      "aria-label": t("QR code", "二维码"),
      "shape-rendering": "crispEdges",
    },
    svg("rect", { width: side, height: side, fill: "#fff" }),
    svg("path", { d: dark.join(""), transform: `translate(${QUIET_ZONE} ${QUIET_ZONE})` }),
  );
}

/** @param {string} address @param {string} label */
export function linkBox(address, label, done = t("Link copied.", "链接已复制。")) {
  const input = h("input", {
    readonly: true,
    value: address,
    "aria-label": label,
    style: { flex: "1 1 8rem", "min-width": 0 },
  });
  const copy = action(async () => {
    input.select();
    // There is no clipboard API on plain HTTP.
    const copied = await navigator.clipboard?.writeText(address).then(
      () => true,
      () => false,
    );
    if (copied || document.execCommand("copy")) toast(done);
  });
  return h(
    "div",
    { class: "row" },
    input,
    h("button", { class: "button", type: "button", onclick: copy }, t("Copy", "复制")),
  );
}
