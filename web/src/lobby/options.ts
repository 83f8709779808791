import t from "texts:lobby";
import type { OptionInfo } from "../protocol";

export function isDefault(option: OptionInfo, value: unknown): boolean {
  return value == null || JSON.stringify(value) === JSON.stringify(option.default);
}

/** A value as it is typed in a field. */
export function optionText(value: unknown): string {
  if (Array.isArray(value)) return value.map(optionText).join(", ");
  return typeof value === "number" || typeof value === "string" ? String(value) : "";
}

export function describeOption(option: OptionInfo, value: unknown): string {
  if (option.kind === "data") return t("from-file");
  if (option.kind === "switch") return value ? t("yes") : t("no");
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
    return { problem: isList ? t("option-list") : t("option-whole") };
  }
  const numbers = items.map(Number);
  if (option.low != null && Math.min(...numbers) < option.low)
    return { problem: t("option-least", { low: option.low }) };
  if (option.high != null && Math.max(...numbers) > option.high)
    return { problem: t("option-most", { high: option.high }) };
  return { value: isList ? numbers : numbers[0] };
}
