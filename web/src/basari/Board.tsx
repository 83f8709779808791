import { ChoiceBar } from "../shared/ChoiceBar";
import type { BoardProps } from "../table/board";

export default function Board({ choices, actions, onShown }: BoardProps<unknown>) {
  queueMicrotask(onShown);
  return <ChoiceBar choices={choices} onPlay={actions.play} />;
}
