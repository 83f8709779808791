import { language } from "../shared/language";

export type Unit = "cm" | "mm";

/** "125 mm", or "12.5 cm", which is "12,5 cm" in French. */
export function lengthText(millimetres: number, unit: Unit = "mm"): string {
  const amount = Math.round(millimetres) / (unit === "cm" ? 10 : 1);
  return `${amount.toLocaleString(language.value, { useGrouping: false })}\u00a0${unit}`;
}

/** The whole millimetres in "12,5", "12.5 cm" or "125mm", or null. A unit typed overrides `unit`. */
export function readHeight(text: string, unit: Unit): number | null {
  const match = /^(\d{1,5}(?:[.,]\d*)?|[.,]\d+)\s*([cm]m)?$/.exec(text.trim().toLowerCase());
  if (!match?.[1]) return null;
  // An exponent shifts the point exactly: 1.15 * 10 would be a little under 11.5.
  const exponent = (match[2] ?? unit) === "cm" ? 1 : 0;
  return Math.round(Number(`${match[1].replace(",", ".")}e${exponent}`));
}
