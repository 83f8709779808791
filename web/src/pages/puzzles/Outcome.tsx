import { useEffect, useRef } from "preact/hooks";
import t from "texts:puzzles";
import type { PuzzleInfo } from "../../protocol";
import { Icon } from "../../ui/Icon";
import type { Goal } from "../../games/towers/scene/goalMarks";
import type { Attempt } from "./attempt";
import { Checklist } from "./Checklist";

/** Focuses a control when it appears, because the hand's controls that had the focus are gone. */
function useFocus<Control extends HTMLElement>() {
  const control = useRef<Control>(null);
  useEffect(() => control.current?.focus({ preventScroll: true }), []);
  return control;
}

export function Solved({ puzzle, next }: { puzzle: PuzzleInfo; next: PuzzleInfo | undefined }) {
  return (
    <section class="puzzle-outcome is-solved panel">
      <h2 role="status">
        <Icon name="check" />
        {t(next ? "solved" : "all-solved")}
      </h2>
      <p class="soft">{puzzle.tip}</p>
      <a
        ref={useFocus<HTMLAnchorElement>()}
        class="button primary"
        href={next ? `puzzles/${next.id}` : "./"}
      >
        {t(next ? "next" : "play-a-game")}
        <Icon name="next" />
      </a>
    </section>
  );
}

/** The panel shown when every piece stands but the goal is not met. */
export function Missed({ attempt, goal }: { attempt: Attempt; goal: Goal }) {
  return (
    <section class="puzzle-outcome panel">
      <h2 role="status">{t("missed")}</h2>
      <Checklist goal={goal} />
      <button
        ref={useFocus<HTMLButtonElement>()}
        type="button"
        class="button primary"
        onClick={() => attempt.takeBack()}
      >
        <Icon name="undo" />
        {t("take-back-last")}
      </button>
    </section>
  );
}
