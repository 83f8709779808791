import type { BasariView, Phrase } from "../../../protocol";

/** One line of a scoring. `colour` is missing for certificates. */
export interface ScoreLine {
  kind: "dividend" | "majority" | "certificates";
  colour?: string;
  seats: number[];
  held: number;
  payout: number;
  share: number;
  returned?: string;
  phrase: Phrase;
}

/** `round` is null for the scoring that an event card starts. */
export interface Scoring {
  round: number | null;
  lines: ScoreLine[];
}

/** What the middle of the table shows while a move is animated. */
export type Stage =
  | { show: "actions" }
  | { show: "haggle" }
  | { show: "card"; card: string }
  | { show: "scoring"; scoring: Scoring };

/** A place on the table, which is the `data-spot` of an element. */
export type Spot = "bank" | "reserve" | "event" | `money-${number}` | `gems-${number}-${string}`;

/** `thing` is "coin", "certificate", or the colour of a gem. */
export interface Flight {
  thing: string;
  from: Spot;
  to: Spot;
}

/** One step of a move's animation, shown for `milliseconds`. */
export interface Beat {
  view: BasariView;
  stage: Stage;
  caption: Phrase | null;
  flights: Flight[];
  milliseconds: number;
  sound?: "coin" | "gem" | "tap" | "refused";
}
