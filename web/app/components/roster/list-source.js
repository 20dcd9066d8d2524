// The two ways of handing over a list of people: a file, or pasted text.

import { field, h, svg } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/** @param {(file: File) => unknown} take @param {AbortSignal} signal */
export function dropZone(take, signal) {
  const input = h("input", { class: "unseen", type: "file" });
  input.addEventListener("change", () => {
    if (input.files?.length) take(input.files[0]);
    // Or else choosing the same file again, once mended, would do nothing.
    input.value = "";
  });
  const zone = h(
    "label",
    { class: "drop-zone" },
    input,
    svg(
      "svg",
      { viewBox: "0 0 24 24", "aria-hidden": "true" },
      svg("path", { d: "M3 4h18v16H3zM3 9.3h18M3 14.7h18M9 4v16" }),
    ),
    h("strong", {}, t("Drop your list here, or choose a file", "把名单拖到这里，或点击选择文件")),
    h("span", { class: "soft small" }, t("Excel (xlsx), CSV or plain text", "支持 Excel（xlsx）、CSV 和纯文本")),
  );
  /** The whole page takes a drop, since a near miss would make the browser open the file. @param {DragEvent} event */
  const drag = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.toggle("over", event.type === "dragover");
    if (event.type === "drop" && event.dataTransfer.files.length) take(event.dataTransfer.files[0]);
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) addEventListener(type, drag, { signal });
  return zone;
}

/** @param {(text: string) => unknown} take */
export function pasteBox(take) {
  const placeholder = t("One name a line, or cells copied from a spreadsheet", "每行一个名字，也可以直接从表格里复制");
  const box = h("textarea", { rows: 5, spellcheck: "false", placeholder, oninput: () => take(box.value) });
  return { element: field(t("Or paste the names", "或者粘贴名单"), box), clear: () => (box.value = "") };
}
