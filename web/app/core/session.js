// Who this browser is signed in as. All its tabs are the same person.

import { recall, remember } from "./storage.js";

/** @typedef {import("api").Credentials & {card?: string}} Session `card` is the code that it was signed in with. */

/** Fires "change". If that was not this tab's doing, it then fires "imposed". */
export const sessionChanges = new EventTarget();

/** @returns {Session | null} */
export const me = () => recall("session");

/** How this browser had been signed in, if the server has ended that. @returns {"card" | "name" | null} */
export const lostSession = () => (me() ? null : recall("lost-session"));

export const forgetLostSession = () => remember("lost-session", null);

let knownToken = me()?.token;

/** @param {Session | null} session */
export function setSession(session) {
  forgetLostSession();
  remember("session", session);
  announce("change");
}

/** After a renaming, here or on another device. @param {import("api").Player} player */
export function noteName({ id, name }) {
  const session = me();
  if (session?.id === id && session.name !== name) setSession({ ...session, name });
}

/** The server no longer knows the token. */
export function loseSession() {
  remember("lost-session", me()?.card ? "card" : "name");
  remember("session", null);
  announce("change", "imposed");
}

/** @param {string[]} types */
function announce(...types) {
  knownToken = me()?.token;
  for (const type of types) sessionChanges.dispatchEvent(new Event(type));
}

/** A page that was kept for the Back button hears no "storage" event meanwhile. */
export function followOtherTabs() {
  for (const type of ["storage", "pageshow"]) {
    addEventListener(type, () => me()?.token === knownToken || announce("change", "imposed"));
  }
}
