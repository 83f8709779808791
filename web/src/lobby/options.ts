import type { OptionInfo } from "../protocol";
import { defineTexts } from "../shared/texts";
import { words } from "./words";

const t = defineTexts({
  en: {
    whole: "Write a whole number.",
    list: "Write whole numbers with commas between them.",
    least: (low: number) => `The least is ${low}.`,
    most: (high: number) => `The most is ${high}.`,
  },
  fr: {
    whole: "Écrivez un nombre entier.",
    list: "Écrivez des nombres entiers séparés par des virgules.",
    least: (low: number) => `Le minimum est ${low}.`,
    most: (high: number) => `Le maximum est ${high}.`,
  },
});

export function isDefault(option: OptionInfo, value: unknown): boolean {
  return value == null || JSON.stringify(value) === JSON.stringify(option.default);
}

/** A value as it is typed in a field. */
export function optionText(value: unknown): string {
  if (Array.isArray(value)) return value.map(optionText).join(", ");
  return typeof value === "number" || typeof value === "string" ? String(value) : "";
}

export function describeOption(option: OptionInfo, value: unknown): string {
  if (option.kind === "data") return words.fromFile;
  if (option.kind === "switch") return value ? words.yes : words.no;
  return option.values?.find((each) => each.value === value)?.label ?? optionText(value);
}

/** What was typed for an option. An empty field leaves the rule as it usually is. */
export function parseOption(
  option: OptionInfo,
  text: string,
): { value?: unknown; problem?: string } {
  const items = text.split(/[\s,;]+/).filter(Boolean);
  if (!items.length) return {};
  if (option.kind === "text") return { value: text.trim() };

  const isList = option.kind === "numbers";
  if (items.some((item) => !/^-?\d+$/.test(item)) || (!isList && items.length > 1)) {
    return { problem: isList ? t.list : t.whole };
  }
  const numbers = items.map(Number);
  if (option.low != null && Math.min(...numbers) < option.low)
    return { problem: t.least(option.low) };
  if (option.high != null && Math.max(...numbers) > option.high)
    return { problem: t.most(option.high) };
  return { value: isList ? numbers : numbers[0] };
}
