// The tables that the visitor can go back to or leave for good, and those open to anyone.

import { goTo, onPress, post, request } from "../shared/api.js";
import { closeDialogs, openDialog } from "../shared/dialogs.js";
import { all, byId, render } from "../shared/dom.js";
import { dateAndTime } from "../shared/words.js";

for (const time of all("time[data-at]")) render(time, dateAndTime(Number(time.dataset.at)));

for (const row of all("[data-table]")) {
  all("button", row)[0].onclick = () => {
    render(
      byId("remove-which"),
      ...[...all("a", row)[0].children]
        .slice(0, 2)
        .map((part) => /** @type {Element} */ (part.cloneNode(true))),
    );
    onPress(byId("remove"), () => remove(row));
    openDialog("remove-dialog");
  };
}

for (const button of all("[data-open-table]")) {
  onPress(button, async () =>
    goTo(`/tables/${(await post(`/api/open-tables/${button.dataset.openTable}`)).id}`),
  );
}

/** @param {HTMLElement} row */
async function remove(row) {
  await request(`/api/tables/${row.dataset.table}/seat`, { method: "DELETE" });
  closeDialogs();
  for (const link of [row, ...all(`#resume[href$="${row.dataset.table}"]`)]) link.remove();
  const [next] = all("[data-table] a");
  byId("unfinished").hidden = !next;
  (next ?? byId("play-now")).focus();
}
