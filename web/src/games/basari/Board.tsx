import { useMemo, useRef, useState } from "preact/hooks";
import t from "texts:basari";
import type { BasariView } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import type { BoardProps } from "../../table/board";
import { Booths } from "./Booths";
import { Calendar } from "./Calendar";
import { Counter } from "./counter/Counter";
import { ScoreSheet, scoringTitle } from "./counter/ScoreSheet";
import { Flights } from "./playback/Flights";
import { lastScoringIn } from "./playback/scorings";
import { usePlayback } from "./playback/usePlayback";
import { Prices } from "./Prices";
import { Stall } from "./Stall";
import "./styles/table.css";
import "./styles/stalls.css";
import "./styles/wide-stalls.css";
import "./styles/cards.css";
import "./styles/carpet.css";
import "./styles/counter.css";
import "./styles/trays.css";
import "./styles/scores.css";
import "./styles/short.css";
import { useShortcuts } from "./useShortcuts";

export default function Board(props: BoardProps<BasariView>) {
  const { table, seat, frame, log, toMove } = props;
  const { beat, milliseconds, skip } = usePlayback(props);
  const lastScoring = useMemo(() => lastScoringIn(log), [log]);
  const [isReviewing, setReviewing] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  useShortcuts(root);
  const view = beat?.view ?? props.view;
  const isOver = view.phase === "over";
  const players = view.traders.length;
  // As at a real table, the player's own stall is nearest, and the others follow in seat order.
  const seats = view.traders.map((_, index) => (index + (seat ?? -1) + 1) % players);
  const stalls = seats.map((trader) => (
    <Stall
      key={trader}
      table={table}
      view={view}
      seat={trader}
      isYours={trader === seat}
      isMoving={!beat && toMove.includes(trader)}
      hasWon={!beat && frame.winners.includes(trader)}
    />
  ));
  const hasOwnPlace = seat !== null && !isOver;
  return (
    <div
      class={hasOwnPlace ? "bz-table" : "bz-table watched"}
      data-phase={view.phase}
      style={{ "--players": players }}
      ref={root}
    >
      {!isOver && <Prices table={table} view={view} />}
      <div class="bz-stalls" role="list" aria-label={t("traders")}>
        <div class="bz-rivals">{hasOwnPlace ? stalls.slice(0, -1) : stalls}</div>
        {hasOwnPlace && stalls.at(-1)}
      </div>
      <div class="bz-carpet">
        <div class="bz-hem">
          <Calendar view={view} />
          {beat ? (
            <button type="button" class="bz-aside" aria-keyshortcuts="Escape" onClick={skip}>
              {t("skip")}
            </button>
          ) : (
            lastScoring && (
              <button type="button" class="bz-aside" onClick={() => setReviewing(true)}>
                {t("last-scoring")}
              </button>
            )
          )}
        </div>
        {!isOver && <Booths view={view} hasFree={players === 5} />}
        <Counter {...props} beat={beat} seats={seats} />
      </div>
      <Flights flights={beat?.flights ?? []} milliseconds={milliseconds} />
      {isReviewing && lastScoring && (
        <Dialog title={scoringTitle(lastScoring)} onClose={() => setReviewing(false)}>
          <div>
            <ScoreSheet scoring={lastScoring} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
