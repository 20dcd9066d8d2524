// What the lobby shows: the seats, their invitations, and what the game is waiting for.

import { clockTerms } from "../../components/clock.js";
import { action, ask } from "../../components/dialogs.js";
import { levelChoice } from "../../components/level-choice.js";
import { optionTerms } from "../../components/option-terms.js";
import { programMark } from "../../components/program-mark.js";
import { safetyButtonFor } from "../../components/safety.js";
import { addressOf, linkBox, qrCode } from "../../components/share.js";
import { signedLabel, whatSigningProves } from "../../components/signed-box.js";
import { modeOf, teamAndPlace } from "../../components/teams.js";
import { post } from "../../core/api.js";
import { field, h, seatMark } from "../../core/dom.js";
import { localName, t } from "../../core/i18n.js";
import { mustReveal } from "../../core/signing/signer.js";
import { me } from "../../core/session.js";
import { keyIsElsewhere, takeOverLabel } from "../tournament/entrant-key.js";
import { backToClass } from "./ending.js";
import { isAway, isInCharge, isKeptForMe, isMember, isSeated } from "./seating.js";
import { replacedKeys } from "./signed/warnings.js";
import { awaited, backToTournament, namesOf } from "./tournament/lobby.js";

/**
 * @typedef {import("api").Game} Game
 *
 * @typedef {object} State
 * @property {boolean} paused
 * @property {number[] | undefined} present
 * @property {Map<string | null, string | null>} invited Names by player.
 * @property {string | null} cannotSign Why this browser cannot play, if the game is signed.
 * @property {EventListener | undefined} takeOver If my key for the game's tournament is on another device.
 * @property {EventListener} leave
 * @property {EventListener | undefined} sit
 * @property {boolean} isOnlyLooking At a tournament game of one's own, without having joined it.
 */

/** The options that are not folded away. */
const PROMINENT = ["mode", "packs"];

/**
 * @param {Game} game @param {import("../../core/words.js").Words} words
 * @param {State} state
 */
export async function lobbyPanel(game, words, state) {
  const { paused, leave, sit, takeOver } = state;
  const isOwnAffair = game.status === "waiting" && !game.tournament && !game.class;
  const isGuest = !isInCharge(game);
  const mayCallOff = isOwnAffair && isMember(game) && (game.revealing || !(isGuest && game.visibility === "public"));
  const mayLeave = isOwnAffair && !game.revealing && game.creator !== me()?.id && (isSeated(game) || isKeptForMe(game));
  const hasOpenSeat = game.seats.some(({ kind }) => kind === "open");
  const mayFill = isOwnAffair && game.creator === me()?.id && hasOpenSeat && !game.rated;
  const fill = action(() => confirmFilling(game));
  const callOff = action(() => confirmCallingOff(game));
  const leaveLabel = isSeated(game) ? t("Leave", "离座") : t("Refuse", "拒绝邀请");
  return h(
    "section",
    { class: "panel stack narrow lobby" },
    h("h1", {}, words.say("name")),
    h("p", { class: "soft" }, aboutMode(game, words) ?? words.say("summary")),
    ...optionTerms(game, words, PROMINENT).map((line) => h("p", { class: "small", key: line }, line)),
    game.signed && signedTerms(game, state),
    h("ul", { class: "stack" }, await Promise.all(game.seats.map((seat) => seatLine(game, seat, state, words)))),
    sit && h("button", { class: "button primary", key: "sit", onclick: sit }, t("Take a seat", "入座")),
    mayFill && h("button", { class: "button", key: "fill", onclick: fill }, fillLabel()),
    game.rated && h("p", { class: "notice" }, t("This game is rated.", "本局计积分。")),
    game.clock && game.status === "waiting" && h("p", { class: "notice" }, clockTerms(game.clock)),
    h("div", { role: "status", class: paused ? "situation notice" : "situation" }, situation(game, state)),
    takeOver && h("button", { class: "button", key: "take over", onclick: takeOver }, takeOverLabel()),
    options(game, words),
    backToTournament(game, "button"),
    backToClass(game),
    mayLeave && h("button", { class: "button", key: "leave", onclick: leave }, leaveLabel),
    mayCallOff && h("button", { class: "button", key: "off", onclick: callOff }, t("Call it off", "取消对局")),
    safetyButtonFor(game, () => isOwnAffair && location.replace("#/")),
  );
}

/** @param {Game} game @param {import("../../core/words.js").Words} words @returns {string | undefined} */
const aboutMode = ({ options }, words) => words.texts[`about_mode.${Object(options).mode}`];

/** @param {Game} game @param {State} state */
const signedTerms = (game, { cannotSign }) => [
  h(
    "p",
    { class: "small", key: "signed" },
    h("span", { class: "badge" }, signedLabel()),
    " ",
    h("span", { class: "soft" }, whatSigningProves()),
  ),
  cannotSign && game.status === "waiting" && h("p", { class: "notice", key: "cannot-sign", role: "alert" }, cannotSign),
  replacedKeys(game, (seat) => namesOf([game.seats[seat]])),
];

/** @param {Game} game @param {State} state */
function situation(game, { paused, isOnlyLooking, takeOver }) {
  if (takeOver) return keyIsElsewhere();
  if (paused && game.class) {
    return t("Your teacher has paused the class. Stay here until it resumes.", "老师已暂停全班对局，请留在本页等候。");
  }
  if (paused)
    return t(
      "The tournament is paused. Stay here: you will be seated when it resumes.",
      "比赛已暂停。请留在本页，恢复后会自动入座。",
    );
  if (game.status !== "waiting") return undefined;
  if (game.revealing && mustReveal(game)) {
    return t(
      "Everybody is seated. Your share of the luck is not in yet.",
      "所有人都已入座。你的那份随机数还没有加入。",
    );
  }
  if (game.revealing) {
    const who = namesOf(game.seats.filter(({ seat }) => game.signing?.unrevealed.includes(seat)));
    return t(
      `Everybody is seated. Waiting for ${who} to open this page, which adds their share of the luck.`,
      `所有人都已入座。正在等待${who}打开本页，加入自己的那份随机数。`,
    );
  }
  if (game.tournament) return awaited(game, isOnlyLooking);
  if (game.rematch_of && game.seats.some(({ kind }) => kind === "open")) {
    return t(
      "The rematch was declined. Call it off, or invite somebody else.",
      "对方拒绝了再来一局。可以取消对局，或邀请别人。",
    );
  }
  if (game.signed && !game.clock) {
    return t(
      "Play starts when everybody is seated and has this page open.",
      "所有人都入座并打开本页后，对局就会开始。",
    );
  }
  return game.clock
    ? t("Play and the clocks start when everybody has this page open.", "所有人都打开本页后，对局和计时才会开始。")
    : t("Play starts when everybody is seated.", "所有人入座后，对局就会开始。");
}

/** @param {Game} game @param {import("../../core/words.js").Words} words */
function options(game, words) {
  const others = Object.keys(game.options).filter((name) => !PROMINENT.includes(name));
  const lines = optionTerms(game, words, others).map((line) => h("p", { class: "small" }, line));
  return lines.length > 0 && h("details", { key: "options" }, h("summary", {}, t("Options", "规则选项")), lines);
}

const fillLabel = () => t("Fill the open seats with bots", "让电脑补上空位");

/** @param {Game} game */
function confirmFilling({ id }) {
  const level = levelChoice();
  const content = [
    field(t("Level", "难度"), level),
    h("p", {}, t("The invitations to those seats stop working.", "这些座位的邀请链接将会失效。")),
  ];
  return ask(fillLabel(), content, t("Seat the bots", "让电脑入座"), () =>
    post(`games/${id}/bots`, { level: level.value }),
  );
}

/** @param {Game} game */
function confirmCallingOff({ id, seats }) {
  const others = seats.flatMap(({ name, kind, mine }) => (kind === "player" && !mine && name ? [name] : []));
  const who = others.join(t(", ", "、"));
  const effect = who
    ? t(`It ends for ${who} too, and its invitations stop working.`, `${who}的对局也会取消，邀请链接随之失效。`)
    : t("Its invitations stop working.", "邀请链接将会失效。");
  const title = t("Call this game off?", "要取消这局吗？");
  return ask(title, h("p", {}, effect), t("Call it off", "取消对局"), () => post(`games/${id}/abort`));
}

/** @param {Game} game @param {import("api").GameSeat} seat @param {State} state */
function readiness({ status }, seat, { present }) {
  if (present && seat.kind === "player") return isAway(seat, present) ? t("Away", "不在") : t("✓ Here", "✓ 已到");
  if (seat.ready) return t("✓ Ready", "✓ 已就绪");
  return status === "waiting" ? t("Waiting", "等待中") : t("Absent", "未到场");
}

/** @param {Game} game @param {import("api").GameSeat} sitter @param {State} state @param {import("../../core/words.js").Words} words */
async function seatLine(game, sitter, state, words) {
  const team = teamAndPlace(sitter.seat, modeOf(game, words), words);
  const { seat, name, kind, player, invite } = sitter;
  const guest = state.invited.get(player);
  const kept = guest ? t(`Kept for ${guest}`, `已为${guest}保留`) : t("Kept for an invited player", "已为受邀者保留");
  const vacant = kind === "invited" ? kept : t("Open seat", "空位");
  const address = invite && addressOf(`/game/${game.id}?invite=${invite}`);
  return h(
    "li",
    { class: "stack" },
    h(
      "div",
      { class: "row" },
      seatMark(seat),
      h("strong", {}, name ? localName(name) : vacant),
      programMark(sitter),
      team && h("span", { class: "badge lit", key: "team" }, team),
      h("span", { class: "badge" }, readiness(game, sitter, state)),
    ),
    address &&
      h(
        "div",
        { class: "invite", key: invite, permanent: true },
        await qrCode(address),
        h(
          "div",
          { class: "stack" },
          h("p", {}, t("Send this link to a friend, or let them scan the code.", "把链接发给朋友，或请对方扫码。")),
          linkBox(address, t("Invitation link", "邀请链接")),
        ),
      ),
  );
}
