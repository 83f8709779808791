/** Scorings, as the engine's events tell them. */
import type { EventInfo } from "../../protocol";
import { typedEvents, type BasariEvent } from "./events";
import type { ScoreLine, Scoring } from "./scene";

/** The line that an event adds to a scoring, if it is part of one. */
export function scoreLineOf({ kind, data, phrase }: BasariEvent): ScoreLine | null {
  switch (kind) {
    case "dividend_paid": {
      const { seat, colour, amount } = data;
      const prize = { seats: [seat], held: amount, payout: amount, share: amount };
      return { kind: "dividend", colour, ...prize, phrase };
    }
    case "no_majority":
      return { kind: "majority", ...data, seats: [], held: 0, payout: 0, share: 0, phrase };
    case "majority":
    case "majority_shared":
      return { kind: "majority", ...data, phrase };
    case "certificates_paid":
    case "certificates_shared":
      return { kind: "certificates", ...data, phrase };
    default:
      return null;
  }
}

/** It is read from the log, so that it is still there after a reload or a jump in a replay. */
export function lastScoringIn(log: EventInfo[]): Scoring | null {
  const lines: ScoreLine[] = [];
  for (const event of typedEvents(log).toReversed()) {
    const line = scoreLineOf(event);
    if (line) lines.unshift(line);
    else if (lines.length)
      return { round: event.kind === "scoring" ? event.data.round : null, lines };
  }
  return null;
}
