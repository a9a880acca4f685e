// What the routes of docs/reviewing.md send.

import type { Hand, Result } from "../table/types.js";

type FromTable = "turn" | "up_card_fate" | "trump" | "rank_order" | "maker" | "alone" | "lone_defender";

export interface Frame extends Pick<Hand, FromTable | "sitting_out" | "trick" | "winning" | "tricks_won"> {
  score: number[];
  held: (string | null)[][];
}

export interface Move {
  seat: number;
  action: string;
  choice: boolean;
  comments: string[];
  covered: boolean;
  hinted: boolean;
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
  started_at: number | null;
  title: string;
  description: string;
  date: string;
  score: number[];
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
  verdict: Verdict;
  reason: string | null;
  mattered: boolean;
}

export interface Review {
  decisions: Decision[];
  skipped: { hand: number; index: number; why: "covered" | "unknown_cards" }[];
  graph: { hand: number; step: number; chance: number }[];
  split: { deal: number; play: number; others: number };
  accuracy: number | null;
  verdicts: Record<Verdict, number>;
}

/** Who is looking at a hand: `seat` sets the team colours, and `seenBy` hides the other seats' cards. */
export interface Onlooker {
  seat: number;
  seenBy: number | null;
  names: string[];
}

export interface Statistics {
  won: boolean;
  score: number[];
  calls: number;
  made: number;
  euchred: number;
  marches: number;
  loners: number;
  lone_marches: number;
  euchres: number;
}

export interface PastGame {
  id: string;
  seat: number;
  started_at: number;
  company: { seat: number; name: string | null }[];
  statistics: Statistics | null;
  accuracy: number | null;
  shared: boolean;
}

export interface Question {
  prompt: string;
  hand: HandReplay;
  answers: Record<string, { right: boolean; legal: boolean; text: string; hand: HandReplay | null }>;
}
