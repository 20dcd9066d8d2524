// Refreshing what is on screen, without disturbing whoever is using it.

import { attributesOf, isPresent, keepingFocus, setAttributes, toNodes } from "./dom.js";
import { groupBy } from "./group-by.js";

/**
 * Makes the children of `parent` look like `children`, by changing only what differs. The elements on screen stay, and
 * with them the focus, the selection, typed text, scrolling and open `details`. Each takes the new one's listeners.
 *
 * - `children` is only a description, and is mostly thrown away. So a listener finds its element by
 *   `event.currentTarget`, and only what is passed to `h` or `svg` counts.
 * - Siblings are matched by tag and `key`, and in order where those are alike. Give a key to each row of a list.
 * - An element that keeps state of its own is marked `permanent`. It is left alone for as long as its key is drawn.
 *
 * @param {Element} parent @param {import("./dom.js").Child[]} children
 */
export function patch(parent, ...children) {
  keepingFocus(parent, () => patchChildren(parent, toNodes(children)));
}

/** @param {Element} parent @param {Node[]} wanted */
function patchChildren(parent, wanted) {
  const unmatched = groupBy(parent.childNodes, identity);
  const children = wanted.map((fresh) => {
    const old = unmatched.get(identity(fresh))?.shift();
    if (old) patchNode(old, fresh);
    return old ?? fresh;
  });
  for (const old of [...unmatched.values()].flat()) old.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/** Nodes with the same identity can stand for each other. A custom element stands only for itself. @param {Node} node */
function identity(node) {
  if (node instanceof Text) return node.nodeName;
  const attributes = attributesOf(node);
  return attributes ? `${node.nodeName} ${attributes.key ?? ""}` : node;
}

/** @param {Node} old @param {Node} fresh */
function patchNode(old, fresh) {
  if (old === fresh) return;
  if (old instanceof HTMLElement || old instanceof SVGElement) patchElement(old, fresh);
  else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
}

/** @param {HTMLElement | SVGElement} old @param {Node} fresh */
function patchElement(old, fresh) {
  const before = attributesOf(old) ?? {};
  const after = attributesOf(fresh) ?? {};
  if (after.permanent) return;
  setAttributes(old, after);
  // Once the user has touched a control, the browser ignores these two attributes.
  if (old instanceof HTMLInputElement && before.checked !== after.checked) old.checked = isPresent(after.checked);
  if (old instanceof HTMLOptionElement && before.selected !== after.selected) old.selected = isPresent(after.selected);
  patchChildren(old, [...fresh.childNodes]);
}
