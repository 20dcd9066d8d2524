// The two ways of handing over a list of people: a file, or pasted text.

import { field, h, svg } from "../../core/dom.js";
import { draftOf, keepDraft } from "../../core/drafts.js";
import { t } from "../../core/i18n.js";
import { fileDropZone } from "../drop-zone.js";

/** @param {(file: File) => unknown} take @param {AbortSignal} signal */
export function dropZone(take, signal) {
  return fileDropZone(
    ([file]) => file && take(file),
    { signal, filesOnly: true },
    svg(
      "svg",
      { viewBox: "0 0 24 24", "aria-hidden": "true" },
      svg("path", { d: "M3 4h18v16H3zM3 9.3h18M3 14.7h18M9 4v16" }),
    ),
    h("strong", {}, t("Drop your list here, or choose a file", "把名单拖到这里，或点击选择文件")),
    h(
      "span",
      { class: "soft small" },
      t("Excel, OpenDocument, CSV or plain text", "支持 Excel、OpenDocument、CSV 和纯文本"),
    ),
  );
}

/** @param {(text: string) => unknown} take */
export function pasteBox(take) {
  const placeholder = t("One name a line, or cells copied from a spreadsheet", "每行一个名字，也可以直接从表格里复制");
  const box = h("textarea", { rows: 5, spellcheck: "false", placeholder, oninput });
  const draft = `list ${location.hash}`;
  function oninput() {
    keepDraft(draft, { text: box.value });
    take(box.value);
  }
  function clear() {
    box.value = "";
    keepDraft(draft, undefined);
  }
  box.value = draftOf(draft)?.text ?? "";
  if (box.value) queueMicrotask(oninput);
  return { element: field(t("Or paste the names", "或者粘贴名单"), box), clear };
}
