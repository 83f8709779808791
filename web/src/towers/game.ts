import { createContext, type FunctionComponent } from "preact";
import { useContext } from "preact/hooks";
import type { Body, ChoiceInfo, EventInfo, PieceInfo, TowerView } from "../protocol";
import type { BoardProps } from "../table/board";

export type TowerProps = BoardProps<TowerView>;

export interface PictureProps {
  piece: PieceInfo;
  /** Its steadiest rest unless given. */
  turn?: Body["turn"];
  /** Large and turning, rather than to scale and still. */
  isTurning?: boolean;
}

/** A frame's build plays first, then its events are acted out, and then the table is still. */
export type Phase = "building" | "animating" | "still";

/** What every part of the table is drawn from. While a build plays, `view` is the one before it. */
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

/** The choice with this verb whose arguments begin with `args`. */
export function choiceFor(
  choices: ChoiceInfo[],
  verb: string,
  ...args: ChoiceInfo["args"]
): ChoiceInfo | undefined {
  return choices.find(
    (choice) => choice.verb === verb && args.every((arg, index) => choice.args[index] === arg),
  );
}

/** What the seat shown must put on now, if anything. */
export function ownBuilding({ view, seat, canMove }: TowerProps) {
  return canMove && view.building?.seat === seat ? view.building : null;
}

/** The data of the frame's first event of these kinds that passes `test`. */
export function eventData(
  { frame }: TowerProps,
  kinds: string[],
  test: (data: EventInfo["data"]) => boolean = () => true,
): EventInfo["data"] | undefined {
  return frame.events.find(({ kind, data }) => kinds.includes(kind) && test(data))?.data;
}
