// How the viewer wins, in a line.

import { t } from "../../core/i18n.js";

/** @param {import("./context.js").Context} context */
function goalOfRole({ view, words, near }) {
  const seat = view.seats.find(({ role }) => role === "lord")?.seat;
  const lord = seat === undefined ? words.say("name.lord") : words.seat(seat);
  const goals = {
    lord: t("You are the Lord: defeat every Rebel and Renegade", "你是主公：消灭所有反贼和内奸"),
    loyalist: t(`You are a Loyalist: protect ${lord}`, `你是忠臣：保护${lord}`),
    rebel: t(`You are a Rebel: bring down ${lord}`, `你是反贼：击败${lord}`),
    renegade: t(`You are a Renegade: defeat everybody, ${lord} last`, `你是内奸：消灭所有人，最后击败${lord}`),
  };
  const { role } = view.seats[near];
  return role ? goals[role] : undefined;
}

/** Undefined for somebody with no seat. @param {import("./context.js").Context} context */
export function goalOf(context) {
  const { view, words, me } = context;
  if (me === undefined) return undefined;
  const foes = view.seats.filter(
    ({ seat, team }) => seat !== me && (team === undefined || team !== view.seats[me].team),
  );
  const [foe, second] = foes.map(({ seat }) => words.seat(seat));
  const leader = words.seat(foes.find((it) => it.is_leader)?.seat ?? me);
  return {
    simple: t(`Goal: bring ${foe} down to 0 HP`, `目标：把${foe}的体力打到 0`),
    identity: goalOfRole(context),
    "2v2": t(`Goal: defeat ${foe} and ${second}`, `目标：击败${foe}和${second}`),
    "3v3": t(`Goal: defeat their Leader, ${leader}`, `目标：击败对方主帅${leader}`),
    "1v1": t("Goal: defeat three of their generals", "目标：击败对方三名武将"),
  }[view.mode];
}
