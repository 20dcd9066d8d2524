// The address that cards and links send people to. Somebody on the server's own computer has to supply it.

import { action } from "../dialogs.js";
import { field, h, useStyles } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { recall, remember } from "../../core/storage.js";

useStyles(import.meta.url, "./address.css");

const THIS_COMPUTER = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** @param {{hostname: string}} address */
const isLocal = ({ hostname }) => THIS_COMPUTER.test(hostname);

/** @returns {string} */
export const sharedAddress = () => recall("shared-address") ?? `${location.origin}${location.pathname}`;

/** The scheme may be left out. Undefined if it is no web address. @param {string} typed */
function parse(typed) {
  const whole = typed.includes("://") ? typed : `${location.protocol}//${typed}`;
  if (/\s/.test(whole)) return undefined;
  try {
    const url = new URL(whole);
    return /^https?:$/.test(url.protocol) ? `${url.origin}${url.pathname}` : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Nothing, unless this page's own address is one that other devices cannot reach.
 * @param {string} label @param {string} verb @param {() => unknown} changed
 */
export function addressForm(label, verb, changed) {
  if (!isLocal(location)) return undefined;
  const input = h("input", {
    value: recall("shared-address"),
    placeholder: `192.168.1.20${location.port && `:${location.port}`}`,
    inputmode: "url",
    autocapitalize: "off",
    spellcheck: "false",
    oninput: () => {
      const sound = !input.value.trim() || parse(input.value.trim());
      input.setCustomValidity(sound ? "" : t("This is not a web address.", "这不是有效的网址。"));
    },
  });
  const status = h("p", { role: "status" });
  const onsubmit = action(() => {
    remember("shared-address", parse(input.value.trim()) ?? null);
    report();
    return changed();
  });
  const form = h(
    "form",
    { onsubmit },
    status,
    h("div", { class: "row" }, field(label, input), h("button", { class: "button" }, verb)),
  );
  function report() {
    const address = new URL(sharedAddress());
    form.className = `address-form stack ${isLocal(address) ? "notice" : "panel"}`;
    status.textContent = isLocal(address)
      ? t(
          `Other devices cannot reach ${address.hostname}: it means “this computer”. Give this computer's address on the local network. The server must be listening there too (see its --listen flag).`,
          `其他设备打不开 ${address.hostname}，这个地址只在本机有效。请填写这台电脑在局域网里的地址，并确认服务器用 --listen 监听了该地址。`,
        )
      : t(
          `The QR codes lead to ${address}. Try one on another device before you hand them out.`,
          `二维码指向 ${address}。发出去之前，请先用别的设备试一下。`,
        );
  }
  report();
  return form;
}
