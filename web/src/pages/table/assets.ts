// Loads the code and the pieces with which a table is drawn.

import type { ComponentType } from "preact";
import { api, apiOnce } from "../../lib/api";
import type { PieceInfo, TableInfo } from "../../protocol";
import type { BoardProps } from "../../table/board";

export type Board = ComponentType<BoardProps<never>>;
export type Family = TableInfo["family"];
export type Referee = TableInfo["referee"];

const BOARDS: Record<Family, () => Promise<{ default: Board }>> = {
  basari: () => import("../../games/basari/Board"),
  towers: () => import("../../games/towers/Board"),
  other: () => import("../../table/GenericBoard"),
};

/** Loads the code of a board. The 3D scene is fetched at the same time, if the board will use it. */
export async function loadBoard(family: Family, referee: Referee): Promise<Board> {
  // The board imports the scene again, and reports it if that fails.
  if (family === "towers" && referee === "physics")
    import("../../games/towers/PhysicsTable").catch(() => {});
  return (await BOARDS[family]()).default;
}

/** Returns a table's pieces. The standard ones are fetched once for all tables. */
export function loadPieces({ id, options }: TableInfo): Promise<PieceInfo[]> {
  const hasOwnPieces = Object.keys(options.pieces ?? {}).length > 0;
  return hasOwnPieces ? api(`tables/${id}/pieces`) : apiOnce("pieces");
}
