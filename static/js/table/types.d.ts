// The `state` message of docs/protocol.md.

import type { Position, Result, Trick } from "../board/types.js";

export interface Seat {
  bot?: "casual" | "club" | "expert";
  name?: string | null;
  away?: boolean;
  covered?: boolean;
  coverable?: boolean;
  wins?: number;
  number?: number;
  namesake?: boolean;
  face?: number | null;
  offered?: boolean;
  /** Club has moved for Expert at this seat, in this game. */
  stand_in?: boolean;
}

export interface Watcher extends Seat {
  number: number;
  waiting: boolean;
}

export interface Table {
  id: string;
  game_id: string | null;
  seats: Seat[];
  host: number | null;
  options: {
    level: string;
    rules: Record<string, number | boolean | string>;
    tracker: boolean;
    chat: boolean;
    hints: boolean;
    watchers: boolean;
    rotation: "losers" | "everyone" | "off";
    clock: number;
    listed: boolean;
  };
  target: number;
  hints_allowed: boolean;
  rules: Record<string, number | boolean | string>;
  sides: number[];
  format: string;
  contest: string | null;
  paused: boolean;
  watchers: Watcher[];
  can: Record<"invite" | "rematch" | "review" | "undo" | "challenge" | "chat", boolean>;
  claims: { id: string; seat: number }[];
  invite_code: string | null;
  commitment: string | null;
  secret: string | null;
}

export interface News {
  number: number;
  kind: string;
  seat: number | null;
  person: number;
  name: string | null;
  text: string | null;
}

export interface LastGame {
  id: string;
  score: number[];
  winner: number | null;
  side: number | null;
}

export interface State {
  version: number;
  /** Null for a watcher. */
  seat: number | null;
  me: number;
  /** For a watcher: the seats that they may take now. */
  open_seats?: number[];
  clock: number | null;
  status: "lobby" | "playing" | "finished";
  score: number[];
  winner: number | null;
  hand: Position | null;
  results: Result[];
  previous: (Result & { number: number; last_trick: Trick | null }) | null;
  last_game: LastGame | null;
  table: Table;
  news: News[];
}

/** A state with cards on the table. */
export interface Dealt extends State {
  hand: Position;
}
