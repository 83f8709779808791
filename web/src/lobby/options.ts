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
  if (option.kind === "data") return t("own");
  if (option.kind === "switch") return value ? t("yes") : t("no");
  return option.values?.find((each) => each.value === value)?.label ?? optionText(value);
}
