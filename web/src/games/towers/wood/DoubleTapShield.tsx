import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTowerGame } from "../game";
import "./forms.css";

/** Longer than a slow double tap, and shorter than it takes to build a piece. */
const SHIELD_MS = 900;
/** A tap older than this did not cause the new frame. */
const LONGEST_REPLY_MS = 3000;

/**
 * Absorbs taps, for a moment after each move, at the spot that was just tapped.
 *
 * A move puts the next question's buttons under the finger, so the second half of a slow double
 * tap on a slot would otherwise report that the tower fell.
 */
export function DoubleTapShield() {
  const { frame } = useTowerGame();
  const shield = useRef<HTMLDivElement>(null);
  const lastTap = useRef<MouseEvent | null>(null);
  const [spot, setSpot] = useState<{ left: number; top: number } | null>(null);

  useEffect(() => {
    const note = (event: MouseEvent) => {
      // A click made with the keyboard has no position, and its `detail` is 0.
      if (event.target !== shield.current) lastTap.current = event.detail ? event : null;
    };
    addEventListener("click", note, { capture: true });
    return () => removeEventListener("click", note, { capture: true });
  }, []);

  useLayoutEffect(() => {
    const tap = lastTap.current;
    const board = shield.current?.offsetParent?.getBoundingClientRect();
    lastTap.current = null;
    if (tap && board && performance.now() - tap.timeStamp < LONGEST_REPLY_MS)
      setSpot({ left: tap.clientX - board.left, top: tap.clientY - board.top });
  }, [frame]);

  useEffect(() => {
    const timer = setTimeout(() => setSpot(null), SHIELD_MS);
    return () => clearTimeout(timer);
  }, [spot]);

  // The click handler stops a phone from moving the tap to the nearest button.
  return (
    <div
      ref={shield}
      class="tap-shield"
      style={spot ?? { visibility: "hidden" }}
      onClick={ignore}
    />
  );
}

function ignore(): void {}
