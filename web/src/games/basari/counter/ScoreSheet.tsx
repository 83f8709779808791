import { useLayoutEffect, useRef } from "preact/hooks";
import t from "texts:basari";
import { Gem } from "../../../ui/Gem";
import { PhraseText } from "../../../ui/PhraseText";
import { Avatar, SeatName } from "../../../ui/seats";
import { GemSet } from "../art/GemSet";
import { Certificate } from "../art/icons";
import { Money } from "../art/Money";
import type { ScoreLine, Scoring } from "../playback/scene";

export function scoringTitle({ round }: Scoring): string {
  return round === null ? t("scoring") : t("scoring-of", { round });
}

function calculation({ kind, seats, held, payout }: ScoreLine): string {
  if (kind === "dividend") return `${t("dividend")} ${held} × 1 =`;
  if (seats.length < 2) return "";
  return `${payout} ÷ ${seats.length} ${payout % seats.length ? "→" : "="}`;
}

function Line({ line }: { line: ScoreLine }) {
  const { colour, seats, held, share, returned, phrase } = line;
  const [first] = seats;
  return (
    <li>
      <span class="visually-hidden">
        <PhraseText phrase={phrase} />
      </span>
      <span class="bz-score-line" aria-hidden="true">
        <b class="bz-held">
          {colour ? <Gem colour={colour} /> : <Certificate />}
          {held}
        </b>
        <span class="bz-scorers">
          {seats.map((seat) => (
            <Avatar key={seat} seat={seat} />
          ))}
          {first === undefined ? t("nobody") : seats.length === 1 && <SeatName seat={first} />}
        </span>
        <span class="bz-sum">
          <small>{calculation(line)}</small>
          {first !== undefined && <Money amount={share} sign="+" />}
        </span>
        <span class="bz-returned">{returned && ["−", <GemSet gems={returned} />]}</span>
      </span>
    </li>
  );
}

/** Lists each payment of a scoring: how many were held, by whom, the sum, and the gems returned. */
export function ScoreSheet({ scoring: { lines } }: { scoring: Scoring }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [lines.length]);
  return (
    <>
      <p class="bz-score-line bz-columns" aria-hidden="true">
        {[t("column-holds"), "", t("column-earns"), t("column-hands-back")].map((column) => (
          <span key={column}>
            <small>{column}</small>
          </span>
        ))}
      </p>
      <ol ref={list} class="bz-score-sheet" tabIndex={0} aria-label={t("scoring")}>
        {lines.map((line, index) => (
          <Line key={index} line={line} />
        ))}
      </ol>
    </>
  );
}
