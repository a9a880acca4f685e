import { goTo, onPress, post } from "../shared/api.js";
import "../board/cards/element.js";
import { byId, formById } from "../shared/dom.js";
import { readForm } from "../shared/forms.js";
import { data } from "../shared/page.js";

onPress(byId("take-seat"), async () => {
  const table = await post(`/api/invites/${data.code}`, readForm(formById("join")));
  await goTo(`/tables/${table.id}`);
});
