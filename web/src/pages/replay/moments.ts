import type { FallReview, Mistake, TurningPoint } from "../../protocol";
import type { Reviewed } from "./useReview";

/** A move that the review comments on. It has a `mistake`, a `fall` or both, or else a `turn`. */
export interface Moment {
  move: number;
  /** The number of the position to show. It is the one before a mistake or a fall. */
  position: number;
  /** The player who decided or built or, at a turning point, who gained most. */
  seat: number;
  /** The number of moves to keep when a mistake or a fall is tried again. */
  retryFrom?: number;
  mistake?: Mistake;
  /** A mistake's place among the seat's mistakes, from 1 for the costliest. */
  rank?: number;
  fall?: FallReview;
  turn?: TurningPoint;
}

/** Lists the mistakes of `seat`, the costliest first, then the other falls and turning points. */
export function momentsOf({ story, review }: Reviewed, seat: number): Moment[] {
  // Secret choices are skipped, so a decision is shown at the last step before it.
  const before = (move: number) => story?.shown.findLast((number) => number < move) ?? 0;
  // No placement would have saved a doomed tower, so its builder must decide something else.
  const lastChance = ({ move, seat: builder, fall }: FallReview) => {
    const earlier = review!.decisions.findLast((each) => each.seat === builder && each.move < move);
    return fall.cause === "doomed" && earlier ? earlier.move : move;
  };
  const falls = review?.falls ?? [];
  const mistakes = (review?.seats[seat]?.mistakes ?? []).map((mistake, index): Moment => {
    const { move } = mistake;
    const fall = falls.find((each) => each.move === move);
    return {
      move,
      position: before(move),
      seat,
      retryFrom: move - 1,
      mistake,
      rank: index + 1,
      fall,
    };
  });
  const otherFalls = falls
    .filter((fall) => !mistakes.some((moment) => moment.fall === fall))
    .map((fall): Moment => ({
      move: fall.move,
      position: fall.move - 1,
      seat: fall.seat,
      retryFrom: lastChance(fall) - 1,
      fall,
    }));
  const turns = (story?.turning_points ?? []).map((turn): Moment => ({
    move: turn.move,
    position: turn.move,
    seat: turn.seat,
    turn,
  }));
  return [...mistakes, ...otherFalls, ...turns];
}

export function kindOf({ mistake, fall }: Moment): "mistake" | "fall" | "turn" {
  return mistake ? "mistake" : fall ? "fall" : "turn";
}

/** Identifies a moment, also after the list has been made again. */
export function keyOf(moment: Moment): string {
  return `${kindOf(moment)} ${moment.move}`;
}
