import { createContext, type FunctionComponent } from "preact";
import { useContext } from "preact/hooks";
import type { Body, ChoiceInfo, EventInfo, PieceInfo, TowerView } from "../../protocol";
import type { BoardProps } from "../../table/board";

export type TowerProps = BoardProps<TowerView>;

export interface PictureProps {
  piece: PieceInfo;
  /** How the piece is turned. The default is its most stable resting position. */
  turn?: Body["turn"];
  /** Whether to draw the piece large and rotating, instead of still and to scale. */
  isTurning?: boolean;
}

/** The stages of showing a frame: its build is played, then its events, and then nothing moves. */
export type Phase = "building" | "animating" | "still";

/**
 * The state that the board's components share. While a build plays, `view` is the one before it.
 */
export interface Game extends TowerProps {
  phase: Phase;
  /** Null with real wood, whose pieces are known only by colour. */
  Picture: FunctionComponent<PictureProps> | null;
}

export const GameContext = createContext<Game | null>(null);

export function useTowerGame(): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error("A part of the tower table is drawn outside it");
  return game;
}

/** Returns the choice with this verb whose arguments begin with `args`. */
export function choiceFor(
  choices: ChoiceInfo[],
  verb: string,
  ...args: ChoiceInfo["args"]
): ChoiceInfo | undefined {
  return choices.find(
    (choice) => choice.verb === verb && args.every((arg, index) => choice.args[index] === arg),
  );
}

/** Returns the piece that the seat shown must build now, or null. */
export function ownBuilding({ view, seat, canMove }: TowerProps) {
  return canMove && view.building?.seat === seat ? view.building : null;
}

/** Returns the data of the frame's first event of these kinds that passes `test`. */
export function eventData(
  { frame }: TowerProps,
  kinds: string[],
  test: (data: EventInfo["data"]) => boolean = () => true,
): EventInfo["data"] | undefined {
  return frame.events.find(({ kind, data }) => kinds.includes(kind) && test(data))?.data;
}
