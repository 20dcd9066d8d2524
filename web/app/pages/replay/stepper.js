// What the controls of a replay need of it. The app's viewer is one, and so is that of a downloaded page.

/**
 * @typedef {object} Stepping
 * @property {Pick<import("./recording.js").Recording, "game" | "first" | "last" | "signal" | "clamp">} recording
 * @property {import("../../core/words.js").Words} words
 * @property {import("./recording.js").Place} place What was last asked for.
 * @property {(seq: number, viewer?: import("api").Viewer) => Promise<void>} goTo
 * @property {() => Promise<import("api").Event | undefined>} advance
 *
 * @typedef {HTMLElement & Stepping} Stepper
 */

export {};
