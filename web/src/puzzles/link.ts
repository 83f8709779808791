import type * as Wire from "../protocol";
import { Connection } from "../table/connection";

export type Request =
  Wire.PuzzleHello | Wire.PuzzleAim | Wire.PuzzlePlace | Wire.PuzzleAskHint | Wire.PuzzleClaim;

export type Reply =
  | Wire.PuzzleTable
  | Wire.PuzzleHand
  | Wire.Moving
  | Wire.PuzzleVerdict
  | Wire.PuzzleHint
  | Wire.PuzzleClaimed
  | Wire.Error
  | Wire.Pong;

/** How an attempt reaches the server. */
export type Link = Connection<Request, Reply>;

export type Connect = (hello: () => Wire.PuzzleHello, receive: (reply: Reply) => void) => Link;

/** A puzzle's socket greets, pings and closes as a table's does. Only the messages differ. */
export function connectTo(id: string): Connect {
  const address = new URL(`api/puzzles/${id}/socket`, document.baseURI).href.replace(/^http/, "ws");
  return (hello, receive) => new Connection<Request, Reply>(address, hello, receive);
}
