import { expect, test } from "vitest";
import { adviceFor, type Seen } from "./coach";

const fallen: Seen = {
  steps: 1,
  hasMoved: true,
  hasLooked: false,
  hasFallen: true,
  supports: 1,
  isOnTarget: false,
  meetsGoal: false,
};

test("the coach leaves a fall to the server's explanation", () => {
  expect(adviceFor("turn", fallen)).toBeUndefined();
  expect(adviceFor("turn", { ...fallen, hasFallen: false })).toBe("centre");
});

test("the coach does not recommend a bridge that has just fallen", () => {
  expect(adviceFor("turn", { ...fallen, steps: 0, supports: 2 })).toBeUndefined();
});
