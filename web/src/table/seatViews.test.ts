import { expect, test } from "vitest";
import { nextHolder, NOBODY, uncovered, viewFor, type Holder } from "./seatViews";
import { frame, seatView } from "./testing";

const HIDDEN = { piece: null };
const SEEN = { piece: "r01" };
const open = [seatView(0), seatView(1)];
const holding = (seat: number): Holder => ({ seat, isCovered: false, lifted: null });

/** Seat 0 knows a piece that the others do not. */
const secret = (number: number, to_move: number[]) =>
  frame(number, {
    to_move,
    sights: [
      seatView(0, { view: SEEN, is_secret: true, ticket: number }),
      seatView(1, { view: HIDDEN, ticket: number }),
    ],
    public_view: HIDDEN,
  });

test("a spectator holds no seat, and one player is never covered", () => {
  expect(nextHolder(NOBODY, frame(0, { sights: [seatView(null)] }), [])).toEqual(NOBODY);
  expect(nextHolder(NOBODY, frame(0, { to_move: [0, 1] }), [0])).toEqual(holding(0));
});

test("the screen goes straight to a player who has nothing to hide", () => {
  expect(nextHolder(holding(0), secret(1, [1]), [0, 1])).toEqual(holding(1));
});

test("a new secret is covered, even for who has the device, and shows once the cover is lifted", () => {
  const now = secret(1, [0]);
  expect(viewFor(holding(0), now)).toBe(HIDDEN);
  const covered = nextHolder(holding(0), now, [0, 1]);
  expect([covered.isCovered, viewFor(covered, now)]).toEqual([true, HIDDEN]);
  expect(viewFor(uncovered(0, now), now)).toBe(SEEN);
});

test("a secret goes out of sight with its owner's move, and stays so after a reload", () => {
  const [holder, next] = [uncovered(0, secret(1, [0])), secret(2, [2])];
  expect(viewFor(holder, next)).toBe(HIDDEN);
  for (const before of [holder, NOBODY]) {
    const waiting = nextHolder(before, next, [0, 1]);
    expect([waiting.isCovered, viewFor(waiting, next)]).toEqual([false, HIDDEN]);
  }
});

test("the cover stays up for a second move in a row, but not once another has moved", () => {
  const holder = uncovered(0, secret(1, [0]));
  expect(nextHolder(holder, secret(2, [0]), [0, 1]).isCovered).toBe(false);
  expect(nextHolder(holder, secret(3, [0]), [0, 1]).isCovered).toBe(true);
  expect(nextHolder(holder, secret(2, [0, 1]), [0, 1]).isCovered).toBe(true);
});

test("another's choice, made at the same time, leaves the cover as it is", () => {
  const choosing = secret(1, [0, 1, 2]);
  const afterBot = { ...choosing, number: 2, to_move: [0, 1] };
  const covered = nextHolder(holding(0), choosing, [0, 1]);
  expect(nextHolder(covered, afterBot, [0, 1]).isCovered).toBe(true);
  expect(nextHolder(uncovered(0, choosing), afterBot, [0, 1]).isCovered).toBe(false);
});

test("a seat that a bot stands in for is not handed the device, and keeps its secret", () => {
  const holder = nextHolder(uncovered(0, secret(1, [0])), secret(1, [0]), [1]);
  expect(viewFor(holder, secret(1, [0]))).toBe(HIDDEN);
  expect(nextHolder(holding(0), frame(1, { to_move: [1], sights: open }), [0]).seat).toBe(0);
});

test("people report for a bot in the open, then get their own seat back", () => {
  const sights = [...secret(1, [2]).sights, seatView(2, { on_behalf: true })];
  const reporting = nextHolder(holding(0), frame(1, { to_move: [2], sights }), [0, 1]);
  expect(reporting).toEqual(holding(2));
  expect(nextHolder(reporting, frame(2, { to_move: [2], sights: open }), [0, 1]).seat).toBe(0);
});
