// The end of a game. If someone else starts the next, it shrinks to a line and stays until it is dismissed.

import { hasPartners, sideName } from "../../board/players.js";
import { resultWords } from "../../board/sentences.js";
import { goTo, onPress, post } from "../../shared/api.js";
import { all, byId, h, render, set } from "../../shared/dom.js";
import { amend, recall } from "../../shared/memory.js";
import { base } from "../../shared/page.js";
import { leadOf, scoreFor } from "../../shared/scores.js";
import { t } from "../../shared/words.js";
import { celebrate, pop } from "../motion.js";
import { send } from "../outbox.js";
import { companyOf, hasCompany, isHost, mySide } from "../seating.js";
import { showEveryonesCards } from "./looking_back.js";

/** @import { Dealt, LastGame } from "../types.js" */

const GAMES_KEPT = 50;

const panel = byId("game-over");
/** @type {Record<string, boolean>} By game. */
const dismissed = recall("results", {});
let shownGame = "";

function dismiss() {
  dismissed[shownGame] = true;
  amend("results", { [shownGame]: true }, GAMES_KEPT);
}

/** @param {object} [how] */
function rematch(how) {
  dismiss();
  send({ type: "rematch", ...how });
}

byId("rematch").onclick = () => rematch();
byId("swap-partners").onclick = () => rematch({ swap_partners: true });
byId("review-link").onclick = dismiss;
byId("highlights").onclick = dismiss;
onPress(byId("challenge"), async () => {
  const { url } = await post(`/api/games/${shownGame}/challenge`);
  await goTo(url.slice(url.lastIndexOf("/challenge/")));
});
byId("back-to-review").onclick = () => history.back();
byId("close-game-over").onclick = () => {
  dismiss();
  panel.hidden = true;
};

/** @param {Dealt} state */
export function drawGameOver(state) {
  const { table, last_game, score, winner } = state;
  const isOver = state.status === "finished";
  const isKept =
    last_game && last_game.id !== table.game_id && last_game.side !== null && !dismissed[last_game.id];
  if (!isOver && !isKept) return void set(panel, { hidden: true });
  const game = last_game ?? { id: table.game_id ?? "", score, winner, side: mySide(state) };
  const isNew = panel.hidden || shownGame !== game.id;
  shownGame = game.id;
  const home = byId(isOver ? "play-area" : "asides");
  if (panel.parentElement !== home) {
    if (panel.contains(document.activeElement)) byId("hand").focus({ preventScroll: true });
    home.append(panel);
  }
  const won = drawOutcome(state, game, isOver);
  set(panel, { hidden: false, "data-kept": !isOver, "data-team": won ? "us" : "them" });
  set(byId("review-link"), {
    href: `${base}/games/${game.id}`,
    hidden: !table.can.review || game.side === null,
  });
  const mayRematch = table.can.rematch && state.seat !== null;
  byId("rematch").hidden = !mayRematch;
  byId("swap-partners").hidden = !mayRematch || !hasCompany(state) || !hasPartners(companyOf(state));
  byId("challenge").hidden = !table.can.challenge || game.side === null;
  // A host who has switched off background reviews wants none made unasked.
  const isReviewed = table.can.review && game.side !== null && "unasked" in byId("highlights").dataset;
  byId("highlights").hidden = !isReviewed;
  byId("back-to-review").hidden = table.format !== "practice";
  byId("check-deals").hidden = !table.commitment || game.side === null;
  set(byId("final-cards"), {
    hidden: game.side === null,
    onclick: () => showEveryonesCards(state, state.hand.number),
  });
  all("[data-opens=table-dialog]", panel)[0].hidden = !table.can.rematch || !isHost(state);
  byId("game-over-more").hidden = !all("#game-over-more button").some((button) => !button.hidden);
  if (!isNew || !isOver) return;
  if (!document.querySelector("dialog[open]")) panel.focus({ preventScroll: true });
  if (isReviewed) highlight(game.id);
  pop(panel);
  if (won) celebrate(32);
}

/**
 * @param {Dealt} state
 * @param {LastGame} game
 * @param {boolean} isOver whether it is still the game on the table
 * @returns {boolean} whether this player won it
 */
function drawOutcome(state, game, isOver) {
  const company = { ...companyOf(state), us: game.side };
  const isOneHand = state.table.format === "practice";
  const sawIt = game.side !== null || state.seat === null;
  const last = isOver && sawIt ? state.results[state.results.length - 1] : null;
  const words = last && resultWords(company, last);
  const won = isOneHand
    ? Boolean(last && last.maker !== null && leadOf(last.points, game.side ?? 0) >= 0)
    : game.side !== null && game.side === game.winner;
  const title = sawIt ? verdict(company, game, isOver) : t("Between games");
  const points = scoreFor(game.score, game.side ?? 0).replaceAll("–", " – ");
  render(byId("game-over-title"), isOneHand ? words?.title : title);
  render(byId("final-score"), isOneHand ? words?.points : points).hidden = !sawIt;
  render(byId("final-hand"), words ? words.story : t("You play in the next game."));
  const { seats } = state.table;
  const tally = seats.flatMap(({ bot, wins }, seat) =>
    bot ? [] : [h("span", {}, h("bdi", {}, company.players[seat].name), " ", h("b", {}, wins))],
  );
  const isSeries = state.table.can.rematch && (hasCompany(state) || seats.some(({ wins = 0 }) => wins > 1));
  render(byId("wins"), h("span", {}, t("Wins at this table")), tally).hidden = !isSeries;
  return won;
}

/**
 * @param {import("../../board/types.js").Company} company
 * @param {LastGame} game
 * @param {boolean} isOver after a rematch, others may sit where the winners did
 */
function verdict(company, { side, winner }, isOver) {
  if (winner === null) return t("A draw");
  const inTeams = hasPartners(company);
  if (side === winner) return inTeams ? t("We win!") : t("You win!");
  if (!isOver || (inTeams && side !== null)) return t("They win");
  return t("{name} won", { name: sideName(company, winner) });
}

/** @param {string} game */
function highlight(game) {
  import("./highlights.js").then(
    ({ showHighlights }) => showHighlights(game),
    () =>
      render(byId("highlights"), t("The server cannot be reached. Check your connection, and try again.")),
  );
}
