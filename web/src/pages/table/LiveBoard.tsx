import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Loaded } from "../../lib/useLoaded";
import type { TableInfo } from "../../protocol";
import { seatViewOf } from "../../table/seatViews";
import type { AtTable, Session } from "../../table/session";
import { BoardBox, NO_PIECES, useBoardAssets, type BoardAssets } from "./BoardBox";
import { loadPieces } from "./assets";

/**
 * Loads a table's board, and has its frames animated while it is loaded and the page is visible.
 * `setting` is the value for `TableContext`.
 */
export function useLiveBoard(session: Session, table: TableInfo) {
  const assets = useBoardAssets(table, () => loadPieces(table));
  const pieces = assets.value?.pieces ?? NO_PIECES;
  const hasBoard = assets.value !== undefined;
  useEffect(() => {
    const update = () => session.frames.watch(hasBoard && !document.hidden);
    update();
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, [hasBoard]);
  return { assets, setting: useMemo(() => ({ table, pieces }), [table, pieces]) };
}

interface LiveBoardProps extends AtTable {
  assets: Loaded<BoardAssets>;
  cover?: ComponentChildren;
  isBigScreen?: boolean;
}

/** Draws the board of a game in play from its session. */
export function LiveBoard({ session, ...props }: LiveBoardProps) {
  const { frames } = session;
  const staged = frames.staged.value!;
  const holder = session.holder.value;
  const seatView = seatViewOf(staged.frame, holder.seat);
  const limit = seatView.bid_up_to ?? null;
  const isShared = session.yours.value.length > 1;
  const hint = session.hint.value;
  const canMove = session.ticket.value !== null;
  const isCaughtUp = frames.isCaughtUp.value;
  return (
    <BoardBox
      {...props}
      staged={staged}
      holder={holder}
      log={frames.log.value}
      isReplay={false}
      canMove={canMove}
      choices={canMove ? seatView.choices : []}
      isSending={session.unanswered.value !== null}
      isOffline={session.connection.status.value === "lost"}
      backlog={frames.backlog.value}
      hand={isCaughtUp ? session.hand.value : null}
      moving={isCaughtUp ? session.moving.value : []}
      hint={hint === "asked" ? null : hint}
      bidUpTo={isShared && limit !== null ? "secret" : limit}
      canUndo={isCaughtUp && Boolean(session.latest.value?.undo)}
      actions={session.actions}
      onShown={() => frames.finish(staged.frame)}
    />
  );
}
