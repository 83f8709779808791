import type { Placement } from "../../../protocol";
import { flipped, gripFor, lowered, movedTo, slid, spun, tilted, type Grip } from "./grip";
import { raised } from "./nudge";
import type { Holding } from "../scene/held";

/** The step of each key, in millimetres or degrees. Shift gives the fine steps. */
export const STEPS = { slide: 2, turn: 15, tilt: 5 };
export const FINE_STEPS = { slide: 0.5, turn: 1, tilt: 1 };

type Keys = Pick<KeyboardEvent, "key" | "shiftKey">;
type Effect = [key: string, effect: (grip: Grip) => Grip];

/** Returns the change that a key makes to the grip, if any, for a player who looks from `yaw`. */
export function gripKey(
  { key, shiftKey }: Keys,
  yaw: number,
  { piece, underside, placement }: Pick<Holding, "piece" | "underside" | "placement">,
  onEnd?: Placement | null,
): ((grip: Grip) => Grip) | undefined {
  const { slide, turn, tilt } = shiftKey ? FINE_STEPS : STEPS;
  const sliding: Effect[] = [
    ["arrowleft", (grip) => slid(grip, yaw, -slide, 0)],
    ["arrowright", (grip) => slid(grip, yaw, slide, 0)],
    ["arrowup", (grip) => slid(grip, yaw, 0, slide)],
    ["arrowdown", (grip) => slid(grip, yaw, 0, -slide)],
    ["c", (grip) => movedTo(grip, grip.home)],
  ];
  const nudging: Effect[] = [
    ["pagedown", (grip) => raised(grip, underside, -slide)],
    ["pageup", (grip) => raised(grip, underside, slide)],
  ];
  const posing: Effect[] = [
    ["e", (grip) => spun(grip, turn)],
    ["r", (grip) => spun(grip, -turn)],
    ["f", (grip) => flipped(grip, piece, shiftKey ? -1 : 1)],
    ["j", (grip) => tilted(grip, yaw, -tilt, 0)],
    ["l", (grip) => tilted(grip, yaw, tilt, 0)],
    ["i", (grip) => tilted(grip, yaw, 0, tilt)],
    ["k", (grip) => tilted(grip, yaw, 0, -tilt)],
    ["u", (grip) => (onEnd ? gripFor(grip, onEnd) : grip)],
    ["pagedown", (grip) => lowered(grip, underside)],
    ["pageup", (grip) => ({ ...grip, below: null })],
  ];
  return new Map([...sliding, ...(placement.nudge ? nudging : posing)]).get(key.toLowerCase());
}
