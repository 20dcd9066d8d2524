// A way back in for an entrant who has lost their card or their device.

import { drawCard } from "../../../components/cards/card.js";
import { ask } from "../../../components/dialogs.js";
import { post } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";

/** @typedef {import("./view.js").View} View @typedef {import("api").Entrant} Entrant */

/** A pupil may not either, but only the server knows who is one. @param {View} view @param {Entrant} entrant */
export function mayHaveCard({ tournament: { organiser, co_organisers, status } }, { player, program, accepted }) {
  const organises = player === organiser || co_organisers.some((it) => it.player === player);
  return player !== null && !program && accepted && !organises && status !== "finished";
}

/** The page cannot know whether they have a password. @param {Entrant} entrant */
function cases({ has_card }) {
  const sameAccount = t(
    "If they have set no password, and used their account only for this tournament, the new card opens the same account, with any game in play. Their old card and their other devices are signed out at once.",
    "如果没有设置密码，且账号只用于本次比赛，新卡登录的仍是原账号，进行中的对局可以接着下；旧卡立即作废，其他设备立即退出。",
  );
  const withPassword = t(
    "If they have a password, they need no card: they can sign in anywhere.",
    "如果设置过密码，就不需要登录卡，在任何设备上都能登录。",
  );
  const newAccount = t(
    "the card opens a new account of the same name, which keeps their points and plays from the next round. A game of this round stays with the old account.",
    "新卡登录的是一个同名的新账号：积分保留，从下一轮起由它参赛；本轮的对局仍属于原账号。",
  );
  return has_card
    ? [
        sameAccount,
        t(
          `${withPassword} If they have forgotten it, or have played other games with the account, ${newAccount}`,
          `${withPassword}若忘了密码，或用该账号下过其他对局，${newAccount}`,
        ),
      ]
    : [
        t(`They came with an account of their own, so ${newAccount}`, `该选手用自己的账号报名，因此${newAccount}`),
        withPassword,
      ];
}

/** @param {View} view @param {Entrant} entrant */
export async function newCard(view, entrant) {
  const name = view.name(entrant.id);
  const caution = t(
    `Whoever holds it plays as ${name}, so be sure who is asking. It is noted in the log.`,
    `持卡人将以${name}的身份参赛，请先核实对方身份。此操作会写入日志。`,
  );
  const content = [...cases(entrant), caution].map((text) => h("p", {}, text));
  /** @type {import("api").NewEntryCard | undefined} */
  let card;
  await ask(
    t(`A new card for ${name}?`, `要给${name}补发登录卡吗？`),
    content,
    t("Make the card", "补发"),
    async () => {
      card = await post(`${view.path}/entrants/${entrant.id}/card`);
    },
  );
  if (!card) return;
  const effect = card.same_player
    ? t("It opens the same account. Every other device is signed out.", "此卡登录的仍是原账号，其他设备均已退出。")
    : t("It opens a new account, which plays from the next round.", "此卡登录的是新账号，从下一轮起参赛。");
  const printing = h(
    "a",
    { href: `#/tournament/${view.tournament.id}/cards?entrant=${entrant.id}` },
    t("Print this card", "打印这张卡"),
  );
  await ask(t(`The new card of ${name}`, `${name}的新登录卡`), [
    await drawCard(view.tournament.name, card),
    h("p", {}, effect, " ", printing),
  ]);
}
