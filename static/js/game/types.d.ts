// What the routes of docs/reviewing.md send.

import type { Position, Result } from "../board/types.js";

export interface Frame extends Position {
  score: number[];
}

export interface Move {
  seat: number;
  action: string;
  choice: boolean;
  comments: string[];
  covered: boolean;
  hinted: boolean;
  stood_in: boolean;
}

export interface HandReplay {
  dealer: number;
  up_card: string;
  cards: (string | null)[][];
  result: Pick<Result, "outcome" | "tricks" | "points"> | null;
  moves: Move[];
  frames: Frame[];
}

export interface Replay {
  seat: number;
  names: (string | null)[];
  sides: number[];
  /** By seat, for "Player 2". A bot has none. */
  numbers: (number | null)[];
  faces: (number | null)[];
  bots: boolean[];
  /** Of an upload: a match file has several. */
  games?: { names: (string | null)[]; score: number[] }[];
  started_at: number | null;
  title: string;
  description: string;
  date: string;
  rules: Record<string, string | number | boolean>;
  start_score: number[];
  score: number[];
  over: boolean;
  /** Null for a draw too. */
  winner: number | null;
  proof: { commitment: string; secret: string | null; verified: boolean } | null;
  hands: HandReplay[];
}

export type Verdict = "good" | "inaccuracy" | "mistake" | "blunder";

export interface Decision {
  hand: number;
  index: number;
  action: string;
  best: string;
  loss: number;
  /** In points. */
  cost: number;
  verdict: Verdict;
  reason: string | null;
  mattered: boolean;
}

export interface Review {
  decisions: Decision[];
  skipped: { hand: number; index: number; why: "covered" | "unknown_cards" | "redone" }[];
  graph: { hand: number; step: number; chance: number }[];
  highlights: Record<"best" | "costliest", { hand: number; index: number } | null>;
  margin: number;
  hinted: number;
  split: { start: number; deal: number; play: number; others: number };
  breakdown?: Record<"start" | "cards" | "hidden" | "you" | "partner" | "opponents", number>;
  accuracy: number | null;
  verdicts: Record<Verdict, number>;
}

export interface Upload {
  bytes: ArrayBuffer;
  /** Its place in a match file. */
  game: number;
}
