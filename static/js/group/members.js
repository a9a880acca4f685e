// A group's members, and what each of them and the keeper can change.

import { goTo, onPress, send } from "../shared/api.js";
import { closeDialogs, openDialog } from "../shared/dialogs.js";
import { all, byId, formById, h, render } from "../shared/dom.js";
import { fillForm, readForm } from "../shared/forms.js";
import { t } from "../shared/words.js";
import { readAbout, showAbout } from "./about.js";
import { memberName } from "./names.js";

/** @import { Group, Member } from "./types.js" */
/** @typedef {(change: object) => Promise<unknown>} Change */

/**
 * @param {Group} group
 * @param {() => Promise<void>} refresh
 */
export function drawMembers(group, refresh) {
  const path = `/api/groups/${group.id}/changes`;
  /** @param {object} body */
  async function change(body) {
    await send("POST", path, body);
    await refresh();
    closeDialogs();
  }
  for (const control of all("[data-for-keeper]")) control.hidden = group.me !== group.keeper;
  render(
    byId("members"),
    group.members.map((member) => row(group, member, change)),
  );
  if (!byId("about-dialog").hasAttribute("open")) showAbout(group);
  onPress(
    byId("save-about"),
    () => formById("about").reportValidity() && change({ type: "describe", ...readAbout() }),
  );
  onPress(byId("save-name"), () => change({ type: "rename", ...readForm(formById("own-name")) }));
  byId("renew").onclick = () =>
    confirmFirst(
      t("The link and code that you have already sent will stop working."),
      t("Make a new link"),
      () => change({ type: "renew_link" }).then(() => openDialog("invite-dialog")),
    );
  byId("leave").onclick = () =>
    confirmFirst(t("Your record is kept, and comes back if you join again."), t("Leave the group"), () =>
      send("POST", path, { type: "leave" }).then(() => goTo("/")),
    );
}

/**
 * @param {string} text
 * @param {string} label
 * @param {() => unknown} work
 */
function confirmFirst(text, label, work) {
  render(byId("confirm-text"), text);
  onPress(render(byId("confirm"), label), work);
  openDialog("confirm-dialog");
}

/**
 * @param {Group} group
 * @param {Member} member
 * @param {Change} change
 */
function row(group, { number, name }, change) {
  const isMe = number === group.me;
  const onclick = () => {
    if (isMe) fillForm(formById("own-name"), { name });
    else render(byId("member-actions"), actions(group, number, change));
    openDialog(isMe ? "name-dialog" : "member-dialog");
  };
  return h(
    "li",
    { key: number },
    h(
      "span",
      {},
      h("bdi", {}, memberName(group, number)),
      number === group.keeper && h("small", {}, t("Keeper")),
    ),
    (isMe || group.me === group.keeper) && h("button", { class: "button quiet", onclick }, t("Change")),
  );
}

/**
 * @param {Group} group
 * @param {number} number
 * @param {Change} change
 */
function actions(group, number, change) {
  const name = memberName(group, number);
  /** @type {(label: string, text: string, body: object) => () => void} */
  const asking = (label, text, body) => () => confirmFirst(text, label, () => change({ number, ...body }));
  const join = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    const kept = Number(target.value);
    const text = t(
      "The games of {name} become those of {kept}, and both browsers are {kept} here. This cannot be undone.",
      {
        name,
        kept: memberName(group, kept),
      },
    );
    asking(t("They are the same person"), text, { type: "same_person", kept })();
  };
  const others = group.members
    .filter((each) => each.number !== number)
    .map((each) => h("option", { value: each.number }, memberName(group, each.number)));
  const [handOn, remove] = [t("Make them the keeper"), t("Remove from the group")];
  return [
    h("p", { class: "lead" }, h("bdi", {}, name)),
    h(
      "label",
      { class: "switch" },
      t("Is the same person as"),
      h(
        "select",
        { onchange: join },
        h("option", { value: "", selected: true, disabled: true }, "…"),
        others,
      ),
    ),
    h(
      "button",
      {
        class: "button",
        onclick: asking(handOn, t("{name} keeps the group from now on, and you are a member.", { name }), {
          type: "keeper",
        }),
      },
      handOn,
    ),
    h(
      "button",
      {
        class: "button danger",
        onclick: asking(
          remove,
          t(
            "{name} can no longer see the group. To keep them from joining on another browser, make a new link too.",
            { name },
          ),
          { type: "remove" },
        ),
      },
      remove,
    ),
  ];
}
