import type * as Wire from "../../protocol";
import { Connection, socketAddress } from "../../lib/connection";

export type Request =
  Wire.PuzzleHello | Wire.PuzzleAim | Wire.PuzzlePlace | Wire.PuzzleAskHint | Wire.PuzzleAskWhy;

export type Reply =
  | Wire.PuzzleTable
  | Wire.PuzzleHand
  | Wire.Moving
  | Wire.PuzzleVerdict
  | Wire.PuzzleHint
  | Wire.PuzzleWhy
  | Wire.PuzzleClaimed
  | Wire.Error
  | Wire.Pong;

/** The connection between an attempt and the server. */
export type Link = Connection<Request, Reply>;

export type Connect = (hello: () => Wire.PuzzleHello, receive: (reply: Reply) => void) => Link;

/** Returns a way to open a puzzle's socket, which works like a table's but has other messages. */
export function connectTo(id: string): Connect {
  const address = socketAddress(`puzzles/${id}`);
  return (hello, receive) => new Connection<Request, Reply>(address, hello, receive);
}
