// A place to drop or choose files.

import { h } from "../core/dom.js";

/**
 * @param {(files: File[]) => unknown} take
 * @param {{signal: AbortSignal, multiple?: boolean, filesOnly?: boolean}} options
 *   `filesOnly` leaves dragged text to the page's own fields.
 * @param {(Node | string)[]} label
 */
export function fileDropZone(take, { signal, multiple = false, filesOnly = false }, ...label) {
  const input = h("input", { class: "unseen", type: "file" });
  input.multiple = multiple;
  input.addEventListener("change", () => {
    take([...(input.files ?? [])]);
    // Or else choosing the same file again would do nothing.
    input.value = "";
  });
  const zone = h("label", { class: "drop-zone" }, input, ...label);
  /** The whole page takes a drop, since a near miss would make the browser open the file. @param {DragEvent} event */
  const drag = (event) => {
    if (filesOnly && !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.toggle("over", event.type === "dragover");
    if (event.type === "drop") take([...(event.dataTransfer?.files ?? [])]);
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) addEventListener(type, drag, { signal });
  return zone;
}
