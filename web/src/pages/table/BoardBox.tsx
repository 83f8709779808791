import { useErrorBoundary } from "preact/hooks";
import { Pending } from "../../ui/Notices";
import { useLoaded, type Loaded } from "../../lib/useLoaded";
import type { PieceInfo, TableInfo } from "../../protocol";
import type { BoardProps } from "../../table/board";
import type { Staged } from "../../table/frames";
import { viewFor, type Holder } from "../../table/seatViews";
import { loadBoard, type Board } from "./assets";

export const NO_PIECES: ReadonlyMap<string, PieceInfo> = new Map();

/** The code and the pieces that must be loaded before a game is drawn. */
export interface BoardAssets {
  Board: Board;
  pieces: ReadonlyMap<string, PieceInfo>;
}

export function useBoardAssets(
  table: TableInfo,
  fetchPieces: () => Promise<PieceInfo[]>,
): Loaded<BoardAssets> {
  return useLoaded(async () => {
    const [Board, pieces] = await Promise.all([
      loadBoard(table.family, table.referee),
      table.family === "towers" ? fetchPieces() : [],
    ]);
    return { Board, pieces: new Map(pieces.map((piece) => [piece.id, piece])) };
  }, []);
}

type Derived = "seat" | "frame" | "view" | "previous" | "bodies" | "pieces" | "toMove";

interface BoardBoxProps extends Omit<BoardProps<never>, Derived> {
  assets: Loaded<BoardAssets>;
  staged: Staged;
  /** While the holder is covered, a board that draws no `cover` itself is hidden and inert. */
  holder: Holder;
}

export function BoardBox({ assets, staged, holder, ...props }: BoardBoxProps) {
  const [crash] = useErrorBoundary((error) => reportError(error)) as [Error | undefined, unknown];
  const { frame, before, bodies } = staged;
  const { seat } = holder;
  const isCovered = holder.isCovered && !props.cover;
  return (
    <div class={isCovered ? "board-box covered" : "board-box"} inert={isCovered}>
      {assets.value && !crash ? (
        <assets.value.Board
          {...props}
          seat={seat}
          frame={frame}
          view={viewFor(holder, frame) as never}
          previous={before && (viewFor(holder, before) as never)}
          bodies={bodies}
          pieces={assets.value.pieces}
          toMove={frame.to_move}
        />
      ) : (
        <Pending error={crash ?? assets.error} />
      )}
    </div>
  );
}
