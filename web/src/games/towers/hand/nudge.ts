// A nudge: the piece starts where it is held, and slides sideways before it is set down.
import { Vector2 } from "three";
import type { Hand, Placement } from "../../../protocol";
import { boxOf } from "../scene/geometry";
import type { Holding } from "../scene/held";
import type { Grip } from "./grip";

// In millimetres: a piece slides this far above what it would lie on.
const CLEARANCE = 0.5;

/** Starts a nudge from where the piece is, or cancels the nudge under way. */
export function withNudgeToggled(grip: Grip, underside: number): Grip {
  return { ...grip, nudge: grip.nudge ? null : { by: [0, 0], height: underside + CLEARANCE } };
}

/** Moves the slide up or down by `step` from `underside`, the height that the server last gave. */
export function raised(grip: Grip, underside: number, step: number): Grip {
  if (!grip.nudge) return grip;
  // A button that is held down keeps passing its first `underside`, so the grip's own height may be
  // more recent.
  const from = (step > 0 ? Math.max : Math.min)(underside, grip.nudge.height);
  const height = Math.max(0, from + step);
  // A slide is never higher than `below`, so that limit rises with it.
  const below = grip.below === null ? null : Math.max(grip.below, height);
  return { ...grip, below, nudge: { ...grip.nudge, height } };
}

export function slides({ nudge }: Placement): boolean {
  return nudge?.by.some(Boolean) ?? false;
}

/** Returns whether the piece hits something before the end of its slide. */
export function pushes(
  { placement, landing }: Pick<Hand, "placement" | "landing">,
  piece: Holding["piece"],
): boolean {
  if (!placement.nudge || !landing) return false;
  const { min, max } = boxOf(piece, placement.turn);
  const [x, y] = landing.body.position;
  const stop = new Vector2(x + (min.x + max.x) / 2, y + (min.y + max.y) / 2);
  const end = new Vector2(...placement.at).add(new Vector2(...placement.nudge.by));
  return stop.distanceTo(end) > 0.1;
}
