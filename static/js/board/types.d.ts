import type { Child } from "../shared/dom.js";

export type Play = [seat: number, card: string];

export type Bid = number | "moon";

export interface Trick {
  plays: Play[];
  winner: number;
}

/** The one view of docs/protocol.md: for a seat, for nobody, or with all cards up. */
export interface Position {
  /** The family. Absent for Euchre. */
  game?: string;
  number: number;
  sides: number[];
  hand_size: number;
  /** In Bid Euchre. */
  kitty_size: number;
  bid: Bid | null;
  dealer: number;
  up_card: string;
  up_card_fate: "up" | "taken" | "turned_down" | "left";
  phase: "bid" | "blind" | "order" | "call" | "defend" | "give" | "discard" | "play" | "over";
  turn: number | null;
  trump: string | null;
  maker: number | null;
  alone: boolean;
  lone_defender: number | null;
  sitting_out: number[];
  cards: string[];
  held?: (string | null)[][];
  history: string[];
  actors: number[];
  legal: string[];
  rank_order: string[] | null;
  tracker: Record<string, "mine" | "played" | "out" | "elsewhere"> | null;
  /** Cards that this seat has seen and does not hold: the seat that each went to, or null if it lies face up. */
  seen: Record<string, number | null>;
  /** With two packs and a tracker: the copies of each card in other hands or the kitty. */
  unseen?: Record<string, number>;
  out: string[];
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
  lone_defender?: number | null;
  outcome: "made" | "march" | "lone_march" | "euchre" | "set" | "moon" | "passed" | "redeal";
  bid?: Bid | null;
  tricks: number[];
  points: number[];
}

export interface Player {
  name: string;
  /** From `botFace` or `personFace`. */
  face: string;
  /** Short notes under the name. */
  notes?: string[];
  absent?: boolean;
}

/** Who sits where, and from whose side it is told. */
export interface Company {
  position: Pick<Position, "sides">;
  players: Player[];
  bottom: number;
  /** The side called "Us": the bottom seat's unless given. With null, sides go by their players' names. */
  us?: number | null;
}

/** All that a board shows. */
export interface Scene extends Company {
  position: Position;
  /** Of a position with all cards up, shows only this seat's. */
  seenBy?: number | null;
  /** What the bottom seat can choose now, legal or not. */
  moves?: string[];
  ringed?: string[];
  tried?: string[];
  status?: string;
  score?: number[];
}

export interface Options {
  onChoose?: (action: string) => void;
  /** A card that cannot be chosen was tapped. */
  onRefuse?: (card: string) => void;
  /** A button for each bid, and no Alone switch. */
  spellBids?: boolean;
  /** Whether a card takes one tap to lift and another to play. */
  confirms?: () => boolean;
  /** A card in the hand has a new place. */
  onShift?: (card: HTMLElement, from: DOMRect) => void;
  /** For a page with one board: gives each part its name as an id. */
  ids?: boolean;
  /** The page's own things, to be set into these parts. */
  furniture?: Partial<Record<"felt" | "corner" | "tools", Child>>;
}

/** A choice that is half made, such as a lifted card or the Alone switch. It lasts for one decision. */
export type Draft = Record<string, string | number | boolean>;

export interface Bidding extends Pick<Options, "spellBids" | "ids"> {
  /** The moves that are not made by choosing a card. Each control has its move as `data-action`. */
  bids: string[];
  draft: Draft;
  amend: (changes: Draft) => void;
}

type NameCard = (card: string) => string;

/** What a family of games adds to the board. */
export interface Family {
  bidding(scene: Scene, bidding: Bidding): Child;
  /** Whether bids are still being made. The board keeps room for their controls. */
  isAuction(position: Position): boolean;
  /** The cards in the middle before play. */
  kitty(position: Position): Child;
  /** The trump marker. `seat` is the maker, or whoever would be. */
  contract(position: Position): { suit?: string | null; seat?: number | null; title?: Child; note?: string };
  tricksNeeded(position: Position, isMakers: boolean): number;
  /** What was said `isSpent` if it is a pass, or has been outbid. */
  atSeat(
    position: Position,
    seat: number,
  ): { said: { action: string; words: Child; isSpent: boolean } | null; marks: (string | false)[] };
  dealLine(position: Position, facts: { number: number; name: string }, nameCard: NameCard): string;
  /** What a screen reader is told of the auction and the contract, apart from trump. */
  contractLines(position: Position, nameOf: (seat: number) => string): string[];
  /** What the seat on turn may do before the first lead. */
  prompt(position: Position, nameCard: NameCard): string;
  /** How a played hand went. `name` and `tricks` are the makers', and `defender` is a lone one. */
  outcomeWords(
    result: Result,
    facts: {
      name: string;
      tricks: number;
      whose: "us" | "them" | "named";
      inTeams: boolean;
      defender: string | null;
    },
  ): { title: string; story: string; brief: string };
}
