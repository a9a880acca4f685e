// What the puzzle routes of docs/practice.md send.

import type { Position } from "../board/types.js";
import type { BotRequest } from "../shared/analysis_link.js";

export interface Answer {
  action: string;
  solved: boolean;
  best: string;
  reason: string | null;
  costs: Record<string, number>;
  first: { action: string; change: number } | null;
  from: { game: string; hand: number; index: number } | null;
}

export interface Puzzle {
  id: string;
  position: BotRequest;
  legal: string[];
  view: Position;
  own: boolean;
  rating: number;
  answer?: Answer;
}
