import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { BasariView } from "../../protocol";
import { reducedMotion } from "../../shared/media";
import { playSound } from "../../shared/sound";
import type { BoardProps } from "../../table/board";
import type { Beat } from "./scene";
import { beatsBetween } from "./script";

/** The share of its full time that a beat gets. Secret choices come in bursts, so a few may wait. */
function paceFor(backlog: number): number {
  return backlog > 12 ? 0.25 : backlog > 6 ? 0.6 : 1;
}

export interface Playback {
  /** Null once the frame has been told. */
  beat: Beat | null;
  milliseconds: number;
  skip: () => void;
}

/** Tells the frame beat by beat, and then lets the page go on. */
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
