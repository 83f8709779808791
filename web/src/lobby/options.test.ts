import { expect, test } from "vitest";
import type { OptionInfo } from "../protocol";
import { isDefault, parseOption } from "./options";

const beans: OptionInfo = {
  name: "beans",
  kind: "number",
  label: "",
  help: "",
  default: 10,
  low: 0,
  high: 999,
};
const payouts: OptionInfo = { ...beans, kind: "numbers", default: [14, 12] };

test.each([
  [beans, " 12 ", 12],
  [beans, "0", 0],
  [beans, "", undefined],
  [payouts, "14,12; 10  8,", [14, 12, 10, 8]],
])("what is typed is read as people write it (%#)", (option, text, value) => {
  expect(parseOption(option, text)).toEqual({ value });
});

test.each([
  [beans, "1.5", "whole number"],
  [beans, "1e3", "whole number"],
  [beans, "1,5", "whole number"],
  [beans, "-1", "least is 0"],
  [payouts, "14, 1000", "most is 999"],
  [payouts, "14, x", "commas"],
])("a mistake is named (%#)", (option, text, problem) => {
  expect(parseOption(option, text).problem).toContain(problem);
});

test("only a changed rule counts as one", () => {
  const values = [undefined, [14, 12], [12, 14]];
  expect(values.map((value) => isDefault(payouts, value))).toEqual([true, true, false]);
  expect(isDefault(beans, 0)).toBe(false);
});
