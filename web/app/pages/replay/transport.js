// Moving through a game: buttons, a slider, the keyboard and autoplay.

import { h, sleep, svg } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { anySignal } from "../../core/signals.js";

/** How long autoplay rests on a step, at each speed. */
const PACES = [
  { label: "1×", restMs: 900 },
  { label: "2×", restMs: 450 },
  { label: "4×", restMs: 120 },
];
/** A card game is full of passes, and there is nothing in them to see. */
const REST_ON_A_PASS_MS = 120;

const ICONS = {
  first: "M5 5h2.5v14H5zM19 5v14L8 12z",
  previous: "M15 4l2 2-6 6 6 6-2 2-8-8z",
  play: "M8 4.5v15L20 12z",
  pause: "M6.5 5h4v14h-4zM13.5 5h4v14h-4z",
  next: "M9 4L7 6l6 6-6 6 2 2 8-8z",
  last: "M16.5 5H19v14h-2.5zM5 5v14l11-7z",
};

/** @param {keyof typeof ICONS} name */
const icon = (name) => svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

/** @param {keyof typeof ICONS} name @param {string} label @param {string} key @param {() => unknown} onclick */
const button = (name, label, key, onclick) =>
  h(
    "button",
    { class: `button ${name}`, "aria-label": label, title: `${label} (${key})`, "data-repeatable": true, onclick },
    icon(name),
  );

export class Transport {
  /** @type {AbortController | undefined} */
  #playing;
  #pace = 0;
  #count = h("span", { class: "count small", "aria-hidden": "true" });
  #toggle = button("play", t("Play", "播放"), t("Space", "空格"), () => this.#playOrPause());
  #speed = h("button", {
    class: "button speed",
    title: t("Speed", "速度"),
    "data-repeatable": true,
    onclick: () => this.#changePace(),
  });
  #replay;
  #slider;
  #back;
  #forward;
  /** @type {Record<string, () => unknown>} */
  #keys;

  /** @param {import("./stepper.js").Stepper} replay */
  constructor(replay) {
    const { first, last, signal } = replay.recording;
    const keys = {
      Home: () => replay.goTo(first),
      ArrowLeft: () => replay.goTo(replay.place.seq - 1),
      ArrowRight: () => replay.goTo(replay.place.seq + 1),
      End: () => replay.goTo(last),
      " ": () => this.#playOrPause(),
    };
    this.#replay = replay;
    this.#keys = keys;
    this.#slider = h("input", { type: "range", min: first, max: last, "aria-label": t("Step", "步数") });
    this.#slider.addEventListener("input", () => replay.goTo(this.#slider.valueAsNumber));
    this.#back = [
      button("first", t("First step", "第一步"), "Home", keys.Home),
      button("previous", t("Previous step", "上一步"), "←", keys.ArrowLeft),
    ];
    this.#forward = [
      button("next", t("Next step", "下一步"), "→", keys.ArrowRight),
      button("last", t("Last step", "最后一步"), "End", keys.End),
    ];
    this.#toggle.classList.add("primary");
    this.#speed.textContent = PACES[this.#pace].label;
    this.element = h(
      "div",
      { class: "transport" },
      h("div", {}, this.#slider, this.#count),
      h("div", {}, this.#back, this.#toggle, this.#forward, this.#speed),
    );
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  get playing() {
    return Boolean(this.#playing);
  }

  /** @param {number} seq */
  show(seq) {
    const { first, last } = this.#replay.recording;
    this.#slider.value = String(seq);
    this.#slider.ariaValueText = t(`Step ${seq} of ${last}`, `第 ${seq} 步，共 ${last} 步`);
    this.#count.textContent = `${seq} / ${last}`;
    // Not `disabled`, which would drop the keyboard's focus.
    for (const it of this.#back) it.ariaDisabled = String(seq === first);
    for (const it of this.#forward) it.ariaDisabled = String(seq === last);
  }

  pause() {
    this.#playing?.abort();
    this.#setPlaying(undefined);
  }

  /** @param {AbortController | undefined} playing */
  #setPlaying(playing) {
    this.#playing = playing;
    this.#toggle.ariaLabel = playing ? t("Pause", "暂停") : t("Play", "播放");
    this.#toggle.title = `${this.#toggle.ariaLabel} (${t("Space", "空格")})`;
    this.#toggle.replaceChildren(icon(playing ? "pause" : "play"));
  }

  async #playOrPause() {
    if (this.#playing) return this.pause();
    const replay = this.#replay;
    const { first, last } = replay.recording;
    const rewound = replay.place.seq === last && replay.goTo(first);
    const playing = new AbortController();
    const signal = anySignal(playing.signal, replay.recording.signal);
    this.#setPlaying(playing);
    if (rewound) await rewound.then(() => sleep(PACES[this.#pace].restMs, signal));
    while (!signal.aborted) {
      const event = await replay.advance();
      if (!event || event.seq === last) break;
      const dull = event.happenings.every((it) => it.type === "passed");
      await sleep(dull ? REST_ON_A_PASS_MS : PACES[this.#pace].restMs, signal);
    }
    if (!signal.aborted) this.pause();
  }

  #changePace() {
    this.#pace = (this.#pace + 1) % PACES.length;
    this.#speed.textContent = PACES[this.#pace].label;
  }

  /** Takes a key unless it was meant for something else on the page. @param {KeyboardEvent} event */
  #press(event) {
    const { key, target } = event;
    if (!Object.hasOwn(this.#keys, key) || !(target instanceof Element) || event.defaultPrevented) return;
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (!this.#replay.parentElement?.contains(target) && !target.contains(this.#replay)) return;
    if (target !== this.#slider && target.closest("input, select, textarea, dialog, [contenteditable]")) return;
    if (key === " " && target.closest("button, summary, [role=button]")) return;
    event.preventDefault();
    this.#keys[key]();
  }
}
