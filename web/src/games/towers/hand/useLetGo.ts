import { useEffect, useState } from "preact/hooks";
import type { Placement } from "../../../protocol";
import { placementKey } from "./grip";
import type { HandProps } from "./props";
import type { Aim } from "./useAim";

export interface LetGo {
  letGo: () => void;
  /** Whether the tower must grow, and would not grow with the piece where it is now. */
  wouldLock: boolean;
  /** Whether the player has been warned, so that the next press lets go in any case. */
  isWarned: boolean;
}

/**
 * Provides `letGo`, which asks for a second press if the piece would lock a tower that must grow.
 */
export function useLetGo(props: HandProps, placement: Placement | null, aim: Aim): LetGo {
  const { building } = props;
  const landing = aim.hand?.landing;
  const mustRise = Boolean(building?.must_rise && !building.is_base);
  const wouldLock = mustRise && Boolean(landing?.on_tower) && landing?.rises === false;
  const mayLock = wouldLock || (mustRise && aim.isAsking);
  const key = placement && placementKey(placement);
  const [press, setPress] = useState<{ key: string | null; wasWarned: boolean } | null>(null);
  const isPressed = key !== null && press?.key === key;
  const isWarned = isPressed && (wouldLock || aim.isLate);

  const place = () => {
    setPress(null);
    if (placement) props.place(placement);
  };
  if (press && !isPressed) setPress(null);
  else if (isWarned && !press.wasWarned) setPress({ key, wasWarned: true });
  // A press made just before the server's answer counts, if that answer gives no cause to warn.
  // Once the player has been asked to confirm, only a second press lets go.
  useEffect(() => {
    if (!isPressed || mayLock) return;
    if (press.wasWarned) setPress(null);
    else place();
  }, [isPressed, mayLock]);

  const letGo = () => (mayLock && !isWarned ? setPress({ key, wasWarned: false }) : place());
  return { letGo, wouldLock, isWarned };
}
