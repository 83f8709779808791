import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { MathUtils } from "three";
import type { Body, Collapse, Frame } from "../../../protocol";
import { reducedMotion } from "../../../lib/media";
import type { Game } from "../game";
import { HURRY_BEHIND } from "../usePhases";
import { BuildAnimation, type Pace } from "./buildAnimation";
import { durationOf } from "./motion";
import { Playback } from "./playback";
import { buildSoFar, withFramesOf } from "./streaming";
import type { TableScene } from "./tableScene";

const PACES = {
  usual: { lowering: 0.7, speed: 1, linger: 1.2 },
  fromHand: { lowering: 0.3, speed: 1, linger: 1.2 },
  hurried: { lowering: 0.15, speed: 2, linger: 0.5 },
  still: { lowering: 0, speed: Infinity, linger: 0.7 },
  slow: { lowering: 0.9, speed: 0.2, linger: 0.8 },
} satisfies Record<string, Pace>;

const LONGEST_REPLAY_SECONDS = 7;
const FASTEST_REPLAY = 0.5;

export interface BuildAnimations {
  /**
   * The bodies to draw when no animation plays. If a collapse ended the game, its pieces stay
   * lying.
   */
  bodies: Body[];
  isSlowMotion: boolean;
  /** Starts or stops the last collapse in slow motion. Null until there has been one. */
  toggleSlowMotion: (() => void) | null;
}

/** The state that build animations need, at a table or in a puzzle. */
interface Builds extends Pick<
  Game,
  "bodies" | "pieces" | "backlog" | "moving" | "phase" | "isBigScreen"
> {
  frame: Pick<Frame, "number" | "over" | "build" | "last_collapse">;
}

/**
 * Animates each build as soon as its motion starts to arrive, and replays the last collapse on
 * request.
 */
export function useBuildAnimations(
  scene: TableScene | null,
  game: Builds,
  endBuild: () => void,
): BuildAnimations {
  const { frame, bodies, pieces, backlog, moving } = game;
  const isBuilding = game.phase === "building";
  const standing = useRef(bodies);
  const before = useMemo(() => standing.current, [frame]);
  standing.current = bodies;
  const [seen, setSeen] = useState<Collapse | null>(null);
  // After a reload or a lost connection, the server sends the last collapse again.
  const sent = frame.last_collapse;
  if (sent && sent.number !== seen?.number) setSeen(sent);
  const collapse = seen && seen.number <= frame.number ? seen : null;
  const [wantsSlowMotion, setSlowMotion] = useState(false);
  const isSlowMotion = wantsSlowMotion && collapse !== null;

  useLayoutEffect(() => {
    if (!scene || !isSlowMotion) return;
    const replay = new Playback(scene, pieces);
    const animation = new BuildAnimation(
      collapse.build,
      collapse.before,
      slowPace(collapse, game.isBigScreen),
    );
    replay.show(animation, () => setSlowMotion(false));
    return () => replay.stop();
  }, [scene, isSlowMotion]);

  // The streamed motion and the finished build share one playback, so that it does not start again.
  const number = isBuilding ? frame.number : moving.length ? frame.number + 1 : null;
  const playback = useMemo(
    () => (scene && number !== null && !isSlowMotion ? new Playback(scene, pieces) : null),
    [scene, number, isSlowMotion],
  );
  useLayoutEffect(() => () => playback?.stop(), [playback]);
  useLayoutEffect(() => {
    if (!scene || !playback) return;
    const begun = playback.animation;
    const build = isBuilding && frame.build ? frame.build : buildSoFar(moving, bodies);
    const from = begun ? begun.from : scene.held.release(build.piece);
    const pace = begun?.pace ?? paceFor(backlog, from !== undefined);
    if (!isBuilding) return playback.show(new BuildAnimation(build, bodies, pace, from));
    const shown = begun ? withFramesOf(begun.build, build) : build;
    const linger = frame.over ? 0 : pace.linger;
    playback.show(new BuildAnimation(shown, before, { ...pace, linger }, from), () => {
      if (build.fallen.length) setSeen({ number: frame.number, build: shown, before });
      if (build.fallen.length && game.isBigScreen && !reducedMotion.peek()) setSlowMotion(true);
      endBuild();
    });
  }, [playback, isBuilding || moving]);

  const hasEndedGame = frame.over && collapse?.number === frame.number;
  const rubble = useMemo(() => {
    if (!hasEndedGame) return null;
    return new BuildAnimation(collapse.build, collapse.before, PACES.still).bodiesAt(Infinity);
  }, [collapse, hasEndedGame]);
  return {
    bodies: isBuilding ? before : (rubble ?? bodies),
    isSlowMotion,
    toggleSlowMotion: collapse && (() => setSlowMotion(!isSlowMotion)),
  };
}

/** A big screen replays a long collapse less slowly, because the game goes on meanwhile. */
function slowPace({ build }: Collapse, isBigScreen = false): Pace {
  if (!isBigScreen) return PACES.slow;
  const speed = durationOf(build.motion) / LONGEST_REPLAY_SECONDS;
  return { ...PACES.slow, speed: MathUtils.clamp(speed, PACES.slow.speed, FASTEST_REPLAY) };
}

function paceFor(backlog: number, wasHeld: boolean): Pace {
  if (reducedMotion.peek()) return PACES.still;
  if (backlog > HURRY_BEHIND) return PACES.hurried;
  return wasHeld ? PACES.fromHand : PACES.usual;
}
