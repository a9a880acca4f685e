/** A game of `GET /api/me/games`. */
export interface PastGame {
  id: string;
  seat: number;
  started_at: number;
  company: { seat: number; name: string | null }[];
  numbers: (number | null)[];
  /** The seats of those who have since deleted their data. */
  departed: number[];
  table_id: string;
  format: string;
  rules: Record<string, unknown>;
  /** The rules in a few words of the reader's language; empty for the standard game. */
  kind: string;
  undone: boolean;
  /** Whether the player can still open that table. */
  seated: boolean;
  reviewed: boolean;
  /** Null until the game is over. docs/coach.md lists the other fields. */
  statistics: { won: boolean; score: number[] } | null;
  accuracy: number | null;
  shared: boolean;
}
