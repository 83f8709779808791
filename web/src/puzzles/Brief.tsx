import { useRef } from "preact/hooks";
import t from "texts:puzzles";
import type { PuzzleInfo } from "../protocol";
import { mediaSignal } from "../shared/media";
import { placementKey } from "../towers/hand/grip";
import type { OwnHand } from "../towers/hand/useHand";
import { bodyBox } from "../towers/scene/geometry";
import type { Goal } from "../towers/scene/goalMarks";
import type { Attempt } from "./attempt";
import { adviceFor, type Advice } from "./coach";

const hasMouse = mediaSignal("(pointer: fine)");

interface BriefProps {
  puzzle: PuzzleInfo;
  attempt: Attempt;
  goal: Goal;
  hand: OwnHand | null;
  yaw: number;
}

/** The goal, and under it a word on what has just happened or what to do now. */
export function Brief(props: BriefProps) {
  const { puzzle, attempt, hand } = props;
  const advice = useAdvice(props);
  const { hasFallen, isAskingHint, suggested, stage } = attempt;
  const isHinted =
    suggested.value?.isHint &&
    hand &&
    placementKey(hand.holding.placement) === placementKey(suggested.value.placement);
  const isTooHigh = puzzle.marks.some(
    ({ kind }, index) => kind === "ceiling" && !stage.value?.met[index],
  );
  const notes = [
    isAskingHint.value && t("hint-asked"),
    isHinted && t("hint-shown"),
    advice && t(`coach-${advice}`, { pointer: hasMouse.value ? "mouse" : "finger" }),
    hasFallen.value && t("fell"),
    isTooHigh && hand && t("too-high"),
  ];
  const note = notes.find(Boolean);
  return (
    <div
      class={puzzle.lesson && hand ? "puzzle-brief is-coached" : "puzzle-brief"}
      data-advice={advice}
    >
      <p class="puzzle-goal">{puzzle.goal}</p>
      <p role="status" class="puzzle-note">
        {note && <span key={note}>{note}</span>}
      </p>
    </div>
  );
}

function useAdvice({ puzzle, attempt, goal, hand, yaw }: BriefProps): Advice | undefined {
  const seen = useRef({ hasLooked: false, fellFrom: "" }).current;
  seen.hasLooked ||= yaw !== 0;
  if (!puzzle.lesson || !hand) return undefined;
  const { grip, holding, props } = hand;
  const key = placementKey(holding.placement);
  if (attempt.isBusy.value) {
    seen.fellFrom = key;
    return undefined;
  }
  const target = bodyBox(attempt.stages.value[0]!.bodies.at(-1)!, props.pieces);
  return adviceFor(puzzle.lesson, {
    steps: attempt.kept.value.steps.length,
    hasMoved: String(grip.at) !== String(grip.home),
    hasLooked: seen.hasLooked,
    hasFallen: attempt.hasFallen.value && seen.fellFrom === key,
    supports: holding.aids?.patches.length ?? 0,
    isOnTarget: !holding.isRefused && Math.abs(holding.underside - target.max.z) < 1,
    meetsGoal: goal.met.every(Boolean),
  });
}
