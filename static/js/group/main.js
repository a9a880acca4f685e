// A group's page: its table, and what the members have made of their games.

import { personName } from "../board/players.js";
import { get, goTo, onPress, post } from "../shared/api.js";
import { openDialog } from "../shared/dialogs.js";
import { byId, h, icon, render, set } from "../shared/dom.js";
import { drawCode } from "../shared/invitation.js";
import { showLink } from "../shared/link_field.js";
import { data } from "../shared/page.js";
import { Connection } from "../shared/socket.js";
import { toast } from "../shared/toast.js";
import { listOf, t } from "../shared/words.js";
import { drawGames } from "./games.js";
import { drawMembers } from "./members.js";
import { drawResults } from "./results.js";

/** @import { Group, GroupTable } from "./types.js" */

const path = `/api/groups/${data.id}`;
const yearField = /** @type {HTMLSelectElement} */ (byId("year"));
let [version, asked] = ["", 0];

/** @param {Group} group */
function draw(group) {
  render(byId("title"), group.title);
  render(byId("kind"), group.kind);
  const call = set(byId("call"), { hidden: !group.call_url, href: group.call_url });
  if (group.call_url) {
    render(
      call,
      icon("chat"),
      h("span", {}, t("Join the call"), h("small", {}, new URL(group.call_url).host)),
    );
  }
  showLink("invite-link", group.invite_url);
  drawCode("invite", group.invite_url);
  drawTable(group.table);
  drawResults(group);
  drawGames(group);
  drawMembers(group, refresh);
}

/** @param {GroupTable | null} table */
function drawTable(table) {
  const names = table?.present.map((each) => personName({ ...each, namesake: false })) ?? [];
  render(
    byId("present"),
    names.length ? t("At the table now: {names}", { names: listOf(names) }) : t("Nobody is at the table."),
  );
  render(byId("to-table"), table ? t("Join the table") : t("Open the table"));
}

async function refresh() {
  const turn = ++asked;
  const group = await get(path + (yearField.value && `?year=${yearField.value}`)).catch(({ message }) =>
    toast(message),
  );
  if (group && turn === asked) draw(group);
}

draw(/** @type {Group} */ (data));
yearField.onchange = refresh;
onPress(byId("to-table"), async () => goTo(`/tables/${(await post(`${path}/table`)).id}`));

new Connection(path, {
  message(message) {
    if (message.type !== "group") return;
    drawTable(message.table);
    if (message.version !== version) refresh();
    version = message.version;
  },
  offline() {},
  // The page that comes instead says why.
  gone: () => location.reload(),
});

if (location.hash === "#invite") {
  history.replaceState(null, "", location.pathname);
  openDialog("invite-dialog");
}
