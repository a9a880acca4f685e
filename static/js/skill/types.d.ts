// What `GET /api/me/skill` sends.

export interface Leak {
  habit: string;
  text: string;
  cost: number;
  evidence: { game: string; hand: number; index: number; action: string; best: string; cost: number }[];
}

export interface Part {
  part: string;
  loss: number | null;
  error: number | null;
}

export interface Skill {
  rating: number | null;
  error: number | null;
  chance: number | null;
  games: number;
  pending: number;
  unrated: number;
  parts: Part[];
  leaks: Leak[];
  course: { games: number; at: number; rating: number; error: number }[];
  bots: Record<string, number>;
  puzzles: { rating: number; tried: number } | null;
}
