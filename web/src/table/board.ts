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

/** The actions that a board may take for the seat shown. In a replay they do nothing. */
export interface BoardActions {
  /** Plays a move such as "offer RRB". A repeat is ignored, and the page shows any refusal. */
  play: (move: string) => void;
  place: (placement: Placement) => void;
  /** Shows everyone where the piece is held. Calls are throttled, and the last is always sent. */
  aim: (placement: Placement) => void;
  /** Asks why the engine would refuse a move. The answer is null if the move is legal. */
  check: (move: string) => Promise<Phrase | null>;
  bidUpTo: (limit: number | null) => void;
  undo: () => void;
  /** Plays one of the frame's `corrections`, whether or not it is this device's turn. */
  correct: (move: string) => void;
}

/** The props of a game's board, at a table or in a replay. */
export interface BoardProps<View> {
  table: TableInfo;
  /** The seat shown: null for spectators and replays. It changes when a device is passed on. */
  seat: number | null;
  isReplay: boolean;
  /** Whether a room watches, so that the board should go in close and replay collapses by itself. */
  isBigScreen?: boolean;
  /** The frame to show, with the events of its move. It stays the same object until the next one. */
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
  /** Whether a move awaits the server's answer. Other moves are ignored meanwhile. */
  isSending: boolean;
  /** Whether the connection is lost. A move made now is sent when it returns. */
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
  /** A shared device's cover. A board that is given one draws it over the seat's controls only. */
  cover?: ComponentChildren;
  actions: BoardActions;
  /** Reports that the frame's animation has ended. Late or extra calls are harmless. */
  onShown: () => void;
}
