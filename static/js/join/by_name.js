// The invitation to an event or a group.

import "../board/cards/element.js";
import { goTo, onPress, post } from "../shared/api.js";
import { all, formById, set } from "../shared/dom.js";
import { readForm } from "../shared/forms.js";
import { data } from "../shared/page.js";

const form = formById("join");

// In a room of people, "Player 17" helps nobody to find their partner.
for (const name of all("[name=name]")) set(name, { required: true });

for (const button of all("#take-seat")) {
  onPress(button, async () => {
    if (!form.reportValidity()) return;
    const { event, group } = await post(`/api/invites/${data.code}`, readForm(form));
    await goTo(event ? `/events/${event}` : `/groups/${group}`);
  });
}
