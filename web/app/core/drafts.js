// What somebody has begun and not sent. It outlasts a visit to another page and a reload, but not the tab, so that
// nothing private stays on a shared device. Each person has their own.

import { me } from "./session.js";
import { recallInTab, rememberInTab } from "./storage.js";

/** @typedef {{text?: string} & Record<string, any>} Draft */

const key = () => `drafts.${me()?.id}`;

/** @returns {Record<string, Draft>} */
const all = () => recallInTab(key()) ?? {};

/** @param {string} name @returns {Draft | undefined} */
export const draftOf = (name) => all()[name];

/** @param {string} name @param {Draft | undefined} draft Undefined throws it away. */
export function keepDraft(name, draft) {
  rememberInTab(key(), { ...all(), [name]: draft });
}

export const hasUnsentText = () => Object.values(all()).some((draft) => draft?.text?.trim());
