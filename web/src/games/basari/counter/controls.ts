import type { BasariView, ChoiceInfo } from "../../../protocol";

/** The props of the controls with which a seat makes its move. */
export interface Controls {
  view: BasariView;
  seat: number;
  choices: ChoiceInfo[];
  /** The hinted move, split into words. With no hint, it matches no move. */
  hinted: string[];
  play: (move: string) => void;
}

export function choiceOf({ choices }: Controls, move: string): ChoiceInfo | undefined {
  return choices.find((choice) => choice.move === move);
}
