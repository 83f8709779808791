import type { ComponentChildren } from "preact";
import type {
  Body,
  ChoiceInfo,
  EventInfo,
  Frame,
  Hand,
  Hint,
  Moving,
  Phrase,
  PieceInfo,
  Placement,
  TableInfo,
} from "../protocol";

/** What a board may ask for, on behalf of the seat shown. In a replay they do nothing. */
export interface BoardActions {
  /** Plays a move such as "offer RRB". It counts once, and the page shows any refusal. */
  play: (move: string) => void;
  place: (placement: Placement) => void;
  /** Shows everyone where the piece is held. Calls are thinned out, and the last is always sent. */
  aim: (placement: Placement) => void;
  /** Why the engine would refuse a move, or null if it would not. */
  check: (move: string) => Promise<Phrase | null>;
  bidUpTo: (limit: number | null) => void;
  undo: () => void;
}

/** What the page gives to the board of a game, at a table or in a replay. */
export interface BoardProps<View> {
  table: TableInfo;
  /** The seat shown: null for spectators and replays. It changes when a device is passed on. */
  seat: number | null;
  isReplay: boolean;
  /** The same object until the next frame is due. Its events are those of its own move. */
  frame: Frame;
  /** The events of the game so far, up to the last frame that the board has finished with. */
  log: EventInfo[];
  /** The position after `frame`. On a shared device it may lack even the seat's own secrets. */
  view: View;
  /**
   * The position before `frame`, when the board should animate from it and then call `onShown`.
   * Null means that `view` is to be shown at once: after a reload, an undo or a jump in a replay.
   */
  previous: View | null;
  /** All the pieces standing after `frame`. */
  bodies: Body[];
  /** The table's set of pieces by id, loaded before a tower board is drawn. */
  pieces: ReadonlyMap<string, PieceInfo>;
  toMove: number[];
  /** Whether the seat shown may move now: its turn has come, and the board has caught up. */
  canMove: boolean;
  /** Empty unless `canMove`. */
  choices: ChoiceInfo[];
  /** A move has been sent and not yet answered. Until it is, others are ignored. */
  isSending: boolean;
  /** The connection is lost. A move made now is sent when it returns. */
  isOffline: boolean;
  /** How many frames wait behind this one. With several, animations should hurry. */
  backlog: number;
  hand: Hand | null;
  /** The motion so far of a piece let go in `frame`. The next frame brings its verdict. */
  moving: Moving[];
  hint: Hint | null;
  /** The limit up to which the table bids for the seat. A shared device does not show how much. */
  bidUpTo: number | "secret" | null;
  canUndo: boolean;
  /** A shared device's cover, for a board that draws it in place of the seat's controls alone. */
  cover?: ComponentChildren;
  actions: BoardActions;
  /** Releases the prompt, the log, the result and the next frame. Late or extra calls are harmless. */
  onShown: () => void;
}
