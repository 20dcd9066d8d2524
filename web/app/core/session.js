// Who this browser is signed in as.

import { recall, remember } from "./storage.js";

export const sessionChanges = new EventTarget();

/** @returns {import("api").Credentials | null} */
export const me = () => recall("session");

/** @param {import("api").Credentials | null} credentials */
export function setSession(credentials) {
  remember("session", credentials);
  sessionChanges.dispatchEvent(new Event("change"));
}
