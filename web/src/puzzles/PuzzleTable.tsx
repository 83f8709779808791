import { useEffect, useRef } from "preact/hooks";
import t from "texts:puzzles";
import type { PuzzleInfo } from "../protocol";
import { playSound } from "../shared/sound";
import "../towers/board.css";
import { HandPanel } from "../towers/hand/HandPanel";
import type { HandProps } from "../towers/hand/props";
import { useHand } from "../towers/hand/useHand";
import type { Pieces } from "../towers/scene/geometry";
import type { Goal } from "../towers/scene/goalMarks";
import { Stage } from "../towers/scene/Stage";
import { useBuildAnimations } from "../towers/scene/useBuildAnimations";
import { useScene } from "../towers/scene/useScene";
import { ViewTools } from "../towers/scene/ViewTools";
import type { Attempt } from "./attempt";
import { Brief } from "./Brief";
import { Checklist } from "./Checklist";
import { Missed, Solved } from "./Outcome";
import { Tray } from "./Tray";
import "./table.css";

const TOWER = 1;

interface PuzzleTableProps {
  puzzle: PuzzleInfo;
  next: PuzzleInfo | undefined;
  attempt: Attempt;
  pieces: Pieces;
}

/** The table of a tower game, with a goal on it and a tray in place of the supply. */
export function PuzzleTable({ puzzle, next, attempt, pieces }: PuzzleTableProps) {
  const clear = useRef<HTMLDivElement>(null);
  const viewer = useScene(pieces, clear);
  const { scene, isAvailable } = viewer;
  const stage = attempt.stage.value!;
  const isBuilding = attempt.building.value !== null;
  const builds = {
    frame: attempt.frame.value,
    bodies: attempt.stages.value.at(-1)!.bodies,
    moving: attempt.moving.value,
    phase: isBuilding ? ("building" as const) : ("still" as const),
    pieces,
    backlog: 0,
  };
  const animations = useBuildAnimations(scene, builds, attempt.endBuild);
  useEffect(() => {
    if (isBuilding && !isAvailable) attempt.endBuild();
  }, [isBuilding, isAvailable]);
  useEffect(() => {
    if (stage.is_solved && builds.frame.build) playSound("win");
  }, [stage.is_solved]);

  // A mark lights up as soon as the piece in hand would meet it, and waits while anything moves.
  const isMoving = builds.moving.length > 0 || (isBuilding && builds.frame.build?.motion.frames[0]);
  const met = (isMoving ? null : attempt.hand.value?.met) ?? stage.met;
  const goal = { marks: puzzle.marks, met };
  const { holding, own } = useHand(handProps(attempt, pieces, goal), animations.isSlowMotion);
  const scenery = { plots: [], measured: TOWER, isBuilding: false, goal };
  const steps = attempt.isBusy.value ? undefined : attempt.kept.value.steps.length;
  const mayReplay = attempt.hasFallen.value || animations.isSlowMotion;
  const toggleSlowMotion = mayReplay ? animations.toggleSlowMotion : null;
  return (
    <div class="towers puzzle" data-steps={steps}>
      {isAvailable && (
        <Stage
          viewer={viewer}
          scenery={scenery}
          bodies={animations.bodies}
          holding={holding}
          own={own}
        />
      )}
      <Brief puzzle={puzzle} attempt={attempt} goal={goal} hand={own} yaw={viewer.yaw.value} />
      <div ref={clear} class="towers-clear">
        {scene && <ViewTools scene={scene} animations={{ ...animations, toggleSlowMotion }} />}
        {!isAvailable && (
          <div class="towers-notice panel" role="note">
            <p>{t("no-webgl")}</p>
            <Checklist goal={goal} />
          </div>
        )}
        <Tray puzzle={puzzle} attempt={attempt} pieces={pieces} />
      </div>
      {own ? (
        <HandPanel hand={own} yaw={viewer.yaw.value} />
      ) : stage.is_solved ? (
        <Solved puzzle={puzzle} next={next} />
      ) : (
        <Missed attempt={attempt} goal={goal} />
      )}
    </div>
  );
}

function handProps(attempt: Attempt, pieces: Pieces, goal: Goal): HandProps {
  const piece = attempt.piece.value;
  return {
    move: `${attempt.id} ${attempt.kept.value.round} ${piece}`,
    building: piece ? { piece, tower: TOWER, is_base: false, must_rise: false } : null,
    isMine: true,
    around: attempt.stage.value!.bodies,
    pieces,
    goal,
    hand: attempt.hand.value,
    hint: attempt.suggested.value,
    mayNudge: true,
    isSending: attempt.isBusy.value,
    isOffline: attempt.link.status.value === "lost",
    greeting: attempt.greetings.value,
    aim: attempt.aim,
    place: attempt.place,
  };
}
