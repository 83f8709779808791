/**
 * Turns a move's events into the beats of its animation. Every amount comes from the engine: this
 * file applies no rules.
 */
import type { BasariView, EventInfo, Phrase, TraderView } from "../../../protocol";
import { countOf } from "../../../ui/Gem";
import { withGems, withoutGems } from "../gems";
import { typedEvents, type Action, type BasariEvent, type EventData } from "./events";
import type { Beat, Flight, ScoreLine, Spot, Stage } from "./scene";
import { scoreLineOf } from "./scorings";

const MILLISECONDS = { glance: 450, flight: 620, sentence: 1000, reveal: 1700, sheet: 2600 };
const MOST_IN_FLIGHT = 7;

type Length = keyof typeof MILLISECONDS;
type Holder = number | "reserve";
type Handover = [gems: string, from: Holder, to: Holder];

function spotOf(holder: Holder, colour: string): Spot {
  return holder === "reserve" ? holder : `gems-${holder}-${colour}`;
}

class Script {
  readonly beats: Beat[] = [];
  private readonly view: BasariView;
  private stage: Stage;
  private caption: Phrase | null = null;

  constructor(
    before: BasariView,
    private readonly after: BasariView,
  ) {
    this.view = structuredClone(before);
    this.stage = { show: before.haggle ? "haggle" : "actions" };
  }

  addEvent(event: BasariEvent): void {
    const { kind, data } = event;
    const view = this.view;
    this.caption = event.phrase;
    const line = scoreLineOf(event);
    if (line) return this.score(line);
    switch (kind) {
      case "revealed":
        return this.reveal(data);
      case "alone":
        return this.settle(data.action);
      case "foiled":
      case "cancelled":
        this.settle(data.action);
        return this.addBeat("sentence", "refused");
      case "haggle":
        this.settle(data.action);
        return this.addBeat("sentence");
      case "free_for_all":
        this.settle("free");
        return this.addBeat("sentence");
      case "yielded":
      case "reserve_short":
      case "passed":
        return this.addBeat("sentence");
      case "offered":
        if (view.haggle) Object.assign(view.haggle, { offer: data.gems, offered_by: data.seat });
        return this.addBeat("glance", "tap");
      case "accepted":
        this.handOver([data.gems, data.other, data.seat]);
        this.stage = { show: "actions" };
        view.haggle = null;
        return;
      case "earned":
        return this.pay([data.seat], data.amount);
      case "took_gems":
        return this.handOver([data.gems, "reserve", data.seat]);
      case "took_event":
        view.event_card = null;
        return this.showCard(data.seat, data.card, "sentence");
      case "drew_event":
        return this.showCard(data.seat, data.card, "reveal");
      case "swapped":
        return this.exchange(data.seat, data.other, data.given, data.taken);
      case "traded":
        return this.exchange(data.seat, "reserve", data.given, data.taken);
      case "scoring":
        Object.assign(view, { settling: null, event_card: null, contests: [] });
        return this.openScoring(data.round);
    }
  }

  /** Ends the scoring being shown, if any, with a pause that is long enough to read it. */
  closeScoring(): void {
    if (this.stage.show !== "scoring") return;
    this.addBeat(this.stage.scoring.lines.length > 1 ? "sheet" : "sentence");
    this.stage = { show: "actions" };
  }

  private trader(seat: number): TraderView {
    return this.view.traders[seat] as TraderView;
  }

  private addBeat(length: Length, sound?: Beat["sound"], flights: Flight[] = []) {
    const { view, stage } = structuredClone({ view: this.view, stage: this.stage });
    const milliseconds = MILLISECONDS[length];
    this.beats.push({ view, stage, caption: this.caption, flights, milliseconds, sound });
  }

  private reveal({ actions, guess, contests }: EventData["revealed"]): void {
    this.view.contests = contests;
    actions.forEach((action, seat) => {
      Object.assign(this.trader(seat), { has_chosen: true, action, guess: action ? null : guess });
    });
    this.addBeat("reveal", "tap");
  }

  private settle(action: Action): void {
    this.closeScoring();
    this.view.settling = action;
    this.stage = { show: "actions" };
  }

  private showCard(seat: number, card: string, length: Length): void {
    this.stage = { show: "card", card };
    this.addBeat(length, "tap");
    const [kind, colour = ""] = card.split(":");
    if (kind !== "certificate" && kind !== "dividend") return;
    this.addBeat("flight", undefined, [
      { thing: "certificate", from: "event", to: `money-${seat}` },
    ]);
    if (kind === "dividend") this.trader(seat).dividends += colour;
    else this.trader(seat).certificates += 1;
    this.addBeat("glance");
  }

  private pay(seats: number[], amount: number, ...handovers: Handover[]): void {
    const coins = seats.flatMap((seat) =>
      Array.from({ length: Math.min(amount, MOST_IN_FLIGHT) }, (): Flight => {
        return { thing: "coin", from: "bank", to: `money-${seat}` };
      }),
    );
    this.takeOff(coins, handovers);
    for (const seat of seats) this.trader(seat).money += amount;
    this.land("coin", handovers);
  }

  private exchange(seat: number, other: Holder, given: string, taken: string): void {
    // The gem put back may be one of those taken, so it must arrive first.
    this.handOver([given, seat, other]);
    this.handOver([taken, other, seat]);
  }

  private handOver(handover: Handover): void {
    this.takeOff([], [handover]);
    this.land("gem", [handover]);
  }

  private takeOff(coins: Flight[], handovers: Handover[]): void {
    for (const [gems, from] of handovers) this.changeGems(from, withoutGems, gems);
    const gems = handovers.flatMap(([gems, from, to]) =>
      [...gems.slice(0, 2 * MOST_IN_FLIGHT)].map((thing) => {
        return { thing, from: spotOf(from, thing), to: spotOf(to, thing) };
      }),
    );
    if (coins.length || gems.length) this.addBeat("flight", undefined, [...coins, ...gems]);
  }

  private land(sound: Beat["sound"], handovers: Handover[]): void {
    for (const [gems, , to] of handovers) this.changeGems(to, withGems, gems);
    // During a scoring, the leaders to show are those being paid.
    const moved = this.stage.show === "scoring" ? [] : handovers.flatMap(([gems]) => [...gems]);
    for (const colour of moved) this.updateLeaders(colour);
    this.addBeat("glance", sound);
  }

  private changeGems(holder: Holder, change: typeof withGems, gems: string): void {
    if (holder === "reserve") this.view.reserve = change(this.view.reserve, gems);
    else this.trader(holder).gems = change(this.trader(holder).gems, gems);
  }

  /**
   * Updates who leads in a colour. Only the engine decides that, so nobody is shown leading until
   * the animated counts have reached those of the final view.
   */
  private updateLeaders(colour: string): void {
    const isFinal = this.after.traders.every(
      ({ gems }, seat) => countOf(gems, colour) === countOf(this.trader(seat).gems, colour),
    );
    const known = this.after.majorities.find((majority) => isFinal && majority.colour === colour);
    this.setLeaders(colour, known?.leaders ?? [], known?.share ?? 0);
  }

  private setLeaders(colour: string, leaders: number[], share: number): void {
    this.view.majorities = this.view.majorities.map((majority) =>
      majority.colour === colour ? { ...majority, leaders, share } : majority,
    );
  }

  private openScoring(round: number | null): void {
    this.closeScoring();
    this.stage = { show: "scoring", scoring: { round, lines: [] } };
    this.addBeat("glance");
  }

  private score(line: ScoreLine): void {
    if (line.kind === "majority" && line.colour)
      this.setLeaders(line.colour, line.seats, line.share);
    if (this.stage.show !== "scoring") this.openScoring(null);
    if (this.stage.show === "scoring") this.stage.scoring.lines.push(line);
    const returned = line.returned ?? "";
    this.pay(
      line.seats,
      line.share,
      ...line.seats.map((seat): Handover => [returned, seat, "reserve"]),
    );
  }
}

export function beatsBetween(before: BasariView, events: EventInfo[], after: BasariView): Beat[] {
  const script = new Script(before, after);
  for (const event of typedEvents(events)) script.addEvent(event);
  script.closeScoring();
  return script.beats;
}
