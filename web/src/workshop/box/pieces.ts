import type { PieceInfo } from "../../protocol";
import { api } from "../../shared/api";
import type { Box, Standard } from "./box";

/** The pieces that a box defines itself, by id. It fails if the server refuses the box. */
export async function fetchOwnPieces(box: Box): Promise<Map<string, PieceInfo>> {
  const pieces = Object.keys(box).length ? await api<PieceInfo[]>("pieces", box) : [];
  const own = pieces.filter(({ id }) => box[id]);
  // Pictures are kept by `shape`, an id that means something else in the next box.
  return new Map(own.map((each) => [each.id, { ...each, shape: JSON.stringify(box[each.id]) }]));
}

export function emptyBox(standard: Standard): Box {
  return Object.fromEntries(standard.map((id) => [id, false]));
}
