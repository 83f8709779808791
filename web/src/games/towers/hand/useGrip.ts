import { useEffect, useMemo, useState } from "preact/hooks";
import type { PieceInfo } from "../../../protocol";
import { load, save } from "../../../lib/storage";
import { firstGrip, poseFrom, REACH, type Grip } from "./grip";
import type { HandProps } from "./props";

export type GripChange = (next: (grip: Grip) => Grip) => void;

/** Holds the grip for this move. It is stored in the browser, so that it survives a reload. */
export function useGrip(
  { move, building, around, pieces, goal }: HandProps,
  piece: PieceInfo | undefined,
): { grip: Grip | null; isUntouched: boolean; change: GripChange } {
  const first = useMemo(() => {
    if (!building || !piece) return null;
    const kept = load("grip") as { move?: unknown } | null | undefined;
    const pose = kept?.move === move ? poseFrom(kept) : null;
    const usual = firstGrip(piece, building.tower, around, pieces);
    const grip = { ...usual, ...pose, reach: goal ? REACH.towardsGoal : usual.reach };
    return { grip, wasKept: pose !== null };
  }, [move, piece]);
  const [last, setLast] = useState<{ from: typeof first; grip: Grip } | null>(null);
  const moved = last?.from === first ? last.grip : null;

  useEffect(() => {
    if (moved) save("grip", { move, ...poseFrom(moved) });
  }, [moved]);
  return {
    grip: moved ?? first?.grip ?? null,
    isUntouched: !moved && !first?.wasKept,
    change(next) {
      if (!first) return;
      setLast((last) => ({
        from: first,
        grip: next(last?.from === first ? last.grip : first.grip),
      }));
    },
  };
}
