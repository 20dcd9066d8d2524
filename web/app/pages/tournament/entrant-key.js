// The one key with which an entrant signs all their games of a signed tournament.

import { ask } from "../../components/dialogs.js";
import { get, post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { me } from "../../core/session.js";
import { canonical, encode, fromHex } from "../../core/signing/formulas.js";
import { keyFor, storedKeyFor } from "../../core/signing/keys.js";

/** @typedef {import("api").Tournament} Tournament @typedef {import("api").Entrant} Entrant */

const DIGITS_SHOWN = 12;

/** Enough of a key to compare by eye. @param {string} key */
export const startOf = (key) => key.slice(0, DIGITS_SHOWN);

/** @param {string} key */
export const shortKey = (key) => h("code", { title: key }, startOf(key));

/** This browser's key, and its signature on being bound. @param {Tournament} tournament @param {true} [lost] */
async function keyProof({ id, seq, head }, lost) {
  const { publicKey, sign } = await keyFor(id);
  const statement = canonical({ type: "bind_key", player: me()?.id, key: publicKey, lost });
  const signature = await sign(encode("entrant", fromHex(id), seq, fromHex(head), statement));
  return { seen: seq, key: publicKey, signature };
}

/** The request by which I enter. It brings my key, so that is published even if entering starts a round.
 * @param {Tournament} tournament */
export const ownEntry = async (tournament) => ({
  kind: "me",
  proof: tournament.plan.signed ? await keyProof(tournament) : undefined,
});

/** @param {string} id The tournament's. */
async function readMyEntry(id) {
  /** @type {Tournament} */
  const tournament = await get(`tournaments/${id}`);
  return { tournament, mine: tournament.entrants.find(({ player }) => player === me()?.id) };
}

/** Whether the tournament has bound a key for me that this browser lacks. @param {string} id */
export async function isMyKeyElsewhere(id) {
  const { mine } = await readMyEntry(id);
  return Boolean(mine?.key) && mine?.key !== (await storedKeyFor(id))?.publicKey;
}

/** @param {Tournament} tournament @param {Entrant} mine @param {true} [lost] */
export async function bindKey(tournament, mine, lost) {
  const proof = await keyProof(tournament, lost);
  await post(`tournaments/${tournament.id}/entrants/${mine.id}/key`, { lost, proof });
}

export const takeOverLabel = () => t("Play on this device", "改用本设备参赛");

export const keyIsElsewhere = () =>
  t(
    "This tournament is signed, and your key for it is on another device or browser. Play there if you can.",
    "这是签名比赛，你的密钥在另一台设备或另一个浏览器上。请尽量在那里参赛。",
  );

/** Asks, and then binds this browser's key in place of the entrant's. @param {string} id The tournament's. */
export function takeOver(id) {
  const effects = [
    t(
      "This browser's key will replace yours, and your other device will be unable to join your games.",
      "本浏览器的密钥将取代你现在的密钥，另一台设备将不能再为你入座。",
    ),
    t(
      "Only the server vouches for the new key. So the tournament's record will say, for good, that your key was replaced and that not all your moves are proved to be yours. Your points do not change.",
      "新密钥只有服务器担保，所以比赛记录会永久注明：你的密钥被更换过，无法证明每一步都出自你本人。积分不受影响。",
    ),
  ];
  const content = effects.map((effect) => h("p", {}, effect));
  const title = t("Play on this device from now on?", "要从现在起改用本设备参赛吗？");
  return ask(title, content, t("Replace my key", "更换我的密钥"), async () => {
    const { tournament, mine } = await readMyEntry(id);
    if (mine) await bindKey(tournament, mine, mine.key ? true : undefined);
  });
}
