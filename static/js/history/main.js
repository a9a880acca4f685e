// The history page.

import "../board/cards/element.js";
import { data } from "../shared/page.js";
import { drawCharts } from "./charts.js";
import { listGames } from "./games.js";

if (data.runs.length) drawCharts(data.runs);
if (data.games.length) listGames(data.games, data.page);
