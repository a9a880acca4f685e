// What `GET /api/challenges/{code}` sends. In each pair the challenger comes first.

import type { Position, Result } from "../board/types.js";

export interface ComparedHand {
  number: number;
  results: (Result | null)[];
  parted: { index: number; actions: string[]; position: Position } | null;
}

export interface Comparison {
  names: (string | null)[];
  /** Only the asker's own has an id. */
  games: (string | null)[];
  scores: number[][];
  hands: ComparedHand[];
}

export interface Challenge {
  name: string | null;
  face: number | null;
  level: "casual" | "club" | "expert";
  own: boolean;
  /** The asker was shown these deals before their try. */
  seen: boolean;
  seat: number;
  sides: number[];
  side: number;
  score: number[];
  you: { table_id: string; game_id: string; finished: boolean } | null;
  tries: { game_id: string; name: string | null; margin: number; you: boolean }[];
  comparison: Comparison | null;
}
