// A challenge: the invitation, and then the result.

import { LEVELS, personFace } from "../board/players.js";
import { goTo, onPress, post } from "../shared/api.js";
import { byId, formById, h, render } from "../shared/dom.js";
import { readForm } from "../shared/forms.js";
import { showLink } from "../shared/link_field.js";
import { loadAndDraw } from "../shared/loading.js";
import { data } from "../shared/page.js";
import { portrait } from "../shared/ranking.js";
import { leadOf, scoreFor, signed } from "../shared/scores.js";
import { t, tParts } from "../shared/words.js";
import { drawComparison, namesOf } from "./comparison.js";

/** @import { Challenge } from "./types.js" */

const api = `/api/challenges/${data.code}`;

showLink("challenge-link", data.url);

onPress(byId("play"), async () => {
  const table = await post(api, byId("ask-name").hidden ? {} : readForm(formById("accept")));
  await goTo(`/tables/${table.id}`);
});

loadAndDraw(api + location.search, (/** @type {Challenge} */ challenge) => {
  const { own, you, comparison, tries } = challenge;
  byId("challenge").hidden = false;
  byId("accept").hidden = own || Boolean(comparison);
  byId("ask-name").hidden = Boolean(you);
  render(byId("play"), you ? t("Resume") : t("Accept the challenge"));
  byId("send").hidden = !own;
  byId("tries").hidden = tries.length < (comparison ? 2 : 1);
  render(
    byId("tries-list"),
    tries.map((each) => tryRow(each, own)),
  );
  drawBanner(challenge);
  drawComparison(challenge);
});

/** @param {Challenge} challenge */
function drawBanner(challenge) {
  const { own, face, score, side, level, comparison } = challenge;
  render(byId("challenger"), !comparison && portrait(personFace({ face })));
  /** @type {Record<string, import("../shared/dom.js").Child>} */
  const facts = { score: h("b", {}, scoreFor(score, side)), level: LEVELS[level] };
  const toBeat = tParts("The score to beat: {score}, against {level} bots.", facts);
  render(byId("to-beat"), !comparison && toBeat);
  render(byId("unranked"), challenge.seen && t("You have seen these deals, so your try is not ranked."));
  if (own) render(byId("heading"), t("Your challenge"));
  if (!comparison) return;
  const names = namesOf(challenge, comparison);
  const [theirs, yours] = own ? [1, 0] : [0, 1];
  const lead = leadOf(comparison.scores[yours], side) - leadOf(comparison.scores[theirs], side);
  const verdicts = [
    t("{name} did better with these cards", { name: names[theirs] }),
    t("You did equally well"),
    t("You did better with these cards"),
  ];
  render(byId("heading"), verdicts[Math.sign(lead) + 1]);
  const tiles = names.map((name, each) =>
    h("li", {}, h("b", {}, scoreFor(comparison.scores[each], side)), h("bdi", {}, name)),
  );
  render(byId("tiles"), tiles);
}

/**
 * Only the challenger can open another's game.
 * @param {Challenge["tries"][number]} attempt
 * @param {boolean} own
 */
function tryRow({ game_id, name, margin, you }, own) {
  const row = h(
    own ? "a" : "div",
    { href: own && `?game=${game_id}` },
    h("strong", {}, signed(margin)),
    h("bdi", {}, you ? t("You") : (name ?? t("A guest"))),
    own && h("span", { class: "go" }, t("Compare")),
  );
  return h("li", {}, row);
}
