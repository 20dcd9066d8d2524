// What can be done with a step: play on from it, share it, or keep the whole game.

import { action, ask, ensurePlayer } from "../../components/dialogs.js";
import { safetyButtonFor } from "../../components/safety.js";
import { addressOf, linkBox } from "../../components/share.js";
import { getFile, post, queryString } from "../../core/api.js";
import { download, field, h } from "../../core/dom.js";
import { levelName, t } from "../../core/i18n.js";

/**
 * @typedef {import("./viewer.js").ReplayViewer} ReplayViewer
 * @typedef {import("./recording.js").Place} Place
 */

/** @param {import("api").Game} game @param {Place} place @param {string | null} link */
export const replayRoute = ({ id }, { seq, viewer }, link) =>
  `/replay/${id}${queryString({ at: seq, as: viewer, link })}`;

/** @param {ReplayViewer} replay @param {Place} place @param {import("api").Position} position */
export function actions(replay, place, position) {
  /** @type {(key: string, label: string, work: () => unknown, disabled?: boolean) => HTMLElement} */
  const button = (key, label, work, disabled = false) =>
    h(
      "button",
      { class: "button small", key, "aria-disabled": String(disabled), onclick: !disabled && action(work) },
      label,
    );
  /** A dialog is about the step that was on screen, so autoplay stops there. @param {() => unknown} work */
  const here = (work) => () => replay.goTo(place.seq, place.viewer).then(work);
  const over = Boolean(position.outcome) && replay.retryFrom(place) === place;
  async function retry() {
    const start = replay.retryFrom(place);
    await replay.goTo(start.seq, start.viewer);
    await tryAgain(replay, start, await replay.recording.position(start));
  }
  return [
    button("fork", t("Try again from here", "从这里重来"), retry, over),
    button(
      "share",
      t("Share", "分享这一步"),
      here(() => share(replay.recording, place)),
    ),
    button("download", t("Download", "下载棋谱"), () => save(replay.recording, "replay", "json")),
    button("page", t("Download as a web page", "下载为网页"), () => save(replay.recording, "replay.html", "html")),
    safetyButtonFor(replay.recording.game),
  ];
}

/** @param {ReplayViewer} replay @param {Place} place @param {import("api").Position} position */
async function tryAgain({ recording: { game, path, link }, words }, { seq, viewer }, { waiting_for, out_of_play }) {
  if (!(await ensurePlayer())) return;
  const inPlay = game.seats.filter(({ seat }) => !out_of_play.includes(seat));
  const likeliest = inPlay.find(({ seat }) => seat === viewer)?.seat ?? waiting_for[0];
  const mine = h(
    "select",
    { onchange: () => (bots.hidden = mine.value === "all") },
    inPlay.map(({ seat }) => h("option", { value: seat, selected: seat === likeliest }, words.seat(seat))),
    h("option", { value: "all" }, t("Every seat", "所有座位")),
  );
  const levels = /** @type {const} */ (["easy", "normal", "hard"]);
  const asBefore = levels.find((it) => game.seats.some((seat) => seat.level === it)) ?? "normal";
  const level = h(
    "select",
    {},
    levels.map((it) => h("option", { value: it, selected: it === asBefore }, levelName(it))),
  );
  const bots = field(t("Bots take the other seats", "其余座位交给电脑"), level);
  const sameLuck = h("input", { type: "checkbox" });
  const content = [
    h(
      "p",
      {},
      t(
        `A practice game starts just after step ${seq}. This game stays as it is.`,
        `从第 ${seq} 步之后开始一局练习，原来的对局不受影响。`,
      ),
    ),
    game.seats.length > 1 && [field(t("I play as", "我来扮演"), mine), bots],
    h("label", { class: "check" }, sameLuck, t("Keep any dice and cards as they fell", "骰子和牌序保持原样")),
  ].flat();
  await ask(t("Try again from here", "从这里重来"), content, t("Start", "开始"), async () => {
    const isMine = (/** @type {number} */ seat) => ["all", String(seat)].includes(mine.value);
    const seats = game.seats.map(({ seat }) => (isMine(seat) ? { kind: "me" } : { kind: "bot", level: level.value }));
    const fork = await post(`${path}/forks`, { at: seq, seats, fresh_chance: !sameLuck.checked }, { link });
    location.hash = `/game/${fork.id}`;
  });
}

/** @param {import("./recording.js").Recording} recording @param {Place} place */
async function share({ game, path, link }, place) {
  const secret = game.visibility === "public" ? null : (link ?? (await post(`${path}/links`)).link);
  const note = secret
    ? t(
        "This game is private. Whoever has this link can review all of it, from any seat.",
        "这是私密对局。持有此链接的人可以从任何视角查看整局。",
      )
    : t("The link opens at this step, with this view.", "打开链接，就会看到这一步和这个视角。");
  await ask(t(`A link to step ${place.seq}`, `第 ${place.seq} 步的链接`), [
    h("p", {}, note),
    linkBox(addressOf(replayRoute(game, place, secret)), t("Link to this step", "这一步的链接")),
  ]);
}

/** @param {import("./recording.js").Recording} recording @param {string} route @param {string} extension */
async function save({ game, path, link }, route, extension) {
  const name = `${game.ruleset}-${game.imported?.original_id ?? game.id}.${extension}`;
  download(name, await getFile(`${path}/${route}`, { link }));
}
