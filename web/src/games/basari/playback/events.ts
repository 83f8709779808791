import type { ContestView, EventInfo, Phrase, TraderView } from "../../../protocol";

export type Action = NonNullable<TraderView["action"]>;

interface Prize {
  seats: number[];
  held: number;
  payout: number;
  share: number;
}

interface Majority extends Prize {
  colour: string;
  returned: string;
}

/** The data of the engine's events, by kind. */
export interface EventData {
  revealed: { actions: (Action | null)[]; guess: Action[] | null; contests: ContestView[] };
  alone: { action: Action };
  foiled: { action: Action };
  cancelled: { action: Action };
  free_for_all: object;
  haggle: { seat: number; other: number; action: Action };
  yielded: object;
  offered: { seat: number; gems: string };
  accepted: { seat: number; other: number; gems: string };
  earned: { seat: number; amount: number };
  took_gems: { seat: number; gems: string };
  reserve_short: object;
  took_event: { seat: number; card: string };
  drew_event: { seat: number; card: string };
  swapped: { seat: number; other: number; given: string; taken: string };
  traded: { seat: number; given: string; taken: string };
  passed: object;
  scoring: { round: number };
  dividend_paid: { seat: number; colour: string; amount: number };
  no_majority: { colour: string };
  majority: Majority;
  majority_shared: Majority;
  certificates_paid: Prize;
  certificates_shared: Prize;
}

export type BasariEvent = {
  [Kind in keyof EventData]: { kind: Kind; data: EventData[Kind]; phrase: Phrase };
}[keyof EventData];

export function typedEvents(events: EventInfo[]): BasariEvent[] {
  return events as unknown[] as BasariEvent[];
}
