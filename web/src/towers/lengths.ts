import { language } from "../shared/texts";

export type Unit = "cm" | "mm";

/** "12.5 cm", or "12,5 cm" in French. */
export function centimetres(millimetres: number): string {
  return `${(Math.round(millimetres) / 10).toLocaleString(language.value)}\u00a0cm`;
}

/** The whole millimetres in "12,5", "12.5 cm" or "125mm", or null. A unit typed overrides `unit`. */
export function readHeight(text: string, unit: Unit): number | null {
  const match = /^(\d{1,5}(?:[.,]\d*)?|[.,]\d+)\s*([cm]m)?$/.exec(text.trim().toLowerCase());
  if (!match?.[1]) return null;
  // An exponent shifts the point exactly: 1.15 * 10 would be a little under 11.5.
  const exponent = (match[2] ?? unit) === "cm" ? 1 : 0;
  return Math.round(Number(`${match[1].replace(",", ".")}e${exponent}`));
}
