// The first puzzles teach the controls. The advice is chosen from what the player has done so far.
import type { PuzzleInfo } from "../../protocol";

export type Lesson = NonNullable<PuzzleInfo["lesson"]>;

/** The state of the attempt, as far as the advice depends on it. */
export interface Seen {
  steps: number;
  hasMoved: boolean;
  hasLooked: boolean;
  /** Whether the piece is still held where it has just fallen from. */
  hasFallen: boolean;
  /** How many pieces the one in hand would rest on. */
  supports: number;
  /** Whether it would land on the last of the given pieces, which is the lesson's target. */
  isOnTarget: boolean;
  meetsGoal: boolean;
}

/** Each advice has the text `coach-ADVICE`, and table.css highlights the control that it names. */
export type Advice =
  "drag" | "further" | "turn" | "flip" | "centre" | "look" | "plan" | "fine" | "bridge" | "let-go";

/** Returns what to do next. After a fall there is none, and the server's explanation is shown. */
export function adviceFor(lesson: Lesson, seen: Seen): Advice | undefined {
  const isBridging = lesson === "turn" && seen.steps === 0;
  if (isBridging && seen.supports < 2) return "turn";
  if (seen.hasFallen) return undefined;
  if (isBridging) return "bridge";
  if (seen.meetsGoal) return "let-go";
  if (lesson === "move") return seen.hasMoved ? "further" : "drag";
  if (lesson === "turn") return seen.hasMoved ? "centre" : "flip";
  if (seen.isOnTarget) return "fine";
  return seen.hasLooked ? "plan" : "look";
}
