import { useState } from "preact/hooks";
import type { ChoiceInfo, Phrase } from "../../../protocol";
import { ChoiceBar } from "../../../ui/ChoiceBar";
import { PhraseText } from "../../../ui/PhraseText";
import { useTowerGame } from "../game";
import { StopDialog } from "./StopDialog";

const STOP = "stop";

/** Like `useState`, but reset when the seat shown moves, and not when other seats do. */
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

/** Returns the words of the hinted move, such as ["take", "2"], or an empty list. */
export function useHinted(): string[] {
  return useTowerGame().hint?.move?.split(" ") ?? [];
}
