import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Body, Collapse } from "../../protocol";
import { reducedMotion } from "../../shared/media";
import type { Game } from "../game";
import { HURRY_BEHIND } from "../usePhases";
import { BuildAnimation, type Pace } from "./buildAnimation";
import type { Pieces } from "./geometry";
import { playImpactSounds } from "./impactSounds";
import type { TableScene } from "./tableScene";

const PACES = {
  usual: { lowering: 0.7, speed: 1, linger: 1.2 },
  fromHand: { lowering: 0.3, speed: 1, linger: 1.2 },
  hurried: { lowering: 0.15, speed: 2, linger: 0.5 },
  still: { lowering: 0, speed: Infinity, linger: 0.7 },
  slow: { lowering: 0.9, speed: 0.2, linger: 0.8 },
} satisfies Record<string, Pace>;

export interface BuildAnimations {
  /** What stands when no animation plays. The collapse that ends a game is left lying. */
  bodies: Body[];
  isSlowMotion: boolean;
  /** Starts or stops the last collapse in slow motion. Null until there has been one. */
  toggleSlowMotion: (() => void) | null;
}

/** Plays each build as it comes, and on request the last collapse again. */
export function useBuildAnimations(
  scene: TableScene | null,
  game: Game,
  endBuild: () => void,
): BuildAnimations {
  const { frame, bodies, pieces, backlog } = game;
  const isBuilding = game.phase === "building";
  const standing = useRef(bodies);
  const before = useMemo(() => standing.current, [frame]);
  standing.current = bodies;
  const [seen, setSeen] = useState<Collapse | null>(null);
  // After a reload or a lost connection, the server says what fell last.
  const sent = frame.last_collapse;
  if (sent && sent.number !== seen?.number) setSeen(sent);
  const collapse = seen && seen.number <= frame.number ? seen : null;
  const [wantsSlowMotion, setSlowMotion] = useState(false);
  const isSlowMotion = wantsSlowMotion && collapse !== null;

  useLayoutEffect(() => {
    const { build } = frame;
    if (!scene) return;
    if (isSlowMotion) {
      const animation = new BuildAnimation(collapse.build, collapse.before, PACES.slow);
      return play(scene, animation, pieces, () => setSlowMotion(false));
    }
    if (!isBuilding || !build) return;
    const from = scene.held.release(build.piece);
    const kind = reducedMotion.peek()
      ? "still"
      : backlog > HURRY_BEHIND
        ? "hurried"
        : from
          ? "fromHand"
          : "usual";
    const pace = frame.over ? { ...PACES[kind], linger: 0 } : PACES[kind];
    return play(scene, new BuildAnimation(build, before, pace, from), pieces, () => {
      if (build.fallen.length) setSeen({ number: frame.number, build, before });
      endBuild();
    });
  }, [scene, isSlowMotion, isBuilding && !isSlowMotion && frame]);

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

/** Ends by a timer, since a hidden tab draws no frames. Returns a function that stops the animation. */
function play(
  scene: TableScene,
  animation: BuildAnimation,
  pieces: Pieces,
  onEnd: () => void,
): () => void {
  scene.play(animation);
  const hush = playImpactSounds(animation.impacts(), pieces, animation.pace.speed < 1 ? 0.55 : 1);
  let hasEnded = false;
  const timer = setTimeout(() => {
    hasEnded = true;
    onEnd();
  }, 1000 * animation.duration);
  return () => {
    clearTimeout(timer);
    if (!hasEnded) hush();
    scene.play(null);
  };
}
