import { useEffect, useMemo, useState } from "preact/hooks";
import type { Placement } from "../../../protocol";
import { placementKey } from "./grip";
import type { HandProps } from "./props";

/** The server's answers lag a little behind a dragged piece. One older than this is not shown. */
const LATE_MS = 600;

export interface Aim {
  /** The server's latest answer about where the piece would land, or null if it is out of date. */
  hand: HandProps["hand"];
  /** Whether the server has yet to answer for the piece's present position. */
  isAsking: boolean;
  /** Whether that answer is overdue, or cannot come. */
  isLate: boolean;
}

interface Aiming {
  /** Where the player at this screen holds the piece, or null if someone else is the builder. */
  placement: Placement | null;
  isUntouched: boolean;
  /** Called when the same player has moved the piece on another device. */
  follow: (placement: Placement) => void;
}

/** Sends the piece's position to the server, and returns its answer about where it would land. */
export function useAim(props: HandProps, { placement, isUntouched, follow }: Aiming): Aim {
  const { move, greeting, isOffline, isSending } = props;
  const hand = isOffline ? null : props.hand;
  const key = placement && placementKey(placement);
  const answered = hand && placementKey(hand.placement);
  const isAsking = key !== null && key !== answered;
  const sent = useMemo(() => ({ keys: new Set<string>(), wasAnswered: false }), [move]);
  const [overdue, setOverdue] = useState<{ since: Aim["hand"] } | null>(null);
  const isLate = isOffline || (isAsking && overdue?.since === hand);

  // After a reload, the position that the server sends may be older than the one stored in the
  // page.
  if (answered !== null && (answered === key || sent.keys.has(answered))) sent.wasAnswered = true;
  const isMovedElsewhere =
    isAsking && answered !== null && !sent.keys.has(answered) && (isUntouched || sent.wasAnswered);
  useEffect(() => {
    if (isMovedElsewhere && !isSending) follow(hand!.placement);
  }, [hand, isMovedElsewhere]);

  // A busy server may drop an aim, so one that is late is sent once more.
  useEffect(() => {
    if (!placement || isMovedElsewhere) return;
    sent.keys.add(placementKey(placement));
    props.aim(placement);
  }, [key, move, greeting, isSending, isLate]);
  useEffect(() => {
    if (!isAsking) return setOverdue(null);
    const timer = setTimeout(() => setOverdue({ since: hand }), LATE_MS);
    return () => clearTimeout(timer);
  }, [isAsking, hand]);

  return { hand: isLate ? null : hand, isAsking, isLate };
}
