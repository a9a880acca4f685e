// What `GET /api/events/{id}` sends. People go by their numbers.

export interface Entrant {
  number: number;
  name: string | null;
  face: number | null;
  status: "in" | "expected" | "organising" | "left" | "removed";
  /** Whom they chose, and the same as `partner` once that person has chosen them. */
  asks: number | null;
  partner: number | null;
  stays_at: number | null;
  has_browser: boolean;
  /** Not removed, deleted, or someone's second place. */
  listed: boolean;
}

export interface ScoreEntry {
  by: number;
  score: number[];
  loners: number[];
}

export interface EventTable {
  number: number;
  /** Partners are 0 and 2, 1 and 3. Null is a bot. */
  seats: (number | null)[];
  /** Null in a duplicate round that is not over, and with real cards until it is entered. */
  score: number[] | null;
  hand: number;
  finished: boolean;
  corrected: boolean;
  hands: number[][] | null;
  loners: number[];
  entries: ScoreEntry[];
  conflict: boolean;
}

interface Figures {
  points: number;
  against: number;
  won: number;
  played: number;
  byes: number;
  loners: number;
  bye_against: number;
  matchpoints?: number;
  corrected?: boolean;
}

export interface Standing extends Figures {
  number: number;
  rank: number;
  weeks?: number;
  /** In a pairs event, what the rank rests on. */
  pair?: Figures & { numbers: number[] };
}

/** `GET /api/events/{id}/round` sends only this part. */
export interface RoundReport {
  /** Begins with a count that only rises. */
  version: string;
  status: "lobby" | "playing" | "finished";
  round: number;
  rounds: number;
  paused: boolean;
  tables_playing: number;
  next_round_in: number | null;
  round_seconds: number | null;
  table: string | null;
  /** The same as `table`, until that has finished. */
  table_to_play: string | null;
}

export interface Settings {
  bye: "mean" | number;
  count_loners: boolean;
  minutes: number;
  best: number;
  /** In cents. */
  fee: number;
  split: number[];
  loner_share: number;
  low_share: number;
}

export interface EventReport extends RoundReport, Settings {
  id: string;
  title: string;
  hands: number;
  movement: "mixer" | "pairs" | "progressive";
  cards: "screen" | "real";
  duplicate: boolean;
  rules: Record<string, any>;
  clock: number;
  break_seconds: number;
  invite_code: string;
  invite_url: string;
  organiser: string | null;
  is_organiser: boolean;
  me: number | null;
  next: string | null;
  week: number;
  earlier_weeks: string[];
  people: Entrant[];
  tables: EventTable[];
  earlier: EventTable[][];
  byes: number[];
  earlier_byes: number[][];
  score_range: number[];
  awards: { loners: { count: number; numbers: number[] }; low: { points: number; numbers: number[] } } | null;
  prizes: { pot: number; kept: number; winners: { number: number; cents: number }[] } | null;
  /** Set by the page: whom a guest with no place of their own has looked up. */
  found?: number;
  standings: Standing[];
  podium: { rank: number; numbers: number[] }[];
  season: Standing[] | null;
  games: { round: number; game_id: string | null }[];
}
