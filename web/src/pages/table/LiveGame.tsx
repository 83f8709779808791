import type { ComponentChildren } from "preact";
import type { TableInfo } from "../../protocol";
import type { Conversation } from "../../table/conversation";
import { TableContext } from "../../ui/seats";
import { Advice } from "../../table/Advice";
import { useAlerts } from "../../table/alerts";
import { CallBar } from "../../table/CallBar";
import { Chat } from "../../table/Chat";
import { GameLayout } from "./GameLayout";
import { LiveBoard, useLiveBoard } from "./LiveBoard";
import { PassDevice } from "../../table/PassDevice";
import { PromptLine } from "../../table/PromptLine";
import { Result } from "../../table/Result";
import type { AtTable } from "../../table/session";
import { WhileAway } from "../../table/WhileAway";
import { TableMenu } from "./TableMenu";
import { Offline, Refusal } from "../../table/Toasts";
import { UndoDialog } from "../../table/UndoDialog";

/** What a party adds to its table. */
export interface PartyParts {
  chat: Conversation;
  /** Opens the party's dialog. */
  open: () => void;
  /** A line under the prompt, for those who have no seat. */
  notice: (table: TableInfo) => ComponentChildren;
  /** The names of the members on this device who have no seat. */
  unseated: string[];
  /** The running score and the next steps, which are shown with the result. */
  score: ComponentChildren;
  actions: ComponentChildren;
}

export function LiveGame({ session, table, party }: AtTable & { party?: PartyParts }) {
  const isSeated = session.yours.value.length > 0;
  // A game by the day keeps its own chat, because the home page counts its unread lines.
  const chat = party && !(table.clock_days && isSeated) ? party.chat : session.chat;
  const { assets, setting } = useLiveBoard(session, table);
  useAlerts(session, table, chat);

  const { frames } = session;
  const shown = frames.shown.value!;
  const { seat, isCovered } = session.holder.value;
  const canMove = session.ticket.value !== null;
  const isSending = session.unanswered.value !== null;
  const isCaughtUp = frames.isCaughtUp.value;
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
        menu={<TableMenu session={session} table={table} onParty={party?.open} />}
        chat={<Chat chat={chat} canWrite={isSeated || party !== undefined} />}
        unread={chat.unread.value}
        advice={<Advice session={session} table={table} />}
        banner={
          shown.over ? (
            <Result session={session} table={table} score={party?.score} actions={party?.actions} />
          ) : (
            <>
              <PromptLine session={session} table={table} />
              {party?.notice(table)}
            </>
          )
        }
      >
        <div class="board-frame">
          <LiveBoard
            session={session}
            table={table}
            assets={assets}
            cover={holdsCover ? cover : null}
          />
          {!holdsCover && cover}
        </div>
        {!shown.over && !canMove && !isCovered && (
          <CallBar session={session} unseated={party?.unseated} />
        )}
        {isCaughtUp && <UndoDialog session={session} table={table} />}
        {table.clock_days && <WhileAway session={session} />}
        <Offline session={session} />
        <Refusal session={session} />
      </GameLayout>
    </TableContext.Provider>
  );
}
