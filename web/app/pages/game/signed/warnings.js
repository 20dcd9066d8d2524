// What a player of a signed game is told when something is amiss, and what they can do about it.

import { ask } from "../../../components/dialogs.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { patch } from "../../../core/patch.js";
import { latestReceipt, restoreSinceReceipt } from "../../../core/proof.js";
import { explainRestore } from "../../../core/restores.js";
import { button } from "../button.js";
import { receiptButton } from "../receipt-button.js";

/**
 * @typedef {object} Findings
 * @property {string} [obstacle] Why this browser cannot sign.
 * @property {boolean} [isInPlay]
 * @property {import("../../../core/signing/signer.js").Standing} [standing]
 * @property {boolean} [hasHistoryChanged]
 * @property {boolean} [isRevealRefused]
 * @property {boolean} [hasBadReceipt]
 * @property {boolean} [hasStrangeKey]
 * @property {{at: number, refusal?: string}} [unacknowledged] My latest move.
 *
 * @typedef {object} Warning
 * @property {string} key
 * @property {string} title
 * @property {(string | undefined | false)[]} lines
 * @property {(HTMLElement | undefined | false)[]} [ways]
 * @property {boolean} [isMild]
 */

/** For the other players. @param {import("api").Position} position @param {(seat: number) => string} nameOf */
export function replacedKeys({ signing, viewer }, nameOf) {
  const others = signing?.replaced.filter((seat) => seat !== viewer) ?? [];
  const who = others.map(nameOf).join(t(", ", "、"));
  const text = t(
    `${who} went on with a new key, as after losing a device. Only the server says that it is the same player.`,
    `${who}换了新密钥继续对局（例如因为设备丢失）。是否仍是同一位玩家，只有服务器作证。`,
  );
  return others.length > 0 && h("p", { class: "notice small", key: "replaced", role: "status" }, text);
}

/** @param {Warning} warning */
const card = ({ key, title, lines, ways = [], isMild }) =>
  h(
    "section",
    { class: isMild ? "notice stack" : "notice stack alarm", key, role: "alert" },
    h("strong", {}, title),
    lines.map((line) => line && h("p", { class: "small" }, line)),
    ways.some(Boolean) && h("div", { class: "row" }, ways),
  );

export class Warnings {
  element = h("div", { class: "signing-warnings stack" });
  #game;
  #remedies;
  /** @type {Findings} */
  #findings = {};
  /** The time of the unacknowledged move that the player has read about. @type {number | undefined} */
  #dismissed;
  #hasLookedForRestore = false;
  /** @type {import("api").Restore | undefined} */
  #restore;

  /** @param {import("api").Game} game @param {{goOn: () => Promise<void>, revealAgain: () => Promise<void>, acceptKey: () => void}} remedies */
  constructor(game, remedies) {
    this.#game = game;
    this.#remedies = remedies;
  }

  /** @param {Findings} findings */
  show(findings) {
    this.#findings = findings;
    if (!findings.hasHistoryChanged) this.#restore = undefined;
    else if (!this.#hasLookedForRestore) void this.#lookForRestore();
    this.#hasLookedForRestore = Boolean(findings.hasHistoryChanged);
    this.#draw();
  }

  bringIntoView() {
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** The warning does not wait for it. */
  async #lookForRestore() {
    this.#restore = await restoreSinceReceipt(this.#game.id).catch(() => undefined);
    this.#draw();
  }

  #draw() {
    const shownBefore = this.element.childElementCount;
    const warnings = [this.#ofTheSeat(), this.#ofTheMove(), this.#ofReceipts()];
    patch(
      this.element,
      warnings.map((warning) => warning && card(warning)),
    );
    if (this.element.childElementCount > shownBefore) this.bringIntoView();
  }

  #receipt() {
    return receiptButton(this.#game.id, latestReceipt);
  }

  /** Whatever keeps this browser from signing a move. @returns {Warning | undefined} */
  #ofTheSeat() {
    const { obstacle, isInPlay, standing, hasHistoryChanged, isRevealRefused } = this.#findings;
    if (obstacle) {
      const title = t("You can only watch from here", "在这里只能观看");
      return { key: "obstacle", title, lines: [obstacle], isMild: true };
    }
    const hasKey = standing !== "no_key" && standing !== "foreign_key";
    const goOn = hasKey
      ? button(t("Play on", "继续对局"), "go-on", () => this.#confirmGoingOn())
      : button(t("Play on this device", "改用这台设备"), "replace", () => this.#confirmReplacing());
    const stopped = t(
      "No move of yours is signed until you choose to play on.",
      "在你选择继续之前，不会再为任何一步签名。",
    );
    if (hasHistoryChanged) {
      const evidence = t(
        "The server now says something else about steps that it had already confirmed. Your receipt is its signed word on how the game stood.",
        "对于已经确认过的步骤，服务器现在的说法变了。你的回执是它对当时对局状态的签名凭据。",
      );
      return {
        key: "history",
        title: t("This game's history has changed", "这局的记录被改动了"),
        lines: [evidence, this.#restore && explainRestore(this.#restore), isInPlay && stopped],
        ways: [this.#receipt(), isInPlay && goOn],
      };
    }
    if (!isInPlay) return undefined;
    if (standing === "no_key") {
      const advice = t(
        "Play in the browser that you joined with. If that is lost, you can go on here.",
        "请用入座时的那个浏览器继续。如果它已经不能用了，可以改用这台设备。",
      );
      const title = t("Your key for this game is not in this browser", "这个浏览器里没有你这局的密钥");
      return { key: "no-key", title, lines: [advice], ways: [goOn], isMild: true };
    }
    if (standing === "foreign_key") {
      const advice = t(
        "If you have moved to another device, that is why. If not, somebody else can now move for you: tell the other players.",
        "如果你已经改用另一台设备，这是正常的。否则，别人现在可以冒充你行动，请告诉其他玩家。",
      );
      const title = t("The key at your seat is not this browser's", "你座位上的密钥不是这个浏览器的");
      return { key: "foreign-key", title, lines: [advice], ways: [this.#receipt(), goOn] };
    }
    if (isRevealRefused) return this.#ofTheReveal();
    if (standing !== "broken_chain") return undefined;
    const risk = t(
      "It may have lost a step of yours, or be asking for luck that it should not know yet.",
      "服务器可能丢失了你的某一步，也可能在套取它还不该知道的随机数。",
    );
    const title = t("The server's count of your steps is not this browser's", "服务器记下的你的步骤与本浏览器不符");
    return { key: "chain", title, lines: [risk, stopped], ways: [this.#receipt(), goOn] };
  }

  /** It offers no new chain, which would give the server a second deal to pick from. @returns {Warning} */
  #ofTheReveal() {
    const risk = t(
      "The game cannot start without it. The server may have seen the deal, and not liked it. If it refuses again, tell the other players or the organiser.",
      "没有它，对局就无法开始。服务器可能已经看到了发牌结果，并且不满意。如果再次被拒绝，请告诉其他玩家或组织者。",
    );
    return {
      key: "reveal",
      title: t("The server refused your share of the luck", "服务器拒收了你的那份随机数"),
      lines: [risk],
      ways: [this.#receipt(), button(t("Send it again", "再发一次"), "reveal-again", this.#remedies.revealAgain)],
    };
  }

  /** @returns {Warning | undefined} */
  #ofTheMove() {
    const { unacknowledged, isInPlay } = this.#findings;
    if (!unacknowledged || unacknowledged.at === this.#dismissed) return undefined;
    const dismiss = () => {
      this.#dismissed = unacknowledged.at;
      this.#draw();
    };
    const cause = t("Your network may be down.", "可能是你的网络断了。");
    const risk = t(
      "If the move was in time and reached the server, the server has seen its luck and is holding it back.",
      "如果这一步及时送达了服务器，那就是服务器看过它带来的随机数后，扣下了这一步。",
    );
    return {
      key: "move",
      title: t("Your signed move has not been acknowledged", "你签名的这一步没有得到确认"),
      lines: [unacknowledged.refusal ?? (isInPlay && cause), risk],
      ways: [button(t("Dismiss", "关闭提示"), "dismiss", dismiss)],
    };
  }

  /** @returns {Warning | undefined} */
  #ofReceipts() {
    const { hasBadReceipt, hasStrangeKey } = this.#findings;
    if (hasBadReceipt) {
      const effect = t(
        "So you have no proof of the latest steps. Your last good receipt is kept.",
        "因此最近几步没有凭据。上一张有效回执仍然保留着。",
      );
      const title = t("The server has not given a valid receipt", "服务器没有给出有效的回执");
      return { key: "receipt", title, lines: [effect], ways: [this.#receipt()] };
    }
    if (!hasStrangeKey) return undefined;
    const advice = t(
      "That is harmless if whoever runs it has replaced its key, so ask them. Until you accept it, no new receipt is kept.",
      "如果是管理员更换了密钥，就没有问题，请向管理员核实。在你接受之前，不会保存新的回执。",
    );
    return {
      key: "server-key",
      title: t("The server now signs with another key", "服务器改用了另一个密钥签名"),
      lines: [advice],
      ways: [this.#receipt(), button(t("Accept the new key", "接受新密钥"), "accept", this.#remedies.acceptKey)],
    };
  }

  #confirmGoingOn() {
    const effect = t(
      "You go on from the game as the server now has it. If the server has seen luck of yours that it should not have, you get fresh luck, and the record says so. Your earlier receipt is kept.",
      "你将按服务器现在的记录继续。如果服务器已经看过你还没用上的随机数，会为你换一批，并记入棋谱。之前的回执会保留。",
    );
    return ask(t("Play on?", "要继续对局吗？"), h("p", {}, effect), t("Play on", "继续对局"), this.#remedies.goOn);
  }

  #confirmReplacing() {
    const effect = t(
      "Your seat gets a new key, and the other device can no longer move. The other players are told, and the record will always say that only the server vouches for this change.",
      "你的座位将换用新密钥，原来的设备不能再行动。其他玩家会收到通知，棋谱也会永久注明：这次更换只有服务器作证。",
    );
    const title = t("Replace your key?", "要更换密钥吗？");
    return ask(title, h("p", {}, effect), t("Replace my key", "更换密钥"), this.#remedies.goOn);
  }
}
