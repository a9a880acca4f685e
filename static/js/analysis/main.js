// The analysis board. All that it shows follows from one position, which its address holds.

import "../board/bid/family.js";
import { Board } from "../board/board.js";
import { personName } from "../board/players.js";
import { turnLine } from "../board/sentences.js";
import { analysisUrl, requestIn } from "../shared/analysis_link.js";
import { goTo, onPress, post } from "../shared/api.js";
import { all, byId, formById, h, render, set } from "../shared/dom.js";
import { showLink } from "../shared/link_field.js";
import { optionsTable, roughNote } from "../shared/options_table.js";
import { choiceLabel, sceneOf, seatNames } from "../shared/positions.js";
import { signed } from "../shared/scores.js";
import { story } from "../shared/story.js";
import { t, tParts } from "../shared/words.js";
import { dealOf, drawForm, placeName, placeOf, seatsIn, startForm } from "./form.js";
import { drawScores } from "./scores.js";

/** @import { Analysis, Setting, SetUp } from "./types.js" */

const ASK_AGAIN_MS = 4000;
const board = new Board(byId("board"), { onChoose: make, spellBids: true });
/** @type {Map<string, Analysis>} By address. */
const known = new Map();
let setting = requestIn(new URLSearchParams());
/** The position on the board, which lags behind `setting` while the server is asked. */
let shown = setting;
/** @type {string[]} The moves after which the seat takes cards that the position must name. */
let takesKitty = [];

/** What the form still lacks, in words. */
function lack() {
  const { isBid, handSize } = dealOf(setting);
  const hasHand = setting.hand.length >= handSize || setting.up_card === "Bn";
  if (isBid) return hasHand ? "" : t("A position needs your {count} cards.", { count: handSize });
  return hasHand && setting.up_card ? "" : t("A position needs your five cards and the up-card.");
}

/** @param {Setting} asked */
const send = ({ score, up_card, ...asked }) => ({
  ...asked,
  ...(score.length && { score }),
  ...(up_card && { up_card }),
});

/** @param {string} action */
async function make(action) {
  const needsKitty = takesKitty.includes(action);
  await change({ ...shown, history: [...shown.history, action] });
  if (!needsKitty) return;
  showParts(false, t("Type the cards that you take from the kitty."));
  all("#kitty-field input")[0].focus();
}

/** @param {Setting} next */
async function change(next) {
  setting = next;
  history.replaceState(null, "", analysisUrl(next));
  showLink("position-link", location.href);
  drawForm(next);
  if (lack()) return showParts(false);
  try {
    /** @type {SetUp} */
    const setUp = await post("/api/analysis/position", send(next));
    if (setting !== next) return;
    // A dealer who calls blind has seen no cards yet.
    shown = { ...next, ...setUp.request, hand: setUp.request.hand.length ? setUp.request.hand : next.hand };
    takesKitty = setUp.kitty.after;
    await draw(setUp, () => setting === next);
  } catch (error) {
    if (setting === next) showParts(false, withSeatsNamed(/** @type {Error} */ (error).message));
  }
}

/** The server counts the players, and this page names them. @param {string} message */
function withSeatsNamed(message) {
  return seatNames(seatsIn(setting), setting.seat).reduce(
    (text, name, seat) =>
      text.replaceAll(personName({ number: seat + 1 }), seat === setting.seat ? t("Your seat") : name),
    message,
  );
}

/** @param {boolean} hasPosition */
function showParts(hasPosition, fault = "") {
  for (const id of ["board", "answer", "by-seat", "by-score", "story", "sharing"])
    byId(id).hidden = !hasPosition;
  set(render(byId("fault"), fault), { hidden: !fault });
  set(byId("analysis"), { "data-empty": !hasPosition });
  if (!hasPosition) set(byId("setup"), { open: true });
  if (fault) byId("fault").scrollIntoView({ block: "nearest" });
}

/** @param {Setting} asked */
async function analysisOf(asked) {
  /** @type {Analysis} */
  const found = known.get(analysisUrl(asked)) ?? (await post("/api/analysis", asked));
  if (!found.rough) known.set(analysisUrl(asked), found);
  return found;
}

/**
 * @param {SetUp} setUp
 * @param {() => boolean} isCurrent
 */
async function draw(setUp, isCurrent) {
  const { request, view, moves, seats } = setUp;
  const isMine = view.turn === request.seat;
  const scene = { ...sceneOf(view, request), moves: isMine ? moves : [] };
  showParts(true);
  board.show({ ...scene, status: isMine ? t("Make a move to go on") : turnLine(scene) });
  set(render(byId("story"), story(scene)), { hidden: !view.history.length });
  set(byId("take-back"), { "aria-disabled": !view.history.length && "true" });
  byId("play-on").hidden = view.turn === null;
  byId("by-seat").hidden = view.trump !== null || !seats.length;
  byId("by-score").hidden = !isMine || !setUp.scores.length;
  drawScores(setUp, isCurrent, (score) => change({ ...shown, score }).then(() => byId("answer").focus()));
  const buttons = moves.map((move) =>
    h(
      "button",
      { key: move, class: "button", "data-move": move, onclick: () => make(move) },
      choiceLabel(move, view.turn === view.dealer),
    ),
  );
  const question =
    view.turn === null
      ? t("This hand is over.")
      : t("What did {name} do?", { name: scene.players[view.turn].name });
  render(byId("verdict"), h("h2", {}, isMine ? t("Thinking…") : question));
  render(byId("choices"), !isMine && h("div", { key: view.history.length, class: "row" }, buttons));
  /** @type {Analysis[]} */
  const answers = [];
  const others = byId("by-seat").hidden ? [] : seats;
  const drawSeats = () =>
    render(
      byId("seats"),
      others.map((there, index) => seatTile(there, answers[index])),
    );
  drawSeats();
  render(
    byId("seats-note"),
    view.up_card_fate === "turned_down"
      ? t("In the second round, after passes.")
      : t("In the first round, after passes."),
  );

  // Rough answers are shown, and asked for again until the search gives them.
  for (let isRough = true; isRough && isCurrent(); ) {
    const found = isMine && (await analysisOf(request));
    if (!isCurrent()) return;
    if (found) {
      board.show({ ...scene, status: t("Make a move to go on"), ringed: [found.best] });
      drawAnswer(found, request);
    }
    isRough = found ? found.rough : false;
    for (const [index, there] of others.entries()) {
      answers[index] = await analysisOf(there);
      if (!isCurrent()) return;
      drawSeats();
      isRough ||= answers[index].rough;
    }
    if (isRough) await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  }
}

/**
 * @param {Analysis} found
 * @param {Setting} request
 */
function drawAnswer(found, { seat, dealer, rules }) {
  const best = choiceLabel(found.best, seat === dealer);
  render(
    byId("verdict"),
    h(
      "h2",
      {},
      ...(found.close ? tParts("A close call: {best}", { best }) : tParts("Best: {best}", { best })),
    ),
    h("p", {}, found.reason),
    roughNote(found),
  );
  render(byId("choices"), optionsTable(found, { isDealer: seat === dealer, inPoints: Boolean(rules.hands) }));
}

/**
 * @param {Setting} there
 * @param {Analysis} [found]
 */
function seatTile(there, found) {
  const attributes = {
    class: "button",
    "aria-current": placeOf(there) === placeOf(shown) && "true",
    "data-bids": found && found.best !== "pass",
    onclick: () => change({ ...setting, ...there, kitty: [] }).then(() => byId("answer").focus()),
  };
  const verdict = found && [
    choiceLabel(found.best, there.seat === there.dealer),
    h("small", {}, found.rough && "≈", signed(found.options[0].points, 2)),
  ];
  return h("button", attributes, h("small", {}, placeName(there)), verdict ?? "…");
}

startForm(() => setting, change);
set(byId("show"), { disabled: false });
formById("position").onsubmit = async (event) => {
  event.preventDefault();
  if (lack()) return showParts(false, lack());
  set(byId("setup"), { open: false });
  await change({ ...setting });
  if (!byId("answer").hidden) byId("answer").focus();
};
byId("take-back").onclick = () => {
  const history = setting.history.slice(0, -1);
  const hasTaken = dealOf(setting).isBid
    ? /^(give|discard|play)/.test(shown.history[history.length])
    : history.some((move) => move.startsWith("swap "));
  change({ ...setting, history, kitty: hasTaken ? setting.kitty : [] });
};
onPress(byId("play-on"), async () => goTo(`/tables/${(await post("/api/analysis/table", send(shown))).id}`));

try {
  setting = requestIn(new URLSearchParams(location.search));
  set(byId("setup"), { open: Boolean(lack()) });
  change(setting);
} catch {
  change(setting);
  showParts(false, t("The rules in this address cannot be read."));
}
