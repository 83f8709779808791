import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Aids, Placement } from "../../../protocol";
import { bodyBox } from "../scene/geometry";
import type { Holding } from "../scene/held";
import { gripFor, placementOf, type Grip } from "./grip";
import { pushes, withNudgeToggled } from "./nudge";
import type { HandProps } from "./props";
import { useAim, type Aim } from "./useAim";
import { useGrip, type GripChange } from "./useGrip";
import { useLetGo, type LetGo } from "./useLetGo";

/** The state and the actions of the player at this screen, while they are the builder. */
export interface OwnHand extends LetGo {
  grip: Grip;
  holding: Holding;
  aim: Aim;
  props: HandProps;
  /** A frozen piece can be neither moved nor let go. */
  isFrozen: boolean;
  change: GripChange;
  mayNudge: boolean;
  toggleNudge: () => void;
  /** Whether the nudge would hit a piece that is already built. */
  isPushing: boolean;
}

/**
 * Returns the held piece to draw and, if the player here is the builder, the actions that move it.
 * Pass `isHidden` while the table shows something else, such as a collapse in slow motion.
 */
export function useHand(
  props: HandProps,
  isHidden: boolean,
): { holding: Holding | null; own: OwnHand | null } {
  const { move, building, isMine, around, pieces, hint } = props;
  const piece = building ? pieces.get(building.piece) : undefined;
  const { grip, isUntouched, change: changeGrip } = useGrip(props, piece);
  // This is a ref, because a button that is held down keeps calling its first `change` function.
  const isFrozen = useRef(false);
  isFrozen.current = isHidden || props.isSending;
  const change: GripChange = (next) => {
    if (!isFrozen.current) changeGrip(next);
  };
  const follow = (placement: Placement) => change((grip) => gripFor(grip, placement));
  useEffect(() => {
    if (hint?.placement) follow(hint.placement);
  }, [hint]);

  const mine = isMine && grip ? placementOf(grip) : null;
  const aim = useAim(props, { placement: mine, isUntouched, follow });
  const release = useLetGo(props, mine, aim);
  const lastLedge = useMemo<{ height?: number }>(() => ({}), [move]);
  const { hand } = aim;
  const placement = mine ?? hand?.placement;
  if (!building || !piece || !grip || !placement) return { holding: null, own: null };

  const top = Math.max(
    0,
    ...around.map((body) => (body.tower === building.tower ? bodyBox(body, pieces).max.z : 0)),
  );
  const landing = hand?.landing;
  const lowest = landing ? bodyBox(landing.body, pieces).min.z : (placement.below ?? top);
  if (landing?.on_tower) lastLedge.height = lowest;
  // A piece moved off the tower stays at its last height, as it would leave the view if it dropped.
  const level = landing?.on_tower === false ? Math.max(lowest, lastLedge.height ?? top) : lowest;
  const { nudge } = placement;
  const isPushing = hand !== null && pushes(hand, piece);
  const holding: Holding = {
    piece,
    tower: building.tower,
    placement,
    underside: nudge ? (landing?.slide_height ?? nudge.height ?? 0) : level,
    aids: hand && !isPushing ? aidsFor(hand, placement) : null,
    isRefused: hand !== null && !landing?.on_tower,
    isMine,
  };
  const letGo = () => {
    if (!isFrozen.current) release.letGo();
  };
  const mayNudge = props.mayNudge && !building.is_base;
  const toggleNudge = () => {
    if (mayNudge) change((grip) => withNudgeToggled(grip, level));
  };
  const own = { ...release, letGo, grip, holding, aim, props, isFrozen: isFrozen.current, change };
  return { holding, own: isMine ? { ...own, mayNudge, toggleNudge, isPushing } : null };
}

/**
 * Shifts the aids for weight and tremor with the piece at once. The contact patches change only
 * with the server's next answer.
 */
function aidsFor(
  { landing, placement: answered }: NonNullable<Aim["hand"]>,
  { at }: Placement,
): Aids | null {
  if (!landing?.aids) return null;
  const { centre, reach } = landing.aids;
  const [dx, dy] = [at[0] - answered.at[0], at[1] - answered.at[1]];
  return {
    ...landing.aids,
    centre: [centre[0] + dx, centre[1] + dy, centre[2]],
    reach: reach.map(([x, y]) => [x + dx, y + dy]),
  };
}
