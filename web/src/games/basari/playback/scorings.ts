/** Builds score sheets from the engine's events. */
import type { EventInfo } from "../../../protocol";
import { typedEvents, type BasariEvent } from "./events";
import type { ScoreLine, Scoring } from "./scene";

/** Returns the line that an event adds to a score sheet, or null if it is not part of a scoring. */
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

/**
 * Returns the latest scoring. It is read from the log, so it survives a reload or a replay's jump.
 */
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
