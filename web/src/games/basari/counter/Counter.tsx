import { useLayoutEffect, useRef } from "preact/hooks";
import t from "texts:basari";
import type { BasariView, ChoiceInfo } from "../../../protocol";
import { PhraseText } from "../../../ui/PhraseText";
import type { BoardProps } from "../../../table/board";
import { EventCard, eventEffect } from "../art/EventCard";
import type { Beat } from "../playback/scene";
import { Swap, Take, Trade } from "./Barter";
import { ChooseAction, ChooseEvent, Guess } from "./Choose";
import type { Controls } from "./controls";
import { Bargain, Hagglers } from "./Haggle";
import { MoneyChart } from "./MoneyChart";
import { ScoreSheet, scoringTitle } from "./ScoreSheet";
import { Showdown } from "./Showdown";

type CounterProps = BoardProps<BasariView> & { beat: Beat | null; seats: number[] };

function StageView({ view, stage, seats }: Pick<Beat, "view" | "stage"> & { seats: number[] }) {
  switch (stage.show) {
    case "actions":
      return <Showdown view={view} seats={seats} />;
    case "haggle":
      return <Hagglers view={view} />;
    case "card":
      return (
        <div class="bz-taken">
          <EventCard card={stage.card} />
          <p>{eventEffect(stage.card)}</p>
        </div>
      );
    case "scoring":
      return (
        <div class="bz-scroll">
          <h2>{scoringTitle(stage.scoring)}</h2>
          <ScoreSheet scoring={stage.scoring} />
        </div>
      );
  }
}

function Moves(props: Controls & { check: CounterProps["actions"]["check"] }) {
  switch (props.view.phase) {
    case "haggle":
      return <Bargain {...props} />;
    case "event":
      return <ChooseEvent {...props} />;
    case "swap":
      return <Swap {...props} />;
    case "trade":
      return <Trade {...props} />;
    case "take":
      return <Take {...props} />;
    default:
      return props.choices[0]?.verb === "guess" ? (
        <Guess {...props} />
      ) : (
        <ChooseAction {...props} />
      );
  }
}

/**
 * Returns the seat's choices. They are kept while the other players' secret choices arrive, so that
 * the controls do not flicker.
 */
function useSteadyChoices({ view, seat, toMove, choices, beat }: CounterProps): ChoiceInfo[] {
  const kept = useRef({ moment: "", choices });
  const isAsked = !beat && seat !== null && toMove.includes(seat);
  const moment = isAsked ? [seat, view.round, view.turn, view.phase].join() : "";
  if (choices.length || kept.current.moment !== moment) kept.current = { moment, choices };
  return kept.current.choices;
}

/** Shows the middle of the table: the seat's controls if it must move, or else the action. */
export function Counter(props: CounterProps) {
  const { view, seat, beat, hint, actions, table } = props;
  const choices = useSteadyChoices(props);
  const isAsked = seat !== null && choices.length > 0;
  const section = useRef<HTMLElement>(null);
  // When the focused control is removed, keep the keyboard focus in this section.
  useLayoutEffect(() => {
    const hasLostFocus = document.activeElement?.contains(section.current);
    if (seat !== null && hasLostFocus) section.current?.focus({ preventScroll: true });
  }, [isAsked, beat === null, seat]);
  const hinted = (hint?.seat === seat && hint.move) || "";
  const stage = beat?.stage ?? { show: view.haggle ? "haggle" : "actions" };
  // A game that a concession cut short has no chart.
  const isPlayedOut = (view.ledger?.length ?? 0) > view.rounds * view.turns;
  const ledger = !beat && isPlayedOut ? view.ledger : null;
  const hasStage = !ledger && (!isAsked || stage.show === "haggle");
  return (
    <section
      ref={section}
      class="bz-counter"
      tabIndex={-1}
      aria-label={seat === null ? t("stage") : t("counter")}
    >
      {hasStage && <StageView view={beat?.view ?? view} stage={stage} seats={props.seats} />}
      {hasStage && !isAsked && stage.show !== "scoring" && (
        <p class="bz-note">{beat?.caption && <PhraseText phrase={beat.caption} />}</p>
      )}
      {isAsked && (
        <Moves
          key={`${seat} ${view.phase} ${hinted}`}
          {...{ view, seat, choices, play: actions.play, check: actions.check }}
          hinted={hinted.split(" ")}
        />
      )}
      {ledger && <MoneyChart table={table} view={view} ledger={ledger} />}
    </section>
  );
}
