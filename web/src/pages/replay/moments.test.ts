import { expect, test } from "vitest";
import type { Fall, Review } from "../../protocol";
import { kindOf, momentsOf } from "./moments";

function fallAt(move: number, seat: number, cause: Fall["cause"]) {
  return { move, seat, fall: { cause } };
}

const review = {
  story: { shown: [3, 4, 5, 6, 7, 8, 9], turning_points: [{ move: 7, seat: 1 }] },
  decisions: [
    { move: 4, seat: 1 },
    { move: 6, seat: 0 },
  ],
  seats: [{ mistakes: [{ move: 9 }, { move: 2 }] }, { mistakes: [] }],
  falls: [fallAt(5, 1, "tremor"), fallAt(7, 1, "doomed"), fallAt(9, 0, "spot")],
} as Review;

test("each moment is listed once, with the positions to show and to try again from", () => {
  const moments = momentsOf({ story: review.story, review }, 0);
  expect(moments.map((each) => [kindOf(each), each.position, each.retryFrom])).toEqual([
    ["mistake", 8, 8],
    ["mistake", 0, 1],
    ["fall", 4, 4],
    ["fall", 6, 3],
    ["turn", 7, undefined],
  ]);
  expect(moments[0]!.fall).toBe(review.falls![2]);
});
