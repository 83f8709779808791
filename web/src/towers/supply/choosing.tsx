import { useState } from "preact/hooks";
import type { ChoiceInfo, Phrase } from "../../protocol";
import { ChoiceBar } from "../../shared/ChoiceBar";
import { PhraseText } from "../../shared/PhraseText";
import { useTowerGame } from "../game";
import { StopDialog } from "./StopDialog";

const STOP = "stop";

/** State that lasts until the seat shown has moved, however many others move meanwhile. */
export function useDraft<Value>(initial: Value): [Value, (value: Value) => void] {
  const { seat, choices, view } = useTowerGame();
  const question = [seat, view.turn, view.auction?.bids, choices[0]?.move, choices.length].join();
  const [draft, setDraft] = useState({ question, value: initial });
  if (draft.question !== question) setDraft({ question, value: initial });
  const value = draft.question === question ? draft.value : initial;
  return [value, (value) => setDraft({ question, value })];
}

export function Why({ phrase }: { phrase: Phrase }) {
  return (
    <p class="supply-why" role="alert">
      <PhraseText phrase={phrase} />
    </p>
  );
}

export function Choices({ choices }: { choices: ChoiceInfo[] }) {
  const { actions, hint } = useTowerGame();
  const [isStopping, setStopping] = useDraft(false);
  const play = (move: string) => (move === STOP ? setStopping(true) : actions.play(move));
  const stop = () => {
    setStopping(false);
    actions.play(STOP);
  };
  return (
    <>
      <ChoiceBar choices={choices} onPlay={play} hinted={hint?.move} />
      {isStopping && <StopDialog onStop={stop} onClose={() => setStopping(false)} />}
    </>
  );
}

/** The words of the hint's move, such as ["take", "2", "on", "1"], or none. */
export function useHinted(): string[] {
  return useTowerGame().hint?.move?.split(" ") ?? [];
}
