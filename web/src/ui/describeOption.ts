import t from "texts:lobby";
import { optionText } from "../lib/options";
import type { OptionInfo } from "../protocol";
import { describeGems } from "./Gem";

/** Returns an option's value in words, for a list of the house rules in force. */
export function describeOption(game: string, option: OptionInfo, value: unknown): string {
  if (option.kind === "data") return t("own");
  if (option.kind === "switch") return value ? t("yes") : t("no");
  if (game === "basari" && option.name === "gems") {
    const hands = [value].flat() as string[];
    return hands.map((gems) => describeGems(gems) || t("no-gems")).join(" / ");
  }
  return option.values?.find((each) => each.value === value)?.label ?? optionText(value);
}
