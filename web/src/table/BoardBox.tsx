import type { ComponentType } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Pending } from "../app/Notices";
import { useLoaded, type Loaded } from "../app/useLoaded";
import type { PieceInfo, TableInfo } from "../protocol";
import type { BoardProps } from "./board";
import type { Staged } from "./frames";
import { viewFor, type Holder } from "./seatViews";

type Board = ComponentType<BoardProps<never>>;

const BOARDS: Record<TableInfo["family"], () => Promise<{ default: Board }>> = {
  basari: () => import("../basari/Board"),
  towers: () => import("../towers/Board"),
  other: () => import("./GenericBoard"),
};

export const NO_PIECES: ReadonlyMap<string, PieceInfo> = new Map();

/** What it takes to draw a game. */
export interface BoardAssets {
  Board: Board;
  pieces: ReadonlyMap<string, PieceInfo>;
}

export function useBoardAssets(
  table: TableInfo,
  fetchPieces: () => Promise<PieceInfo[]>,
): Loaded<BoardAssets> {
  return useLoaded(async () => {
    const [board, pieces] = await Promise.all([
      BOARDS[table.family](),
      table.family === "towers" ? fetchPieces() : [],
    ]);
    return { Board: board.default, pieces: new Map(pieces.map((piece) => [piece.id, piece])) };
  }, []);
}

type Derived = "seat" | "frame" | "view" | "previous" | "bodies" | "pieces" | "toMove";

interface BoardBoxProps extends Omit<BoardProps<never>, Derived> {
  assets: Loaded<BoardAssets>;
  staged: Staged;
  /** While it is covered, a board with no `cover` of its own is out of sight and out of reach. */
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
