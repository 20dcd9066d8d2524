// The members of web APIs that one of our oldest browsers lacks, by MDN's data. eslint-plugin-compat knows the globals,
// but cannot tell that `element.showPopover` is an element's.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { api, javascript } = require("@mdn/browser-compat-data");
const { browserslist } = require("../package.json");

/** Such as `["safari", "16"]`, by MDN's names. */
const OLDEST = browserslist.map((query) => query.replace("ios_saf", "safari_ios").split(" >= "));
/** The interfaces whose members are known by name alone. Others have names that the app's own objects use too. */
const EVERYDAY = /^(HTML\w*Element|SVGElement|Element|Node|Document|Blob|File|Response|AbortSignal|ReadableStream)$/;

/** A member that is only partly there counts as there. */
function isEverywhere({ __compat: { support } }) {
  const since = ({ version_added: added }) => (added ? parseFloat(added.replace("≤", "")) : Infinity);
  const isPlain = (it) => !it.prefix && !it.alternative_name && !it.flags;
  return OLDEST.every(([browser, version]) =>
    [support[browser]].flat().some((it) => isPlain(it) && since(it) <= Number(version)),
  );
}

const members = Object.entries({ ...javascript.builtins, ...api }).flatMap(([owner, features]) =>
  Object.entries(features)
    .filter(([name, feature]) => name !== "__compat" && feature.__compat)
    .map(([name, feature]) => ({ owner, name, usable: isEverywhere(feature) })),
);
/** `bytes` is a field of the app's own uploads. */
const usableNames = new Set(["bytes", ...members.filter(({ usable }) => usable).map(({ name }) => name)]);

/** Entries for ESLint's `no-restricted-properties`. */
export const tooNew = members
  .filter(({ usable }) => !usable)
  .flatMap(({ owner, name }) => {
    const message = `One of our oldest browsers lacks it on ${owner}.`;
    if (owner in javascript.builtins || name.endsWith("_static"))
      return [{ object: owner, property: name.replace("_static", ""), message }];
    return EVERYDAY.test(owner) && !usableNames.has(name) ? [{ property: name, message }] : [];
  });
