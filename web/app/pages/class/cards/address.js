// The address that cards send pupils to. A teacher on the server's own computer has to supply it.

import { action } from "../../../components/dialogs.js";
import { field, h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { recall, remember } from "../../../core/storage.js";

const THIS_COMPUTER = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** @param {{hostname: string}} address */
const isLocal = ({ hostname }) => THIS_COMPUTER.test(hostname);

/** @returns {string} */
export const pupilsAddress = () => recall("pupils-address") ?? `${location.origin}${location.pathname}`;

/** The scheme may be left out. Undefined if it is no web address. @param {string} typed */
function parse(typed) {
  const whole = typed.includes("://") ? typed : `${location.protocol}//${typed}`;
  const url = !/\s/.test(whole) && URL.canParse(whole) && new URL(whole);
  return url && /^https?:$/.test(url.protocol) ? `${url.origin}${url.pathname}` : undefined;
}

/** Nothing, unless this page's own address is one that other devices cannot reach. @param {() => unknown} changed */
export function addressForm(changed) {
  if (!isLocal(location)) return undefined;
  const input = h("input", {
    value: recall("pupils-address"),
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
    remember("pupils-address", parse(input.value.trim()) ?? null);
    report();
    return changed();
  });
  const form = h(
    "form",
    { onsubmit },
    status,
    h(
      "div",
      { class: "row" },
      field(t("Address for pupils", "学生访问的地址"), input),
      h("button", { class: "button" }, t("Put it on the cards", "印到卡片上")),
    ),
  );
  function report() {
    const address = new URL(pupilsAddress());
    form.className = `address stack ${isLocal(address) ? "notice" : "panel"}`;
    status.textContent = isLocal(address)
      ? t(
          `Pupils' devices cannot reach ${address.hostname}: it means “this computer”. Before you print, give this computer's address on the school network. The server must be listening there too (see its --listen flag).`,
          `学生的设备打不开 ${address.hostname}，这个地址只在本机有效。打印前，请填写这台电脑在校园网里的地址，并确认服务器用 --listen 监听了该地址。`,
        )
      : t(
          `The cards lead to ${address}. Try one on a pupil's device before you print.`,
          `卡片上的地址是 ${address}。打印前，请先用学生的设备试一张。`,
        );
  }
  report();
  return form;
}
