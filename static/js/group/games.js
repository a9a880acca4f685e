// A group's past games, the latest first. More are fetched when asked for.

import { get, onPress } from "../shared/api.js";
import { byId, h, render } from "../shared/dom.js";
import { base } from "../shared/page.js";
import { scoreFor } from "../shared/scores.js";
import { dateAndTime, listOf, t } from "../shared/words.js";
import { memberName } from "./names.js";

/** @import { Group, GroupGame } from "./types.js" */

/**
 * @param {Group} group
 * @param {GroupGame[]} [later] those that are shown already
 */
export function drawGames(group, later = []) {
  const games = [...later, ...group.games];
  render(
    byId("games"),
    games.map((game) => row(group, game)),
  );
  byId("no-games").hidden = games.length > 0;
  byId("more-games").hidden = !group.more_games;
  onPress(byId("more-games"), async () =>
    drawGames(await get(`/api/groups/${group.id}?before=${games[games.length - 1].finished_at}`), games),
  );
}

/**
 * @param {Group} group
 * @param {GroupGame} game
 */
function row(group, { game_id, finished_at, numbers, names, sides, score, winner, yours }) {
  /** @param {boolean} isFirst the winners are named first */
  const team = (isFirst) =>
    listOf(
      numbers.flatMap((number, seat) =>
        number && (sides[seat] === (winner ?? 0)) === isFirst ? [memberName(group, number, names[seat])] : [],
      ),
    ) || t("Bots or guests");
  const parts = [
    h("strong", {}, scoreFor(score, winner ?? 0)),
    h(
      "span",
      {},
      h(winner === null ? "span" : "b", {}, team(true)),
      h("small", {}, t("against {names}", { names: team(false) }), " · ", dateAndTime(finished_at)),
    ),
  ];
  const review = h("span", { class: "go" }, t("Review"));
  return h(
    "li",
    { key: game_id },
    yours ? h("a", { href: `${base}/games/${game_id}` }, parts, review) : h("div", {}, parts),
  );
}
