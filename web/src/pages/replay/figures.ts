import { languageInfo } from "../../lib/language";
import { lengthText } from "../../lib/lengths";
import type { Story } from "../../protocol";

/** A loss of 1 stands for this many millimetres, in a game that is played for a score. */
const LOSS_MILLIMETRES = 1000;

function percentText(share: number, maximumFractionDigits = 0): string {
  // Rounding halves to even keeps two rivals from showing 50% and 51%.
  const options = { style: "percent", maximumFractionDigits, roundingMode: "halfEven" } as const;
  return share.toLocaleString(languageInfo.value.locale, options);
}

/** Returns each seat's value on the graph after `number` moves. */
export function valuesAt(story: Story, number: number): number[] {
  return story.chances[number - 1] ?? story.start;
}

/** Writes a value on the graph, as a chance or as a height. */
export function valueText({ measure, scale }: Story, value: number): string {
  return measure === "score" ? lengthText(Math.round(value * scale)) : percentText(value);
}

/** Writes what a mistake cost, as a chance or as a height. */
export function lossText({ measure }: Story, loss: number): string {
  if (measure === "score") return lengthText(Math.round(loss * LOSS_MILLIMETRES));
  return percentText(loss, loss < 0.01 ? 1 : 0);
}
