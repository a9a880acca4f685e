// The end of a game. If someone else starts the next, it shrinks to a line and stays until it is dismissed.

import { faceArt, sideName, sidesOf, teamOf } from "../../board/players.js";
import { resultWords } from "../../board/sentences.js";
import { all, byId, fill, h, keepFocus, redraw, set } from "../../shared/dom.js";
import { amend, recall } from "../../shared/memory.js";
import { base } from "../../shared/page.js";
import { t } from "../../shared/words.js";
import { celebrate, pop } from "../motion.js";
import { send } from "../outbox.js";
import { companyOf, hasCompany, isHost, mySide } from "../seating.js";
import { board } from "../stage.js";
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
byId("back-to-review").onclick = () => history.back();
byId("close-game-over").onclick = () => {
  dismiss();
  hide();
};

function hide() {
  keepFocus(panel, board.parts.hand, () => set(panel, { hidden: true }));
}

/** @param {Dealt} state */
export function drawGameOver(state) {
  const { table, last_game, score, winner } = state;
  const isOver = state.status === "finished";
  const isKept =
    last_game && last_game.id !== table.game_id && last_game.side !== null && !dismissed[last_game.id];
  if (!isOver && !isKept) return panel.hidden || hide();
  const game = last_game ?? { id: table.game_id ?? "", score, winner, side: mySide(state) };
  const isNew = panel.hidden || shownGame !== game.id;
  shownGame = game.id;
  const home = isOver ? board.root : byId("asides");
  if (panel.parentElement !== home) keepFocus(panel, board.parts.hand, () => home.append(panel));
  const won = drawOutcome(state, game, isOver);
  set(panel, { hidden: false, "data-kept": !isOver, "data-team": won ? "us" : "them" });
  set(byId("review-link"), {
    href: `${base}/games/${game.id}`,
    hidden: !table.can.review || game.side === null,
  });
  byId("rematch").hidden = !table.can.rematch;
  byId("swap-partners").hidden = !table.can.rematch || !hasCompany(state);
  byId("back-to-review").hidden = table.format !== "practice";
  byId("check-deals").hidden = !table.commitment || game.side === null;
  set(byId("final-cards"), {
    hidden: game.side === null,
    onclick: () => showEveryonesCards(state, state.hand.number),
  });
  all("[data-opens=table-dialog]", panel)[0].hidden = !table.can.rematch || !isHost(state);
  if (!isNew || !isOver) return;
  if (!document.querySelector("dialog[open]")) panel.focus({ preventScroll: true });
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
  const last = isOver && game.side !== null ? state.results[state.results.length - 1] : null;
  const words = last && resultWords(company, last);
  const won = isOneHand
    ? Boolean(last?.points[mySide(state)])
    : game.side !== null && game.side === game.winner;
  const title = game.side === null ? t("Between games") : won ? t("We win!") : t("They win");
  const points = sidesOf(company).map((side) => game.score[side]);
  fill(byId("game-over-title"), isOneHand ? words?.title : title);
  fill(byId("final-score"), isOneHand ? words?.points : points.join(" – ")).hidden = game.side === null;
  fill(byId("final-hand"), words ? words.story : t("You play in the next game."));
  const { seats, sides } = state.table;
  redraw(byId("final-sides"), [seats, game, isOneHand], () =>
    sidesOf(company).map((side) =>
      h(
        "div",
        { "data-team": teamOf(company, side), "data-won": game.side !== null && side === game.winner },
        ...company.players.map(
          ({ face }, seat) => sides[seat] === side && h("span", { class: "avatar" }, faceArt(face)),
        ),
        h("bdi", {}, sideName(company, side)),
      ),
    ),
  );
  const tally = seats.flatMap(({ bot, wins }, seat) =>
    bot ? [] : [h("span", {}, h("bdi", {}, company.players[seat].name), " ", h("b", {}, wins))],
  );
  fill(byId("wins"), h("span", {}, t("Wins at this table")), ...tally).hidden = !state.table.can.rematch;
  return won;
}
