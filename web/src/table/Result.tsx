import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import lobbyText from "texts:lobby";
import t from "texts:result";
import { navigate } from "../lib/router";
import type { Frame, TableInfo, TowerView } from "../protocol";
import { Gem, GEM_COLOURS } from "../ui/Gem";
import { Icon } from "../ui/Icon";
import { PhraseText } from "../ui/PhraseText";
import { lengthText, unitAt } from "../lib/lengths";
import { reducedMotion } from "../lib/media";
import { Avatar, seatName } from "../ui/seats";
import { playSound } from "../lib/sound";
import { listed } from "../lib/texts";
import { useTask } from "../lib/useTask";
import { Problem } from "../ui/Notices";
import { retry } from "./practice";
import { OracleLine } from "./CallBar";
import { seatViewOf } from "./seatViews";
import type { AtTable } from "./session";
import "./result.css";

/** The events that explain a surprising winner. The result repeats them, as the log may be closed. */
const WHY_A_WIN = ["richest_though_out", "out_wins_with_team"];

/** Returns the line that announces the end of a game. `yours` are the reader's seats. */
export function outcome(table: TableInfo, frame: Frame, yours: number[] = []): string {
  const { winners } = frame;
  const { teams, target, score, towers }: Partial<TowerView> =
    table.family === "towers" ? seatViewOf(frame, null).view : {};
  if (score) return t("height", { height: lengthText(score, unitAt(table)) });
  if (score === 0) return t(towers?.length ? "given-up" : "fell");
  const names = listed(winners.map((seat) => seatName(table, seat)));
  if (!winners.length) return t(target === undefined ? "nobody" : "lost");
  const isYours = yours.length === 1 && yours[0] === winners[0];
  if (winners.length === 1) return isYours ? t("you-win") : t("wins", { names });
  const isOneTeam = teams?.some((team) => winners.every((seat) => team.includes(seat)));
  return t(isOneTeam || target !== undefined ? "together" : "share", { names });
}

export function RecordLink({ table }: { table: TableInfo }) {
  return (
    <a
      class="button quiet"
      href={`api/tables/${table.id}/record`}
      download={`${table.game}-${table.id}.json`}
    >
      <Icon name="download" />
      {t("record")}
    </a>
  );
}

interface ResultProps extends AtTable {
  /** A party's running score. */
  score?: ComponentChildren;
  /** A party's buttons, which replace the one that plays again. */
  actions?: ComponentChildren;
}

/** Shows who has won, and what can be done next. */
export function Result({ session, table, score, actions }: ResultProps) {
  const frame = session.frames.shown.value!;
  const { winners, events } = frame;
  const yours = session.yours.value;
  const hasWon = yours.some((seat) => winners.includes(seat));
  // A game that was already over when the page opened is not celebrated again.
  const [hasJustEnded] = useState(events.length > 0);
  useEffect(() => {
    if (hasJustEnded) playSound(hasWon ? "win" : "end");
  }, []);

  return (
    <div class="result">
      <span class="result-winners">
        {winners.map((seat) => (
          <Avatar key={seat} seat={seat} size={40} />
        ))}
        {winners.length > 0 && <Icon name="crown" />}
      </span>
      <h2>
        <span role="alert">{outcome(table, frame, yours)}</span>
      </h2>
      {session.frames.log.value
        .filter(({ kind }) => WHY_A_WIN.includes(kind))
        .map(({ phrase }) => (
          <p class="result-why">
            <PhraseText phrase={phrase} />
          </p>
        ))}
      <OracleLine session={session} />
      {score}
      <div class="button-row">
        {actions ?? <NextStep session={session} table={table} />}
        <a class="button" href={`replay/${table.id}`}>
          <Icon name="play" />
          {t("replay")}
        </a>
      </div>
      {hasJustEnded && hasWon && !reducedMotion.value && <GemShower />}
    </div>
  );
}

/** Shows the way on from a table outside a party. Several people go on by opening a party. */
function NextStep({ session, table }: AtTable) {
  const yours = session.yours.value;
  const [hasAsked, setAsked] = useState(false);
  useEffect(() => {
    if (hasAsked && table.rematch) navigate(`t/${table.rematch}`);
  }, [hasAsked, table.rematch]);
  const link = (href: string, label: string) => (
    <a class="button primary" href={href}>
      {label}
    </a>
  );
  if (table.day) return link(`daily/${table.day}`, t("daily"));
  if (table.practice?.day) return link("daily", t("past-towers"));
  if (table.practice && yours.length) {
    return <RetryAgain id={table.id} move={table.practice.move} seat={yours[0]!} />;
  }
  if (table.rematch && !hasAsked) return link(`t/${table.rematch}`, t("next"));
  if (!yours.length) return null;
  const hasOthers = table.seats.some(({ bot }, seat) => !bot && !yours.includes(seat));
  if (hasOthers) return link(`new/${table.game}`, lobbyText("home-set-up"));
  return (
    <button class="button primary" onClick={() => setAsked(session.ask({ type: "rematch" }))}>
      {t("again")}
    </button>
  );
}

/** Plays a practice game once more, from the position at which it began. */
function RetryAgain({ id, move, seat }: { id: string; move: number; seat: number }) {
  const { isBusy, problem, run } = useTask();
  const start = () => run(() => retry(id, { move, seat }));
  return (
    <>
      <button class="button primary" aria-busy={isBusy} onClick={start}>
        {t("retry")}
      </button>
      <Problem>{problem}</Problem>
    </>
  );
}

function GemShower() {
  return (
    <div class="gem-shower">
      {Array.from({ length: 36 }, (_, index) => (
        <span
          key={index}
          style={{ left: `${(index * 37) % 97}%`, animationDelay: `${(index * 211) % 1300}ms` }}
        >
          <Gem colour={GEM_COLOURS[index % 4]!} size={18 + ((index * 7) % 16)} />
        </span>
      ))}
    </div>
  );
}
