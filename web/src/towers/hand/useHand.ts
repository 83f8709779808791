import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Aids, Placement } from "../../protocol";
import { bodyBox } from "../scene/geometry";
import type { Holding } from "../scene/held";
import { gripFor, placementOf, type Grip } from "./grip";
import { pushes, slides, withNudgeToggled } from "./nudge";
import type { HandProps } from "./props";
import { useAim, type Aim } from "./useAim";
import { useGrip, type GripChange } from "./useGrip";
import { useLetGo, type LetGo } from "./useLetGo";

/** The hand of the player at this screen, while they have a piece to put on. */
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
  /** Whether its nudge meets a piece that is built. */
  isPushing: boolean;
}

/**
 * The piece that someone holds, to draw, and the means to move it if that is the player here.
 * It `isHidden` while the table shows something else, such as a collapse in slow motion.
 */
export function useHand(
  props: HandProps,
  isHidden: boolean,
): { holding: Holding | null; own: OwnHand | null } {
  const { move, building, isMine, around, pieces, hint } = props;
  const piece = building ? pieces.get(building.piece) : undefined;
  const { grip, isUntouched, change: changeGrip } = useGrip(props, piece);
  // A button that is held down goes on calling the `change` that it was first given.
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
  const lastLedge = useMemo<{ height?: number; underStart?: number }>(() => ({}), [move]);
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
  // A piece slid off the tower stays at its height, and in sight, rather than drop to the table.
  const level = landing?.on_tower === false ? Math.max(lowest, lastLedge.height ?? top) : lowest;
  // The landing of a slide is at its end, and says nothing of what is under its start.
  if (hand && !slides(hand.placement)) lastLedge.underStart = lowest;
  const { nudge } = placement;
  const isPushing = hand !== null && pushes(hand, piece);
  const holding: Holding = {
    piece,
    tower: building.tower,
    placement,
    underside: nudge ? Math.max(nudge.height ?? 0, lastLedge.underStart ?? 0) : level,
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

/** The piece's weight goes with it at once. Only the patches wait for the server's next answer. */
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
