import { useRef } from "preact/hooks";
import t from "texts:puzzles";
import type { PuzzleInfo } from "../../protocol";
import { mediaSignal } from "../../lib/media";
import { placementKey } from "../../games/towers/hand/grip";
import type { OwnHand } from "../../games/towers/hand/useHand";
import { bodyBox } from "../../games/towers/scene/geometry";
import type { Goal } from "../../games/towers/scene/goalMarks";
import { PhraseText } from "../../ui/PhraseText";
import type { Attempt } from "./attempt";
import { adviceFor, type Advice } from "./coach";

const hasMouse = mediaSignal("(pointer: fine)");

interface BriefProps {
  puzzle: PuzzleInfo;
  attempt: Attempt;
  goal: Goal;
  hand: OwnHand | null;
  yaw: number;
  /** Whether the piece is still held where it has just fallen from. */
  isAtFall: boolean;
}

/** Shows the goal, and under it a note on what has just happened or on what to do next. */
export function Brief(props: BriefProps) {
  const { puzzle, attempt, hand, isAtFall } = props;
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
  const why = isAtFall && !isAskingHint.value && attempt.why.value;
  return (
    <div
      class={why || (puzzle.lesson && hand) ? "puzzle-brief has-room" : "puzzle-brief"}
      data-advice={advice}
    >
      <p class="puzzle-goal">{puzzle.goal}</p>
      <p role="status" class="puzzle-note">
        {why ? <PhraseText phrase={why.phrase} /> : note && <span key={note}>{note}</span>}
      </p>
    </div>
  );
}

function useAdvice({ puzzle, attempt, goal, hand, yaw, isAtFall }: BriefProps): Advice | undefined {
  const seen = useRef({ hasLooked: false }).current;
  seen.hasLooked ||= yaw !== 0;
  if (!puzzle.lesson || !hand || attempt.isBusy.value) return undefined;
  const { grip, holding, props } = hand;
  const target = bodyBox(attempt.stages.value[0]!.bodies.at(-1)!, props.pieces);
  return adviceFor(puzzle.lesson, {
    steps: attempt.kept.value.steps.length,
    hasMoved: String(grip.at) !== String(grip.home),
    hasLooked: seen.hasLooked,
    hasFallen: isAtFall,
    supports: holding.aids?.patches.length ?? 0,
    isOnTarget: !holding.isRefused && Math.abs(holding.underside - target.max.z) < 1,
    meetsGoal: goal.met.every(Boolean),
  });
}
