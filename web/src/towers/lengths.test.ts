import { afterEach, expect, test } from "vitest";
import { chooseLanguage } from "../shared/language";
import { lengthText, readHeight } from "./lengths";

afterEach(() => chooseLanguage("en"));

test.each([
  ["12,5", "cm", 125],
  ["12.5", "cm", 125],
  [" 12 ", "cm", 120],
  ["12,", "cm", 120],
  [",8", "cm", 8],
  ["1.15", "cm", 12],
  ["125", "mm", 125],
  ["12,4", "mm", 12],
  ["125 MM", "cm", 125],
  ["12,5cm", "mm", 125],
] as const)("%j in %s is %d mm", (text, unit, height) => {
  expect(readHeight(text, unit)).toBe(height);
});

test.each(["", "-3", "1e3", "12,5,1", "1 2", "tall", "12 in", "."])("%j is no height", (text) => {
  expect(readHeight(text, "cm")).toBeNull();
});

test("a length is written as its language writes it, and reads back the same", () => {
  expect(lengthText(125, "cm")).toBe("12.5\u00a0cm");
  chooseLanguage("fr");
  expect(lengthText(125, "cm")).toBe("12,5\u00a0cm");
  expect(readHeight(lengthText(1250), "cm")).toBe(1250);
});
