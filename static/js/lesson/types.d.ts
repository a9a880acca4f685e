import type { Position } from "../board/types.js";

type Frame = Position & { score: number[] };

export interface Question {
  /** What it teaches, in the guided hand. */
  idea: string;
  prompt: string;
  why: string;
  position: Frame;
  /** A question without any only tells something. */
  answers: Record<string, { right: boolean; legal: boolean; text: string; positions: Frame[] }>;
}
