// The `state` message of docs/protocol.md.

export type Play = [seat: number, card: string];

export interface Trick {
  plays: Play[];
  winner: number;
}

export interface Hand {
  number: number;
  dealer: number;
  up_card: string;
  up_card_fate: "up" | "taken" | "turned_down" | "left";
  phase: "order" | "call" | "defend" | "discard" | "play" | "over";
  turn: number | null;
  trump: string | null;
  maker: number | null;
  alone: boolean;
  lone_defender: number | null;
  sitting_out: number[];
  cards: string[];
  history: string[];
  actors: number[];
  legal: string[];
  rank_order: string[] | null;
  tracker: Record<string, "mine" | "played" | "out" | "elsewhere"> | null;
  trick: Play[];
  led_suit: string | null;
  winning: number | null;
  last_trick: Trick | null;
  tricks_won: number[];
  card_counts: number[];
  sure: boolean;
}

export interface Result {
  maker: number | null;
  trump: string | null;
  alone: boolean;
  outcome: "made" | "march" | "lone_march" | "euchre" | "passed";
  tricks: number[];
  points: number[];
}

export interface Seat {
  bot?: "casual" | "club" | "expert";
  name?: string | null;
  away?: boolean;
  covered?: boolean;
  coverable?: boolean;
  wins?: number;
}

export interface Table {
  id: string;
  game_id: string | null;
  seats: Seat[];
  host: number | null;
  options: {
    level: string;
    rules: Record<string, number | boolean>;
    tracker: boolean;
    chat: boolean;
    hints: boolean;
  };
  target: number;
  hints_allowed: boolean;
  practice: boolean;
  invite_code: string | null;
  commitment: string | null;
  secret: string | null;
}

export interface News {
  number: number;
  kind: string;
  seat: number;
  name: string | null;
  text: string | null;
}

export interface State {
  version: number;
  seat: number;
  status: "lobby" | "playing" | "finished";
  score: number[];
  winner: number | null;
  hand: Hand | null;
  results: Result[];
  previous: (Result & { number: number; last_trick: Trick | null }) | null;
  table: Table;
  news: News[];
}

/** A state with cards on the table. */
export interface Dealt extends State {
  hand: Hand;
}

export type Send = (message: object) => void;
