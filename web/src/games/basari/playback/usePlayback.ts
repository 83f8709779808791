import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { BasariView } from "../../../protocol";
import { reducedMotion } from "../../../lib/media";
import { playSound } from "../../../lib/sound";
import type { BoardProps } from "../../../table/board";
import type { Beat } from "./scene";
import { beatsBetween } from "./script";

/**
 * Returns the factor that shortens beats when frames are queued. Secret choices arrive in bursts,
 * so a short queue is normal.
 */
function paceFor(backlog: number): number {
  return backlog > 12 ? 0.25 : backlog > 6 ? 0.6 : 1;
}

export interface Playback {
  /** Null once the frame's animation has finished. */
  beat: Beat | null;
  milliseconds: number;
  skip: () => void;
}

/** Plays the frame's animation beat by beat, then calls `onShown`. */
export function usePlayback(props: BoardProps<BasariView>): Playback {
  const { frame, previous, view, backlog, onShown } = props;
  const beats = useMemo(() => {
    const all = previous ? beatsBetween(previous, frame.events, view) : [];
    return reducedMotion.peek() ? all.filter((beat) => !beat.flights.length) : all;
  }, [frame]);
  const [progress, setProgress] = useState({ beats, index: 0 });
  const index = progress.beats === beats ? progress.index : 0;
  const beat = (previous && beats[index]) ?? null;
  const milliseconds = useMemo(() => (beat?.milliseconds ?? 0) * paceFor(backlog), [beat]);

  useLayoutEffect(() => {
    if (!beat) return onShown();
    if (beat.sound) playSound(beat.sound);
    const timer = setTimeout(() => setProgress({ beats, index: index + 1 }), milliseconds);
    return () => clearTimeout(timer);
  }, [beats, beat]);

  const skip = () => setProgress({ beats, index: beats.length });
  return { beat, milliseconds, skip };
}
