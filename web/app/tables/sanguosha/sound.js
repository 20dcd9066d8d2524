// The table's sounds, which are synthesised: plucked strings, drums, a gong and rushing air. They are off until asked for.

import { recall, remember } from "../../core/storage.js";

const VOLUME = 0.22;
/** A sound that comes again sooner than this would only be louder. */
const LEAST_GAP_SECONDS = 0.08;

/**
 * @typedef {object} Voice It starts at once, and dies away.
 * @property {OscillatorType | "noise"} wave
 * @property {number} hertz For noise, the middle of its band.
 * @property {number} [glideTo] In hertz.
 * @property {number} seconds
 * @property {number} level From 0 to 1.
 * @property {number} [delay] In seconds.
 */

/** @type {(hertz: number, glideTo: number, seconds: number, level: number) => Voice} */
const air = (hertz, glideTo, seconds, level) => ({ wave: "noise", hertz, glideTo, seconds, level });

/** @type {(hertz: number, seconds: number) => Voice} */
const drum = (hertz, seconds) => ({ wave: "triangle", hertz, glideTo: hertz / 3, seconds, level: 0.8 });

/** Struck metal, whose overtones are out of tune. @type {(hertz: number, seconds: number, delay?: number) => Voice[]} */
const metal = (hertz, seconds, delay = 0) =>
  [1, 1.52, 2.76].map((ratio) => ({ wave: "sine", hertz: hertz * ratio, seconds, level: 0.22 / ratio, delay }));

/** Plucked notes, in semitones above the D over middle C. @type {(gap: number, ...notes: number[]) => Voice[]} */
const tune = (gap, ...notes) =>
  notes.map((note, place) => ({
    wave: "triangle",
    hertz: 293.66 * 2 ** (note / 12),
    seconds: 0.7,
    level: 0.4,
    delay: place * gap,
  }));

const SOUNDS = {
  card: [air(2400, 1200, 0.09, 0.8)],
  slash: [air(900, 5000, 0.18, 1), ...metal(1750, 0.3, 0.07)],
  dodge: [air(2200, 450, 0.35, 1)],
  damage: [drum(200, 0.28), air(700, 250, 0.12, 0.8)],
  fire: [air(350, 1400, 0.7, 1), air(4000, 2500, 0.25, 0.3), drum(140, 0.3)],
  thunder: [air(4200, 700, 0.16, 1), air(420, 70, 1.2, 1), drum(120, 0.7)],
  heal: tune(0.08, 7, 12, 16),
  chain: [...metal(1900, 0.1), ...metal(2300, 0.1, 0.07), ...metal(1650, 0.2, 0.15)],
  skill: tune(0.05, 9, 14),
  judge: [drum(760, 0.07), { ...drum(600, 0.1), delay: 0.13 }],
  death: [...metal(147, 1.8), drum(110, 0.5)],
  your_turn: tune(0.16, 12, 19),
  win: [...tune(0.12, 0, 4, 7, 9, 12, 19), ...metal(294, 1.6, 0.6)],
};

/** @type {AudioContext | undefined} */
let context;
/** By the context's clock. @type {Map<string, number>} */
const lastPlayed = new Map();

export const isSoundOn = () => recall("sound") === true;

/** @param {boolean} on */
export function setSound(on) {
  remember("sound", on);
  if (on) wake();
  else context?.suspend().catch(() => {});
}

/** While the browser holds sound back it is dropped, so that none comes late. @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (!isSoundOn() || (document.hidden && name !== "your_turn")) return;
  wake();
  if (context?.state !== "running") return;
  if (context.currentTime < (lastPlayed.get(name) ?? -Infinity) + LEAST_GAP_SECONDS) return;
  lastPlayed.set(name, context.currentTime);
  for (const voice of SOUNDS[name]) start(context, voice);
}

function wake() {
  if (!isSoundOn()) return;
  try {
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => {});
  } catch {
    // A browser with no WebAudio, or with no device to play on, stays silent.
  }
}

// Safari starts sound only during a gesture, and stops it again after a phone call.
document.addEventListener("click", wake, { capture: true });

/** @param {AudioContext} audio @param {Voice} voice */
function start(audio, { wave, hertz, glideTo = hertz, seconds, level, delay = 0 }) {
  const begins = audio.currentTime + delay;
  const ends = begins + seconds;
  const source = wave === "noise" ? noise(audio, seconds) : new OscillatorNode(audio, { type: wave });
  const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(audio, { type: "bandpass" });
  if (pitched !== source) source.connect(pitched);
  pitched.frequency.setValueAtTime(hertz, begins).exponentialRampToValueAtTime(glideTo, ends);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, begins).linearRampToValueAtTime(level * VOLUME, begins + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.001, ends);
  pitched.connect(envelope).connect(audio.destination);
  source.start(begins);
  source.stop(ends);
}

/** @param {AudioContext} audio @param {number} seconds */
function noise(audio, seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  return new AudioBufferSourceNode(audio, { buffer });
}
