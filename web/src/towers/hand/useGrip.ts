import { useEffect, useMemo, useState } from "preact/hooks";
import type { Body, PieceInfo } from "../../protocol";
import { load, save } from "../../shared/storage";
import type { TowerProps } from "../game";
import { firstGrip, poseFrom, type Grip } from "./grip";

export type GripChange = (next: (grip: Grip) => Grip) => void;

/** How the piece of this move is held. The browser keeps it, so that a reload changes nothing. */
export function useGrip(
  { table, frame, view, pieces }: TowerProps,
  piece: PieceInfo | undefined,
  around: Body[],
): { grip: Grip | null; isUntouched: boolean; change: GripChange } {
  // By number, since the same frame is sent again after a reconnection or a change of language.
  const move = `${table.id} ${frame.number}`;
  const first = useMemo(() => {
    if (!view.building || !piece) return null;
    const kept = load("grip") as { move?: unknown } | null | undefined;
    const pose = kept?.move === move ? poseFrom(kept) : null;
    const grip = { ...firstGrip(piece, view.building.tower, around, pieces), ...pose };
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
