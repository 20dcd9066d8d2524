// One player, for an administrator: renaming, banning, approving, and rescuing their classes.

import { action, ask } from "../../components/dialogs.js";
import { get, patch, put, remove } from "../../core/api.js";
import { field, h, redraw } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { adminFrame, when } from "./frame.js";
import { marks, signedUp } from "./players.js";
import { rescue } from "./rescue.js";

/** @typedef {import("api").FoundPlayer} Player */

/** @param {Player} player */
const pathOf = ({ id }) => `admin/players/${id}`;

/** @param {Player} player */
function rename(player) {
  const name = h("input", { required: true, maxlength: 100, value: player.name, readonly: player.pupil });
  const effect = player.pupil
    ? t(
        "A pupil keeps their alias. It replaces any name that they gave to a seat.",
        "学生的昵称不变，并会替换他们给座位起的名字。",
      )
    : t("It replaces their name in every game and tournament too.", "所有对局和比赛中的名字也会一并替换。");
  const save = () => patch(pathOf(player), { name: name.value });
  return ask(
    t(`Rename ${player.name}?`, `要给${player.name}改名吗？`),
    field(t("New name", "新名字"), name, effect),
    t("Rename", "改名"),
    save,
  );
}

/** @param {Player} player */
function ban(player) {
  const reason = h("input", { maxlength: 1000, autocomplete: "off" });
  const effect = t(
    "They and their programs are shut out at once. They resign their games and withdraw from their tournaments, which lifting the ban does not undo.",
    "此人及其程序会立即无法使用。进行中的对局按认输处理，比赛按退赛处理，解除封禁后也不会恢复。",
  );
  const content = [h("p", {}, effect), field(t("Reason, which they are shown", "理由（对方可以看到）"), reason)];
  const save = () => put(`${pathOf(player)}/ban`, { reason: reason.value.trim() || null });
  return ask(t(`Ban ${player.name}?`, `要封禁${player.name}吗？`), content, t("Ban", "封禁"), save);
}

/** @param {import("api").TaughtClass[]} classes */
function classesPanel(classes) {
  const lines = classes.map((group) =>
    h(
      "li",
      { class: "row spread" },
      h("div", {}, h("bdi", {}, group.name), h("p", { class: "soft small" }, when(group.created_at))),
      h(
        "button",
        { class: "button small", key: group.id, onclick: action(() => rescue(group)) },
        t("Rescue", "找回班级"),
      ),
    ),
  );
  const heading = h("h2", {}, t("Classes that they teach", "任教的班级"));
  return lines.length > 0 && h("section", { class: "panel stack" }, heading, h("ul", { class: "stack" }, lines));
}

/** @param {import("../../routes.js").Page} page */
export default async function playerPage({ root, params: [id], signal }) {
  /** @type {import("api").Server} */
  const { restricted_roles: restricted = [] } = await get("server", {}, signal);
  const body = h("div", { class: "stack" });

  /** @type {(key: string, label: string, work: () => Promise<unknown>) => HTMLElement} */
  const button = (key, label, work) =>
    h("button", { class: "button", key, onclick: action(() => work().then(refresh)) }, label);

  /** @param {import("api").PlayerFile} file @param {import("api").ServerRole} role */
  function approval({ player, roles }, role) {
    const path = `${pathOf(player)}/roles/${role}`;
    const checked = roles.includes(role);
    const onchange = action(() => (checked ? remove(path) : put(path, {})).finally(refresh));
    const label = role === "teacher" ? t("May teach", "可以担任老师") : t("May organise tournaments", "可以主办比赛");
    return h("label", { class: "check" }, h("input", { type: "checkbox", key: role, checked, onchange }), label);
  }

  async function refresh() {
    /** @type {import("api").PlayerFile} */
    const file = await get(`admin/players/${id}`, {}, signal);
    const { player } = file;
    const isAdministrator = file.roles.includes("administrator");
    const banning = file.ban
      ? button("ban", t("Lift the ban", "解除封禁"), () => remove(`${pathOf(player)}/ban`))
      : !isAdministrator && button("ban", t("Ban", "封禁"), () => ban(player));
    redraw(
      body,
      h(
        "section",
        { class: "panel stack" },
        h("h2", {}, h("bdi", {}, player.name)),
        h(
          "p",
          { class: "row" },
          marks(player),
          isAdministrator && h("span", { class: "badge" }, t("Administrator", "管理员")),
        ),
        signedUp(player),
        player.owner && h("a", { href: `#/admin/player/${player.owner}` }, t("Its owner", "程序的主人")),
        file.ban?.reason && h("p", {}, t("The reason given: ", "封禁理由："), h("bdi", {}, file.ban.reason)),
        !player.pupil && !player.owner && restricted.map((role) => approval(file, role)),
        h(
          "div",
          { class: "row" },
          button("rename", t("Rename", "改名"), () => rename(player)),
          banning,
        ),
      ),
      classesPanel(file.classes),
    );
  }

  await refresh();
  adminFrame(root, "/admin/players", body);
}
