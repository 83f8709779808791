import { afterEach, expect, test } from "vitest";
import { chooseLanguage } from "./language";
import { lengthText, likelyReadings, readHeight, UNITS } from "./lengths";

afterEach(() => chooseLanguage("en"));

test.each([
  ["12,5", "cm", 125],
  ["12.5", "cm", 125],
  [" 12 ", "cm", 120],
  ["12,", "cm", 120],
  [",8", "cm", 8],
  ["1.15", "cm", 12],
  ["12 1/2", "cm", 125],
  ["１２", "cm", 120],
  ["125", "mm", 125],
  ["12,4", "mm", 12],
  ["125 MM", "cm", 125],
  ["12,5cm", "mm", 125],
  ["12 centimètres", "in", 120],
  ["12cm5", "mm", 125],
  ["12 cm 5", "cm", 125],
  ["12 cm 5 mm", "in", 125],
  ["1m05", "cm", 1050],
  ["1m5", "cm", 1500],
  ["1 m 5 cm", "cm", 1050],
  ["1,05 m", "cm", 1050],
  ["1,250 m", "mm", 1250],
  ["1 250 mm", "cm", 1250],
  ["1\u202f250", "mm", 1250],
  ["1,250 mm", "cm", 1250],
  ["1.250", "mm", 1250],
  ["5", "in", 127],
  ["4.5 in.", "cm", 114],
  ["4 1/2", "in", 114],
  ['4-1/2"', "cm", 114],
  ["4½”", "cm", 114],
  ["7/8", "in", 22],
  ["4,5 pouces", "cm", 114],
  ["1’2", "cm", 356],
  ["1 ft 2 1/2 in", "mm", 368],
] as const)("%j in %s is %d mm", (text, unit, height) => {
  expect(readHeight(text, unit)).toBe(height);
});

test.each(["", "-3", "1e3", "12,5,1", "1 2", "tall", ".", "1/0", "5mm12cm", "12mm5", "1m0,5"])(
  "%j is no height",
  (text) => expect(readHeight(text, "cm")).toBeNull(),
);

test("a length is written as its language writes it", () => {
  expect(lengthText(125, "cm")).toBe("12.5\u00a0cm");
  expect(lengthText(114, "in")).toBe("4\u00a01/2\u00a0in");
  chooseLanguage("fr");
  expect(lengthText(125, "cm")).toBe("12,5\u00a0cm");
  expect(lengthText(127, "in")).toBe("5\u00a0po");
});

test.each(UNITS)("what is shown in %s is shown the same when it is typed again", (unit) => {
  for (let height = 1; height < 1500; height += 7) {
    const shown = lengthText(height, unit);
    expect(lengthText(readHeight(shown, "cm")!, unit)).toBe(shown);
  }
});

test("a number typed in the wrong unit has a likely reading, unless its unit was typed", () => {
  expect(likelyReadings("20", [7, 125])).toEqual([[20, "mm"]]);
  expect(likelyReadings("1,05", [900, 1200])).toEqual([[1050, "cm"]]);
  expect(likelyReadings("20 cm", [7, 125])).toEqual([]);
});
