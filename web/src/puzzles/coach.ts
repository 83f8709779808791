// The first puzzles teach the hand. What the coach says follows from what the player has done.
import type { PuzzleInfo } from "../protocol";

export type Lesson = NonNullable<PuzzleInfo["lesson"]>;

/** What the coach sees. */
export interface Seen {
  steps: number;
  hasMoved: boolean;
  hasLooked: boolean;
  hasFallen: boolean;
  /** How many pieces the one in hand would rest on. */
  supports: number;
  /** Whether it would land on the piece that the lesson is about, the last that is given. */
  isOnTarget: boolean;
  meetsGoal: boolean;
}

/** Each has its words, `coach-ADVICE`, and table.css lights up the control that it names. */
export type Advice =
  | "drag"
  | "further"
  | "turn"
  | "flip"
  | "centre"
  | "look"
  | "plan"
  | "fine"
  | "back"
  | "bridge"
  | "let-go";

export function adviceFor(lesson: Lesson, seen: Seen): Advice {
  if (lesson === "turn" && seen.steps === 0) return seen.supports < 2 ? "turn" : "bridge";
  if (seen.hasFallen) return "back";
  if (seen.meetsGoal) return "let-go";
  if (lesson === "move") return seen.hasMoved ? "further" : "drag";
  if (lesson === "turn") return seen.hasMoved ? "centre" : "flip";
  if (seen.isOnTarget) return "fine";
  return seen.hasLooked ? "plan" : "look";
}
