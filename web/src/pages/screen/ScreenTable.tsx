import { useEffect, useMemo } from "preact/hooks";
import callText from "texts:calls";
import { keepConnected, socketAddress } from "../../lib/connection";
import { useGameName } from "../../lib/games";
import type { CallerInfo, PartyInfo } from "../../protocol";
import { OracleLine } from "../../table/CallBar";
import { PromptLine } from "../../table/PromptLine";
import { outcome } from "../../table/Result";
import { Session, type AtTable } from "../../table/session";
import { Icon } from "../../ui/Icon";
import { Pending } from "../../ui/Notices";
import { PhraseText } from "../../ui/PhraseText";
import { Avatar, TableContext } from "../../ui/seats";
import { LiveBoard, useLiveBoard } from "../table/LiveBoard";
import { JoinCode } from "./BetweenGames";

/** How long a result is shown before the standings. A last collapse is replayed in that time. */
const RESULT_MS = { usual: 9_000, afterCollapse: 16_000 };
const MOST_CALLERS = 5;

interface ScreenTableProps {
  id: string;
  party: PartyInfo;
  /** Called once the game's result has been shown for long enough. */
  onSeen: () => void;
}

/** Shows a party's game as a spectator sees it. */
export function ScreenTable({ id, party, onSeen }: ScreenTableProps) {
  const session = useMemo(
    () => new Session(id, socketAddress(`tables/${id}`), { isScreen: true }),
    [id],
  );
  useEffect(() => session.start(), [session]);
  useEffect(() => keepConnected(session.connection), [session]);
  const [table, frame] = [session.table.value, session.frames.shown.value];
  // The table and the party have a socket each, so either may be the first to tell of the end.
  const isOver = frame?.over && party.phase !== "playing";
  useEffect(() => {
    if (!isOver) return;
    const timer = setTimeout(onSeen, RESULT_MS[frame.build?.fallen[0] ? "afterCollapse" : "usual"]);
    return () => clearTimeout(timer);
  }, [isOver]);
  return table && frame ? <Game session={session} table={table} party={party} /> : <Pending />;
}

function Game({ session, table, party }: AtTable & { party: PartyInfo }) {
  const { assets, setting } = useLiveBoard(session, table);
  const frame = session.frames.shown.value!;
  const last = session.frames.log.value.findLast(({ phrase }) => phrase.length);
  return (
    <TableContext.Provider value={setting}>
      <div class="screen-table" data-table={table.id} data-frame={frame.number}>
        <header class={frame.over ? "is-over" : undefined}>
          <span class="screen-avatars">
            {(frame.over ? frame.winners : frame.to_move).map((seat) => (
              <Avatar key={seat} seat={seat} size={40} />
            ))}
          </span>
          {frame.over ? (
            <h2 role="alert">{outcome(table, frame)}</h2>
          ) : (
            <PromptLine session={session} table={table} />
          )}
          <h1>
            <bdi>{useGameName(table)}</bdi>
          </h1>
        </header>
        <div class="board-frame">
          <LiveBoard session={session} table={table} assets={assets} isBigScreen />
          {!frame.over && <Callers session={session} />}
        </div>
        <footer>
          <div class="screen-news">
            {frame.over && <OracleLine session={session} />}
            <p>{last && <PhraseText phrase={last.phrase} />}</p>
          </div>
          <JoinCode party={party} />
        </footer>
      </div>
    </TableContext.Provider>
  );
}

/** Shows the best callers, each with their call on the piece in hand, or else their points. */
function Callers({ session }: { session: Session }) {
  const callers = session.calls.shown.value?.callers ?? [];
  const calling = callers.filter(({ call }) => call);
  const shown = (calling.length ? calling : callers).slice(0, MOST_CALLERS);
  return (
    <ul class="screen-callers">
      {shown.map((caller) => (
        <Caller key={caller.name} {...caller} />
      ))}
    </ul>
  );
}

function Caller({ name, call, points, is_oracle }: CallerInfo) {
  return (
    <li data-call={call}>
      {is_oracle && <Icon name="eye" />}
      <bdi>{name}</bdi> <b>{call ? callText(call) : points}</b>
    </li>
  );
}
