import t from "texts:table";
import { HOUR, timeLeft } from "../lib/labels";
import { useCountdown } from "../lib/useCountdown";
import { Icon } from "../ui/Icon";
import { PhraseText } from "../ui/PhraseText";
import { Avatar, SeatName, seatName } from "../ui/seats";
import { listed } from "../lib/texts";
import type { AtTable } from "./session";
import { seatViewOf } from "./seatViews";

const HURRY_SECONDS = 10;

/** Shows the line above the board, which says what to do or who is being waited for. */
export function PromptLine({ session, table }: AtTable) {
  const yours = session.yours.value;
  const { seat } = session.holder.value;
  const canMove = session.ticket.value !== null;
  const absent = yours.find((each) => table.seats[each]?.stand_in && !table.seats[each].conceded);
  // There are no hints for real wood, because the app cannot see the towers.
  const isReporting =
    table.referee === "reported" && seatViewOf(session.frames.shown.value!, seat).view.building;
  const isWood = table.referee === "wood";
  const hasHint = canMove && !isReporting && !isWood && !table.day;
  const deadline = session.deadline.value;
  const [offline] = offlineSeats({ session, table });
  const isKeptWaiting = !canMove && session.players.value.length > 0;
  const askHint = () => {
    session.askHint();
    // The player's next key is meant for the board, not for this button.
    document.querySelector<HTMLElement>(".board-box section[tabindex='-1']")?.focus();
  };
  return (
    <div class={canMove ? "prompt yours" : "prompt"}>
      {yours.length ? (
        <Avatar seat={seat ?? yours[0]!} />
      ) : (
        <span class="watching">
          <Icon name="eye" />
          <small>{t("prompt-watching")}</small>
        </span>
      )}
      <p role="status" aria-live="polite" aria-atomic="true">
        {table.paused && !canMove ? (
          t("prompt-paused", { names: listed(awayNames(table)) })
        ) : absent !== undefined && !canMove && !session.players.value.length ? (
          t(isWood ? "prompt-played-for" : "prompt-stand-in", { name: seatName(table, absent) })
        ) : (
          <Prompt session={session} table={table} />
        )}
      </p>
      {deadline !== null && <Clock deadline={deadline} />}
      {absent !== undefined && (
        <button
          class="button primary"
          onClick={() => session.ask({ type: "return", seat: absent })}
        >
          {yours.length > 1
            ? t("prompt-is-back", { name: seatName(table, absent) })
            : t("prompt-back")}
        </button>
      )}
      {isKeptWaiting && offline !== undefined && deadline === null && (
        <button class="button" onClick={() => session.ask({ type: "stand_in", seat: offline })}>
          {t(isWood ? "prompt-play-for" : "prompt-call-bot")}
        </button>
      )}
      {hasHint && (
        <button class="button hint-button" title={t("prompt-hint")} onClick={askHint}>
          <Icon name="hint" />
          <span>{t("prompt-hint")}</span>
        </button>
      )}
    </div>
  );
}

function Prompt({ session, table }: AtTable) {
  const frame = session.frames.shown.value!;
  const { seat, isCovered } = session.holder.value;
  const { prompt } = seatViewOf(frame, seat);
  const yours = session.yours.value;
  const hasConceded = yours.length > 0 && yours.every((each) => table.seats[each]?.conceded);

  if (session.ticket.value !== null) {
    const isNamed = yours.length > 1 || !yours.includes(seat!);
    return (
      <>
        {isNamed && (
          <>
            <SeatName seat={seat!} />
            {" · "}
          </>
        )}
        {prompt && <PhraseText phrase={prompt} />}
      </>
    );
  }
  const waiting = t("prompt-waiting", {
    names: listed(frame.to_move.map((each) => seatName(table, each))),
  });
  if (isCovered) return <>{waiting}</>;
  if (hasConceded) return <>{`${t("prompt-conceded")} ${waiting}`}</>;
  // The move has been made, and the board is still showing what came of it.
  if (frame.to_move.includes(seat ?? -1)) return <>{t("prompt-moment")}</>;

  const offline = offlineSeats({ session, table }).map((each) =>
    t("prompt-offline", { name: seatName(table, each) }),
  );
  return <>{[waiting, ...offline].join(" ")}</>;
}

function awayNames(table: AtTable["table"]): string[] {
  return table.seats.flatMap((info, seat) =>
    info.stand_in && !info.conceded ? [seatName(table, seat)] : [],
  );
}

/** Returns the seats of the people who must move and are offline. */
function offlineSeats({ session, table }: AtTable): number[] {
  // In a game by the day, players are expected to be offline.
  if (table.clock_days) return [];
  return session.frames.shown.value!.to_move.filter((seat) => {
    const info = table.seats[seat];
    return info && !info.bot && !info.stand_in && !info.connected;
  });
}

function Clock({ deadline }: { deadline: number }) {
  const seconds = useCountdown(deadline);
  return (
    <span
      class={seconds <= HURRY_SECONDS ? "clock hurry" : "clock"}
      role="timer"
      aria-label={t("prompt-clock")}
    >
      <Icon name="clock" />
      {seconds > HOUR
        ? timeLeft(seconds)
        : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
    </span>
  );
}
