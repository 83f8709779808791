import { useEffect, useState } from "preact/hooks";
import type { Placement } from "../../protocol";
import { placementKey } from "./grip";
import type { HandProps } from "./props";
import type { Aim } from "./useAim";

export interface LetGo {
  letGo: () => void;
  /** Whether the tower must grow, and would not with the piece where it is. */
  wouldLock: boolean;
  /** Whether the player has been stopped once, so that the next press lets go whatever comes. */
  isWarned: boolean;
}

/** Lets go, but not at the first press if that would lock a tower that must grow. */
export function useLetGo(props: HandProps, placement: Placement | null, aim: Aim): LetGo {
  const { building } = props;
  const landing = aim.hand?.landing;
  const mustRise = Boolean(building?.must_rise && !building.is_base);
  const wouldLock = mustRise && Boolean(landing?.on_tower) && landing?.rises === false;
  const mayLock = wouldLock || (mustRise && aim.isAsking);
  const key = placement && placementKey(placement);
  const [pressedAt, setPressedAt] = useState<string | null>(null);
  const isPressed = key !== null && pressedAt === key;

  const place = () => {
    setPressedAt(null);
    if (placement) props.place(placement);
  };
  if (pressedAt !== null && !isPressed) setPressedAt(null);
  // A press that came before the server's answer counts, if that answer gives no cause to warn.
  useEffect(() => {
    if (isPressed && !mayLock) place();
  }, [isPressed, mayLock]);

  const isWarned = isPressed && (wouldLock || aim.isLate);
  return { letGo: () => (mayLock && !isWarned ? setPressedAt(key) : place()), wouldLock, isWarned };
}
