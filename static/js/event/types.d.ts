// What `GET /api/events/{id}` sends. People go by their numbers.

export interface Entrant {
  number: number;
  name: string | null;
  face: number | null;
  status: "in" | "expected" | "organising" | "left" | "removed";
  /** Whom they chose, and the same as `partner` once that person has chosen them. */
  asks: number | null;
  partner: number | null;
}

export interface EventTable {
  number: number;
  /** Partners are 0 and 2, 1 and 3. Null is a bot. */
  seats: (number | null)[];
  /** Null in a duplicate round that is not over. */
  score: number[] | null;
  hand: number;
  finished: boolean;
  corrected: boolean;
  hands: number[][] | null;
}

interface Figures {
  points: number;
  against: number;
  won: number;
  played: number;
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
  table: string | null;
  /** The same as `table`, until that has finished. */
  table_to_play: string | null;
}

export interface EventReport extends RoundReport {
  id: string;
  title: string;
  hands: number;
  movement: "mixer" | "pairs";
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
  standings: Standing[];
  podium: { rank: number; numbers: number[] }[];
  season: Standing[] | null;
  games: { round: number; game_id: string | null }[];
}
