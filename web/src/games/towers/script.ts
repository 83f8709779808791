// Works out the animation of a move's events: which beans fly where, when, and for how long.
import type { EventInfo, Phrase } from "../../protocol";

export const FLIGHT_SECONDS = 0.8;
export const ROLL_SECONDS = 0.7;
const BETWEEN_PAYMENTS = 0.3;
const REVEAL_SECONDS = 1.3;
const HEADLINE_SECONDS = 1.5;
const TAKING_SECONDS = 0.6;
const READING_SECONDS = 0.8;

const HEADLINES = [
  ...["falls", "several_fall", "out", "scored", "red_counts", "stopped", "no_taller"],
  ...["sold", "accepts", "gives", "colour_shows", "redealt"],
  ...["too_low", "hands_to", "passes_on", "points_lost", "retrieves", "last_round"],
];
export const REVEALS = ["bet_on_slot", "bet_on_fall"];
export const TAKINGS = [
  "took",
  "landed",
  "sold",
  "accepts",
  "took_for_tower",
  "founded",
  "took_from_row",
];

/** Purses are "bank", "piece", "seat 0" or "stall 1". `at` is in seconds. */
export interface Payment {
  from: string;
  to: string;
  amount: number;
  at: number;
}

export interface Script {
  payments: Payment[];
  headlines: Phrase[];
  seconds: number;
  /** How long to wait when nothing is animated, so that revealed bets can still be read. */
  reading: number;
}

export function pawnSeconds(steps: number): number {
  return Math.min(1.6, 0.22 * steps);
}

export function scriptOf(events: EventInfo[]): Script {
  const has = (kinds: string[]) => events.some(({ kind }) => kinds.includes(kind));
  const slot = events.find(({ kind }) => kind === "took")?.data.slot;
  const payments: Payment[] = [];
  let now = has(REVEALS) ? REVEAL_SECONDS : 0;
  for (const event of events) {
    if (event.kind === "rolled") now += ROLL_SECONDS;
    if (event.kind === "landed") now += pawnSeconds(Number(event.data.steps));
    const moves = movesOf(event, Number(slot));
    payments.push(...moves.map((move) => ({ ...move, at: now })));
    if (moves.length) now += event.kind === "income" ? BETWEEN_PAYMENTS / 3 : BETWEEN_PAYMENTS;
  }
  const headlines = events
    .filter(({ kind }) => HEADLINES.includes(kind))
    .map(({ phrase }) => phrase);
  const seconds = Math.max(
    now + (has(TAKINGS) ? TAKING_SECONDS : 0),
    headlines.length ? HEADLINE_SECONDS : 0,
    ...payments.map(({ at }) => at + FLIGHT_SECONDS + 0.2),
  );
  return { payments, headlines, seconds, reading: has(REVEALS) ? READING_SECONDS : 0 };
}

function movesOf({ kind, data }: EventInfo, slot: number): Omit<Payment, "at">[] {
  const purse = `seat ${Number(data.seat)}`;
  const amount = Number(data.amount);
  switch (kind) {
    case "paid":
    case "into_pot":
      return [{ from: purse, to: "bank", amount }];
    case "put_on_piece":
      return [{ from: purse, to: "piece", amount }];
    case "gave":
      return [{ from: purse, to: `seat ${Number(data.other)}`, amount }];
    case "income":
    case "received": {
      const from = { found: `stall ${slot}`, from_piece: "piece" }[String(data.why)];
      return [{ from: from ?? "bank", to: purse, amount }];
    }
    case "seeded":
      return Array.from({ length: amount }, (_, index) => ({
        from: purse,
        to: `stall ${index + 1}`,
        amount: 1,
      }));
    default:
      return [];
  }
}
