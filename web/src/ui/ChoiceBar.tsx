import { useState } from "preact/hooks";
import t from "texts:site";
import type { ChoiceInfo } from "../protocol";
import { PhraseText } from "./PhraseText";
import { Stepper } from "./Stepper";

interface ChoiceBarProps {
  choices: ChoiceInfo[];
  onPlay: (move: string) => void;
  /** The move that a hint suggests, which is highlighted. */
  hinted?: string | null;
}

/** Returns the move of a choice that has `up_to`, with `amount` in place of its minimum. */
export function withAmount(choice: ChoiceInfo, amount: number): string {
  return choice.move.replace(/\d+$/, String(amount));
}

/** Shows a button for each choice. Pressing a refused choice shows the reason. */
export function ChoiceBar({ choices, onPlay, hinted }: ChoiceBarProps) {
  const [asked, setAsked] = useState<string | null>(null);
  if (!choices.length) return null;
  const why = choices.find((choice) => choice.move === asked)?.refusal;
  return (
    <div class="choice-bar" role="group" aria-label={t("choices-moves")}>
      {choices.map((choice) => (
        <Choice
          key={choice.move}
          choice={choice}
          hinted={hinted}
          onPress={(move) => (choice.refusal ? setAsked(choice.move) : onPlay(move))}
        />
      ))}
      {why && (
        <p class="choice-why" role="alert">
          <PhraseText phrase={why} />
        </p>
      )}
    </div>
  );
}

interface ChoiceProps {
  choice: ChoiceInfo;
  hinted: ChoiceBarProps["hinted"];
  onPress: (move: string) => void;
}

function Choice({ choice, hinted, onPress }: ChoiceProps) {
  const least = Number(choice.args.at(-1));
  const most = choice.refusal ? least : (choice.up_to ?? least);
  const [wanted, setWanted] = useState(least);
  const amount = Math.min(wanted, most);
  const move = most > least ? withAmount(choice, amount) : choice.move;
  const button = (
    <button
      type="button"
      class={`button ${choice.refusal ? "" : "gold"} ${move === hinted ? "hinted" : ""}`}
      aria-disabled={Boolean(choice.refusal)}
      onClick={() => onPress(move)}
    >
      {/* The label is worded for the least amount. */}
      <PhraseText phrase={move === choice.move ? choice.label : [move]} />
    </button>
  );
  if (!(most > least)) return button;
  return (
    <span class="choice-amount">
      <Stepper
        label={t("choices-amount")}
        value={amount}
        low={least}
        high={most}
        onChange={setWanted}
      />
      {button}
    </span>
  );
}
