import { useEffect, useState } from "preact/hooks";
import type { Frame } from "../protocol";
import { reducedMotion } from "../shared/media";
import { scriptOf } from "./script";
import type { Game, Phase, TowerProps } from "./game";

/** With more frames than this waiting, the table hurries to catch up. */
export const HURRY_BEHIND = 4;

/** Shows a frame in order: its build, which the caller plays and ends, and then its events. */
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
