import { expect, test } from "vitest";
import type { EventInfo } from "../../protocol";
import { FLIGHT_SECONDS, pawnSeconds, ROLL_SECONDS, scriptOf } from "./script";

const event = (kind: string, data: EventInfo["data"]): EventInfo => ({
  kind,
  data,
  phrase: [kind],
});

test("skipping stalls pays the bank and each stall, and then picks up the beans found", () => {
  const { payments, seconds } = scriptOf([
    event("took", { seat: 1, slot: 3, piece: "w04" }),
    event("paid", { seat: 1, amount: 2, why: "skipping" }),
    event("seeded", { seat: 1, amount: 2 }),
    event("received", { seat: 1, amount: 4, why: "found" }),
  ]);
  expect(payments.map(({ from, to, amount }) => [from, to, amount])).toEqual([
    ["seat 1", "bank", 2],
    ["seat 1", "stall 1", 1],
    ["seat 1", "stall 2", 1],
    ["stall 3", "seat 1", 4],
  ]);
  for (const { at } of payments) expect(at + FLIGHT_SECONDS).toBeLessThan(seconds);
});

test("the bonus of a roll waits for the die and the pawn", () => {
  const { payments } = scriptOf([
    event("rolled", { seat: 0, roll: 4 }),
    event("landed", { seat: 0, steps: 4 }),
    event("received", { seat: 0, amount: 3, why: "red_bonus" }),
  ]);
  expect(payments).toEqual([
    { from: "bank", to: "seat 0", amount: 3, at: ROLL_SECONDS + pawnSeconds(4) },
  ]);
});

test("bets are seen before they are paid, even without animation", () => {
  const { payments, reading, headlines } = scriptOf([
    event("falls", { seat: 0 }),
    event("bet_on_fall", { seat: 1, slot: 0, stake: 3 }),
    event("gave", { seat: 2, other: 1, amount: 1 }),
  ]);
  expect(payments[0]).toMatchObject({ from: "seat 2", to: "seat 1" });
  expect(payments[0]?.at).toBeGreaterThan(1);
  expect(reading).toBeGreaterThan(0);
  expect(headlines).toEqual([["falls"]]);
});

test("a bid keeps nobody waiting", () => {
  expect(scriptOf([event("bid", { seat: 0, amount: 2 })])).toMatchObject({
    seconds: 0,
    payments: [],
  });
});
