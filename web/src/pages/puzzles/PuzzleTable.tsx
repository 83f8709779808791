import { useEffect, useRef } from "preact/hooks";
import t from "texts:puzzles";
import type { PuzzleInfo } from "../../protocol";
import { playSound } from "../../lib/sound";
import "../../games/towers/board.css";
import { placementKey } from "../../games/towers/hand/grip";
import { HandPanel } from "../../games/towers/hand/HandPanel";
import type { HandProps } from "../../games/towers/hand/props";
import { useHand } from "../../games/towers/hand/useHand";
import { FallLegend } from "../../games/towers/scene/FallLegend";
import type { Pieces } from "../../games/towers/scene/geometry";
import type { Goal } from "../../games/towers/scene/goalMarks";
import { Stage } from "../../games/towers/scene/Stage";
import { useBuildAnimations } from "../../games/towers/scene/useBuildAnimations";
import { useScene } from "../../games/towers/scene/useScene";
import { ViewTools } from "../../games/towers/scene/ViewTools";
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

  // A mark lights up if the piece in hand would meet it, except while pieces are moving.
  const isMoving = builds.moving.length > 0 || (isBuilding && builds.frame.build?.motion.frames[0]);
  const met = (isMoving ? null : attempt.hand.value?.met) ?? stage.met;
  const goal = { marks: puzzle.marks, met };
  const { holding, own } = useHand(handProps(attempt, pieces, goal), animations.isSlowMotion);
  // A fall is explained until the player moves the piece.
  const fellFrom = attempt.hasFallen.value && builds.frame.build?.placement;
  const isAtFall = Boolean(
    own && fellFrom && placementKey(own.holding.placement) === placementKey(fellFrom),
  );
  const fall = isAtFall ? attempt.why.value?.fall : undefined;
  const drawnGoal = fall ? { ...goal, met: stage.met } : goal;
  const scenery = { plots: [], measured: TOWER, isBuilding: false, goal: drawnGoal, fall };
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
      <Brief
        puzzle={puzzle}
        attempt={attempt}
        goal={goal}
        hand={own}
        yaw={viewer.yaw.value}
        isAtFall={isAtFall}
      />
      <div ref={clear} class="towers-clear">
        {scene && <ViewTools scene={scene} animations={{ ...animations, toggleSlowMotion }} />}
        {scene && fall && !animations.isSlowMotion && <FallLegend fall={fall} />}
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
