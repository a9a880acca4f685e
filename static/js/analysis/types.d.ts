// What the analysis routes of docs/practice.md send.

import type { Position } from "../board/types.js";
import type { BotRequest } from "../shared/analysis_link.js";

export type Setting = Required<BotRequest>;

export interface SetUp {
  request: Setting;
  view: Position;
  moves: string[];
  kitty: { size: number; after: string[] };
  seats: Setting[];
  scores: number[];
}

export interface AtScore {
  score: number[];
  best: string;
  close: boolean;
}

export interface Option {
  action: string;
  chance: number;
  good: boolean;
  points: number;
  error: number;
  points_error: number;
  outcomes: Record<string, number>;
}

export interface Analysis {
  best: string;
  options: Option[];
  close: boolean;
  reason: string;
  rough: boolean;
  /** False if Why? is about a bot's move, or another seat's. */
  own?: boolean;
  /** The move that Why? is about. */
  action?: string;
}
