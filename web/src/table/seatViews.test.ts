import { expect, test } from "vitest";
import { nextHolder, NOBODY, type Holder } from "./seatViews";
import { frame, seatView } from "./testing";

const open = [seatView(0), seatView(1)];
const secret = [seatView(0, { view: { piece: "r01" } }), seatView(1, { view: { piece: null } })];
const holding = (seat: number, choosing: number[] = []): Holder => ({
  seat,
  isCovered: false,
  choosing,
});

test("a spectator holds no seat, and one player is never covered", () => {
  expect(nextHolder(NOBODY, frame(0, { sights: [seatView(null)] }), [])).toMatchObject({
    seat: null,
    isCovered: false,
  });
  expect(nextHolder(NOBODY, frame(0, { to_move: [0, 1] }), [0])).toMatchObject({
    seat: 0,
    isCovered: false,
  });
});

test("with nothing to hide, the screen goes straight to the next player", () => {
  const next = nextHolder(holding(0), frame(1, { to_move: [1], sights: open }), [0, 1]);
  expect(next).toMatchObject({ seat: 1, isCovered: false });
});

test("the screen is covered between two players who see different things", () => {
  const next = nextHolder(holding(0), frame(1, { to_move: [1], sights: secret }), [0, 1]);
  expect(next).toMatchObject({ seat: 1, isCovered: true });
});

test("a secret stays covered after a reload, even while neither player must move", () => {
  expect(nextHolder(NOBODY, frame(1, { to_move: [2], sights: secret }), [0, 1]).isCovered).toBe(
    true,
  );
});

test("a choice made at the same time as others is covered once, even for who has the device", () => {
  const choosing = frame(1, { to_move: [0, 1, 2], sights: open });
  const covered = nextHolder(holding(1), choosing, [0, 1]);
  expect(covered).toMatchObject({ seat: 1, isCovered: true });
  const afterBot = frame(2, { to_move: [0, 1], sights: open });
  expect(nextHolder(covered, afterBot, [0, 1]).isCovered).toBe(true);
  expect(nextHolder({ ...covered, isCovered: false }, afterBot, [0, 1]).isCovered).toBe(false);
});

test("the last to choose is covered too", () => {
  const next = nextHolder(holding(0, [1, 2]), frame(1, { to_move: [1], sights: open }), [0, 1]);
  expect(next).toMatchObject({ seat: 1, isCovered: true });
});

test("a seat that a bot stands in for is not handed the device", () => {
  expect(nextHolder(holding(0), frame(1, { to_move: [1], sights: open }), [0]).seat).toBe(0);
});

test("people report for a bot in the open, then get their own seat back", () => {
  const sights = [...secret, seatView(2, { on_behalf: true })];
  const reporting = nextHolder(holding(0), frame(1, { to_move: [2], sights }), [0, 1]);
  expect(reporting).toMatchObject({ seat: 2, isCovered: false });
  expect(nextHolder(reporting, frame(2, { to_move: [2], sights: open }), [0, 1]).seat).toBe(0);
});
