import { useEffect, useMemo, useState } from "preact/hooks";
import type { Body, Phrase, Placement } from "../../protocol";
import { ownBuilding, type TowerProps } from "../game";
import { bodyBox } from "../scene/geometry";
import type { Holding } from "../scene/held";
import { firstGrip, gripFor, placementOf, type Grip } from "./grip";

/** The hand of the player at this screen, while they have a piece to put on. */
export interface OwnHand {
  grip: Grip;
  holding: Holding;
  /** The bodies that share the piece's table. */
  around: Body[];
  refusal: Phrase | null;
  /** Whether the server has yet to say where the piece would land from here. */
  isAsking: boolean;
  change: (next: (grip: Grip) => Grip) => void;
  letGo: () => void;
}

/** The piece that someone holds, to draw, and the means to move it if that is the player here. */
export function useHand(props: TowerProps): { holding: Holding | null; own: OwnHand | null } {
  const { view, bodies, pieces, hint, actions, frame } = props;
  const { building } = view;
  const piece = building ? pieces.get(building.piece) : undefined;
  const isMine = ownBuilding(props) !== null;
  const around = useMemo(
    () => bodies.filter((body) => view.shared_table || body.tower === building?.tower),
    [bodies, view.shared_table, building?.tower],
  );
  // By number, since the same frame is sent again after a reconnection or a change of language.
  const first = useMemo(
    () => (building && piece ? firstGrip(piece, building.tower, around, pieces) : null),
    [frame.number, piece],
  );
  const [moved, setMoved] = useState<{ from: Grip; grip: Grip } | null>(null);
  const grip = moved?.from === first ? moved.grip : first;
  const change: OwnHand["change"] = (next) => {
    if (first)
      setMoved((last) => ({ from: first, grip: next(last?.from === first ? last.grip : first) }));
  };

  useEffect(() => {
    if (isMine && grip) actions.aim(placementOf(grip));
  }, [isMine, grip, frame]);
  useEffect(() => {
    const placement = hint?.placement;
    if (placement) change((grip) => gripFor(grip, placement));
  }, [hint]);

  const hand = props.hand?.seat === building?.seat ? props.hand : null;
  const placement = isMine && grip ? placementOf(grip) : hand?.placement;
  if (!building || !piece || !grip || !placement) return { holding: null, own: null };

  const landing = hand?.landing;
  const top = Math.max(
    0,
    ...around.map((body) => (body.tower === building.tower ? bodyBox(body, pieces).max.z : 0)),
  );
  const holding: Holding = {
    piece,
    tower: building.tower,
    placement,
    underside: landing ? bodyBox(landing.body, pieces).min.z : (placement.below ?? top),
    touch: landing?.touch ?? null,
    isRefused: hand !== null && !landing?.on_tower,
    isMine,
  };
  const letGo = () => actions.place(placement);
  const refusal = hand?.refusal ?? null;
  const isAsking = !hand || !isSame(hand.placement, placement);
  return {
    holding,
    own: isMine ? { grip, holding, around, refusal, isAsking, change, letGo } : null,
  };
}

function isSame(first: Placement, second: Placement): boolean {
  const [one, other] = [first, second].map(({ at, turn, below }) => [at, turn, below].join());
  return one === other;
}
