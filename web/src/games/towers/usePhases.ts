import { useEffect, useState } from "preact/hooks";
import type { Frame } from "../../protocol";
import { reducedMotion } from "../../lib/media";
import { scriptOf } from "./script";
import type { Game, Phase, TowerProps } from "./game";

/** When more frames than this are waiting, animations are shortened to catch up. */
export const HURRY_BEHIND = 4;

/**
 * Tracks the phase of the frame shown. The caller plays the build and then calls `endBuild`, which
 * starts the animation of the events.
 */
export function usePhases(props: TowerProps, Picture: Game["Picture"], playsBuilds: boolean) {
  const { frame, previous, backlog, onShown } = props;
  const [reached, setReached] = useState<{ frame: Frame; phase: Phase } | null>(null);
  const first = frame.build && playsBuilds ? "building" : "animating";
  const phase: Phase = !previous ? "still" : reached?.frame === frame ? reached.phase : first;

  useEffect(() => {
    if (phase === "still") onShown();
    if (phase !== "animating") return;
    const script = scriptOf(frame.events);
    const seconds =
      backlog > HURRY_BEHIND ? 0 : reducedMotion.peek() ? script.reading : script.seconds;
    const timer = setTimeout(() => setReached({ frame, phase: "still" }), 1000 * seconds);
    return () => clearTimeout(timer);
  }, [frame, phase]);

  const view = phase === "building" && previous ? previous : props.view;
  const game: Game = { ...props, view, phase, Picture };
  return { game, endBuild: () => setReached({ frame, phase: "animating" }) };
}
