// Building elements. Strings only ever become text nodes or attribute values.

/**
 * @typedef {Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child
 * @typedef {Record<string, unknown>} Attributes `onclick` and the like are listeners, `style` is an object of
 *   CSS properties, `key` and `permanent` are for `patch`, and false, null and undefined are left out.
 */

/** What each element was last given, for `patch` to compare. @type {WeakMap<Node, Attributes>} */
const given = new WeakMap();

/** Undefined for a node that `h` or `svg` did not build. @param {Node} node */
export const attributesOf = (node) => given.get(node);

/** @param {unknown} value */
export const isPresent = (value) => value !== false && value !== null && value !== undefined;

/** @param {Child[]} children @returns {Node[]} */
export function toNodes(children) {
  const present = children.flat(2).filter(isPresent);
  return present.map((child) => (child instanceof Node ? child : new Text(String(child))));
}

/**
 * Changes only what differs from the attributes that the element was last given.
 * @param {HTMLElement | SVGElement} element @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  const previous = given.get(element) ?? {};
  given.set(element, attributes);
  for (const name of Object.keys({ ...previous, ...attributes })) {
    const before = previous[name];
    const after = attributes[name];
    if (before === after || name === "permanent") continue;
    if (name.startsWith("on")) replaceListener(element, name.slice("on".length), before, after);
    else if (name === "style") replaceStyle(element, before, after);
    else setAttribute(element, name === "key" ? "data-key" : name, after);
  }
}

/** @param {Element} element @param {string} name @param {unknown} value */
function setAttribute(element, name, value) {
  if (isPresent(value)) element.setAttribute(name, value === true ? "" : String(value));
  else element.removeAttribute(name);
}

/** @param {Element} element @param {string} type @param {unknown} before @param {unknown} after */
function replaceListener(element, type, before, after) {
  if (isPresent(before)) element.removeEventListener(type, /** @type {EventListener} */ (before));
  if (isPresent(after)) element.addEventListener(type, /** @type {EventListener} */ (after));
}

/**
 * Property by property, because the Content-Security-Policy refuses a `style` attribute.
 * @param {HTMLElement | SVGElement} element @param {unknown} before @param {unknown} after
 */
function replaceStyle({ style }, before, after) {
  const wanted = new Map(Object.entries(after || {}));
  for (const property of Object.keys(before || {})) if (!wanted.has(property)) style.removeProperty(property);
  for (const [property, value] of wanted) style.setProperty(property, String(value));
}

/** @template {HTMLElement | SVGElement} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function fill(element, attributes, children) {
  setAttributes(element, attributes);
  element.append(...toNodes(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces the children with these very nodes. To refresh what is already on screen, use `patch`.
 * @param {Element} parent @param {Child[]} children
 */
export function redraw(parent, ...children) {
  keepingFocus(parent, () => parent.replaceChildren(...toNodes(children)));
}

/**
 * If `change` takes the keyboard's focus from an element in `parent`, it goes back there, or else to the element
 * that now has the same `key`.
 * @param {Element} parent @param {() => void} change
 */
export function keepingFocus(parent, change) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  change();
  // A browser would do this a moment later, too late for the caller to put the focus elsewhere.
  if (focused instanceof HTMLElement && focused.matches(":disabled")) focused.blur();
  if (!focused || focused === document.activeElement) return;
  const key = focused.getAttribute("data-key");
  const heir = parent.contains(focused) ? focused : key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement || heir instanceof SVGElement) heir.focus({ preventScroll: true });
}

/** A script or a stylesheet did not arrive. A browser does not ask for it again until the page is reloaded. */
export class MissingFile extends Error {}

/** One for each stylesheet: its "load" or "error" event. @type {Promise<Event>[]} */
const stylesheets = [];

/**
 * Call it at the top of a module: `useStyles(import.meta.url, "./page.css")`. The module's importer does the waiting,
 * with `styled`, because Safari can hand over a module that is still at a top-level `await` (WebKit bug 242740).
 * @param {string} base @param {string[]} paths
 */
export function useStyles(base, ...paths) {
  for (const path of paths) {
    const sheet = { rel: "stylesheet", href: new URL(path, base).href };
    stylesheets.push(new Promise((done) => document.head.append(h("link", { ...sheet, onload: done, onerror: done }))));
  }
}

/** A module that is being imported, once its stylesheets are in. @template Module @param {Promise<Module>} importing */
export async function styled(importing) {
  const module = await importing.catch((error) => {
    throw error instanceof TypeError ? new MissingFile(error.message) : error;
  });
  const sheets = await Promise.all(stylesheets);
  if (sheets.some(({ type }) => type === "error")) throw new MissingFile("a stylesheet is missing");
  return module;
}

/** @param {string} label @param {HTMLElement} control @param {string} [hint] */
export function field(label, control, hint) {
  return h(
    "label",
    { class: "field" },
    h("span", {}, label),
    control,
    hint && h("span", { class: "soft small" }, hint),
  );
}

/** A seat's letter on its colour. @param {number} seat */
export function seatMark(seat) {
  const style = { "--seat": `var(--seat-${seat})` };
  return h("span", { class: "seat-mark", style, "aria-hidden": "true" }, String.fromCharCode(65 + seat));
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Resolves early if `signal` aborts. @param {number} milliseconds @param {AbortSignal} [signal] */
export function sleep(milliseconds, signal) {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve(undefined);
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", wake);
  });
}

/** @param {string} name @param {BlobPart} contents */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
