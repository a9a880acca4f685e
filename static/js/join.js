import { goTo, onPress, post } from "./api.js";
import "./cards/element.js";
import { byId, formById } from "./dom.js";
import { readForm } from "./forms.js";
import { data } from "./page.js";

onPress(byId("take-seat"), async () => {
  const table = await post(`/api/invites/${data.code}`, readForm(formById("join")));
  await goTo(`/tables/${table.id}`);
});
