// What `GET /api/daily` sends. Margins are points for, less points against.

export interface DailyHand {
  number: number;
  you: number;
  club: number;
  /** How many other people had each margin. */
  others: Record<string, number>;
}

export interface Day {
  date: string;
  today: string;
  seconds_left: number;
  players: number;
  standings: { name: string | null; face: number | null; margin: number; rank: number; you: boolean }[];
  streak: number;
  you: { table_id: string; game_id: string; finished: boolean; margin: number; rank: number | null } | null;
  open: { date: string; table_id: string } | null;
  club: number | null;
  hands: DailyHand[] | null;
}
