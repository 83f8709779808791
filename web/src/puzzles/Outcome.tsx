import { useEffect, useRef } from "preact/hooks";
import t from "texts:puzzles";
import type { PuzzleInfo } from "../protocol";
import { Icon } from "../shared/Icon";
import type { Goal } from "../towers/scene/goalMarks";
import type { Attempt } from "./attempt";
import { Checklist } from "./Checklist";

/** The keyboard goes on from the first button, now that the hand is gone. */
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

/** Every piece stands, but not where the goal wants it. */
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
