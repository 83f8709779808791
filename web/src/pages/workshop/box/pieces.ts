import type { PieceInfo } from "../../../protocol";
import { api } from "../../../lib/api";
import type { Box } from "./box";

/** Returns by id the pieces that a box defines itself. Throws if the server refuses the box. */
export async function fetchOwnPieces(box: Box): Promise<Map<string, PieceInfo>> {
  const pieces = Object.values(box).some(Boolean) ? await api<PieceInfo[]>("pieces", box) : [];
  const own = pieces.filter(({ id }) => box[id]);
  // Pictures are cached by `shape`, and another box may use the same id for another shape.
  return new Map(own.map((each) => [each.id, { ...each, shape: JSON.stringify(box[each.id]) }]));
}
