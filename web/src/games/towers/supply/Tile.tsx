import type { ComponentChildren } from "preact";
import type { ChoiceInfo } from "../../../protocol";
import { useTowerGame } from "../game";

interface TileProps {
  class: string;
  piece: string | null | undefined;
  /** The move that takes the piece, if the player has one. */
  choice: ChoiceInfo | undefined;
  /** With real wood, called when the player presses a piece whose move is refused. */
  onRefused?: (choice: ChoiceInfo) => void;
  children: ComponentChildren;
}

/** A button for one piece. Pressing it opens the piece's card, or with real wood takes it. */
export function Tile({ piece, choice, onRefused, children, ...props }: TileProps) {
  const { actions, hint, Picture } = useTowerGame();
  const take = () => choice && (choice.refusal ? onRefused?.(choice) : actions.play(choice.move));
  const state = !choice ? "is-idle" : choice.refusal ? "is-refused" : "";
  return (
    <button
      type="button"
      class={`supply-tile ${props.class} ${state} ${choice && choice.move === hint?.move ? "is-hinted" : ""}`}
      disabled={Picture ? !piece : !choice}
      aria-disabled={!Picture && Boolean(choice?.refusal)}
      onClick={Picture ? undefined : take}
    >
      {children}
    </button>
  );
}
