import type { BasariView, ChoiceInfo } from "../../protocol";

/** What a seat needs to make its move. */
export interface Controls {
  view: BasariView;
  seat: number;
  choices: ChoiceInfo[];
  /** The words of the hinted move, or none. */
  hinted: string[];
  play: (move: string) => void;
}

export function choiceOf({ choices }: Controls, move: string): ChoiceInfo | undefined {
  return choices.find((choice) => choice.move === move);
}
