import { describe, expect, it } from "vitest";
import type { BasariView, EventInfo } from "../../../protocol";
import { lastScoringIn } from "./scorings";
import { beatsBetween } from "./script";

function position(hands: string[], changes: Partial<BasariView> = {}): BasariView {
  const idle = { certificates: 0, dividends: "", has_chosen: false, action: null, guess: null };
  return {
    phase: "choose",
    round: 1,
    rounds: 1,
    turn: 1,
    turns: 1,
    traders: hands.map((gems) => ({ money: 0, gems, card: null, ...idle })),
    active: null,
    reserve: "RB",
    event_card: "swap",
    contests: [],
    settling: null,
    haggle: null,
    majorities: [{ colour: "R", payout: 14, leaders: [0], share: 14 }],
    certificate_payouts: [10, 4],
    certificate_shares: [0, 0],
    ledger: null,
    ...changes,
  };
}

const event = (kind: string, data: EventInfo["data"]): EventInfo => ({
  kind,
  data,
  phrase: [kind],
});
const hands = (view: BasariView) => view.traders.map((trader) => trader.gems);

describe("the beats of a move", () => {
  it("are none for a secret choice, or for events with nothing to show", () => {
    const view = position(["R", "B"]);
    expect(beatsBetween(view, [], view)).toEqual([]);
    expect(beatsBetween(view, [event("turn", { turn: 2 })], view)).toEqual([]);
  });

  it("have gems leave one hand, fly, and only then reach the other", () => {
    const before = position(["RRB", "Y"]);
    const accepted = event("accepted", { seat: 1, other: 0, gems: "RB" });
    const beats = beatsBetween(before, [accepted], position(["R", "RYB"]));
    expect(beats.map((beat) => hands(beat.view))).toEqual([
      ["R", "Y"],
      ["R", "RYB"],
    ]);
    expect(beats[0]?.flights).toEqual([
      { thing: "R", from: "gems-0-R", to: "gems-1-R" },
      { thing: "B", from: "gems-0-B", to: "gems-1-B" },
    ]);
    expect(hands(before)).toEqual(["RRB", "Y"]);
  });

  it("can take back the gem that a trade has just put in the reserve", () => {
    const traded = event("traded", { seat: 0, given: "R", taken: "RR" });
    const last = beatsBetween(position(["R", ""]), [traded], position(["RR", ""])).at(-1);
    expect([last?.view.traders[0]?.gems, last?.view.reserve]).toEqual(["RR", "B"]);
  });

  it("never show a leader whom the engine has not named for those counts", () => {
    const take = event("took_gems", { seat: 1, gems: "R" });
    const majorities = [{ colour: "R", payout: 14, leaders: [1], share: 14 }];
    const beats = beatsBetween(
      position(["R", ""], { reserve: "RR" }),
      [take, take],
      position(["R", "RR"], { majorities }),
    );
    const landed = beats.filter((beat) => !beat.flights.length);
    expect(landed.map((beat) => beat.view.majorities[0]?.leaders)).toEqual([[], [1]]);
  });

  it("keep an event's scoring apart from the round's", () => {
    const paid = { colour: "R", seats: [0], held: 4, payout: 14, share: 14, returned: "RR" };
    const events = [
      event("took_event", { seat: 1, card: "score:R" }),
      event("majority", paid),
      event("scoring", { round: 1 }),
      event("majority", { ...paid, held: 2, returned: "R" }),
      event("no_majority", { colour: "Y" }),
    ];
    const beats = beatsBetween(position(["RRRR", ""]), events, position(["R", ""]));
    const sheets = new Map(
      beats.flatMap(({ stage }) =>
        stage.show === "scoring" ? [[stage.scoring.round, stage.scoring.lines.length]] : [],
      ),
    );
    expect([...sheets]).toEqual([
      [null, 1],
      [1, 2],
    ]);
    expect(beats.at(-1)?.view.traders[0]).toMatchObject({ money: 28, gems: "R" });
  });
});

describe("the last scoring", () => {
  const paid = (colour: string) =>
    event("majority", { colour, seats: [0], held: 2, payout: 8, share: 8, returned: colour });
  const round = [event("scoring", { round: 1 }), paid("R"), paid("Y"), event("round", {})];

  it("is missing until there has been one", () => {
    expect(lastScoringIn([event("round", {}), event("turn", {})])).toBeNull();
  });

  it("is the round's, without that of a card just before", () => {
    expect(lastScoringIn([event("took_event", {}), paid("B"), ...round])).toMatchObject({
      round: 1,
      lines: [{ colour: "R" }, { colour: "Y" }],
    });
  });

  it("is a card's, if that came later", () => {
    expect(lastScoringIn([...round, event("drew_event", {}), paid("B")])).toMatchObject({
      round: null,
      lines: [{ colour: "B" }],
    });
  });
});
