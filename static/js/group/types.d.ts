// A group, as docs/groups.md describes it.

export interface Member {
  number: number;
  name: string | null;
}

export interface GroupTable {
  status: "lobby" | "playing" | "finished";
  free: number;
  present: Member[];
}

export interface GroupGame {
  game_id: string;
  finished_at: number;
  /** By seat. A bot or a guest has none. */
  numbers: (number | null)[];
  names: (string | null)[];
  sides: number[];
  score: number[];
  winner: number | null;
  yours: boolean;
}

export interface Group {
  id: string;
  title: string;
  call_url: string | null;
  rules: Record<string, unknown>;
  kind: string;
  invite_url: string;
  members: Member[];
  me: number;
  keeper: number;
  year: number | null;
  years: number[];
  standings: (Member & { rank: number; played: number; won: number })[];
  pairs: { numbers: number[]; together: number[]; against: number[] }[];
  games: GroupGame[];
  more_games: boolean;
  /** How many of each person's nights the season counts, or 0 for all. */
  best: number;
  season: { rank: number; number: number | null; name: string | null; weeks: number; points: number }[];
  events: { id: string; title: string; status: "lobby" | "playing" | "finished" }[];
  table: GroupTable | null;
}
