import { useEffect, useMemo } from "preact/hooks";
import type { PieceInfo } from "../protocol";
import { api } from "../shared/api";
import { TableContext } from "../shared/seats";
import { Advice } from "./Advice";
import { useAlerts } from "./alerts";
import { BoardBox, NO_PIECES, useBoardAssets } from "./BoardBox";
import { Chat } from "./Chat";
import { GameLayout } from "./GameLayout";
import { PassDevice } from "./PassDevice";
import { PromptLine } from "./PromptLine";
import { Result } from "./Result";
import type { AtTable, Session } from "./session";
import { seatViewOf } from "./seatViews";
import { WhileAway } from "./WhileAway";
import { TableMenu } from "./TableMenu";
import { Offline, Refusal } from "./Toasts";
import { UndoDialog } from "./UndoDialog";

function useWatching(session: Session, hasBoard: boolean): void {
  useEffect(() => {
    const update = () => session.frames.watch(hasBoard && !document.hidden);
    update();
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, [hasBoard]);
}

export function LiveGame({ session, table }: AtTable) {
  const assets = useBoardAssets(table, () => api<PieceInfo[]>(`tables/${table.id}/pieces`));
  const pieces = assets.value?.pieces ?? NO_PIECES;
  const setting = useMemo(() => ({ table, pieces }), [table, pieces]);
  useWatching(session, assets.value !== undefined);
  useAlerts(session, table);

  const { frames } = session;
  const staged = frames.staged.value!;
  const shown = frames.shown.value!;
  const holder = session.holder.value;
  const { seat, isCovered } = holder;
  const seatView = seatViewOf(staged.frame, seat);
  const limit = seatView.bid_up_to ?? null;
  const isShared = session.yours.value.length > 1;
  const hint = session.hint.value;
  const canMove = session.ticket.value !== null;
  const isSending = session.unanswered.value !== null;
  const isCaughtUp = staged.frame === shown && frames.backlog.value === 0;
  const isBusy =
    !assets.value || isSending || session.awaitsVerdict.value || (!isCaughtUp && !canMove);
  const uncover = () => session.uncover();
  const cover = isCovered ? <PassDevice key={seat} seat={seat!} onReady={uncover} /> : null;
  // Beside real wood, everyone must still see the beans and what to do with the pieces.
  const holdsCover = table.referee === "wood";
  return (
    <TableContext.Provider value={setting}>
      <GameLayout
        turn={isBusy ? "showing" : shown.over ? "over" : canMove ? "yours" : "theirs"}
        frame={shown.number}
        log={frames.log.value}
        logKey={frames.resets.value}
        menu={<TableMenu session={session} table={table} />}
        chat={<Chat session={session} />}
        unread={session.unread.value}
        advice={<Advice session={session} table={table} />}
        banner={
          shown.over ? (
            <Result session={session} table={table} />
          ) : (
            <PromptLine session={session} table={table} />
          )
        }
      >
        <div class="board-frame">
          <BoardBox
            assets={assets}
            staged={staged}
            holder={holder}
            log={frames.log.value}
            table={table}
            isReplay={false}
            canMove={canMove}
            choices={canMove ? seatView.choices : []}
            isSending={isSending}
            isOffline={session.connection.status.value === "lost"}
            backlog={frames.backlog.value}
            hand={isCaughtUp ? session.hand.value : null}
            moving={isCaughtUp ? session.moving.value : []}
            hint={hint === "asked" ? null : hint}
            bidUpTo={isShared && limit !== null ? "secret" : limit}
            canUndo={isCaughtUp && Boolean(session.latest.value?.can_undo)}
            cover={holdsCover ? cover : null}
            actions={session.actions}
            onShown={() => frames.finish(staged.frame)}
          />
          {!holdsCover && cover}
        </div>
        {isCaughtUp && <UndoDialog session={session} table={table} />}
        {table.clock_days && <WhileAway session={session} table={table} />}
        <Offline session={session} />
        <Refusal session={session} />
      </GameLayout>
    </TableContext.Provider>
  );
}
