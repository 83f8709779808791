import type { PieceInfo } from "../../../protocol";

interface Finish {
  light: string;
  dark: string;
  isVarnished: boolean;
}

/**
 * The two tones of each colour's grain. Red pieces also have a painted band, and green ones dots.
 */
export const FINISHES: Record<PieceInfo["colour"], Finish> = {
  white: { light: "#f3dfba", dark: "#d3ab74", isVarnished: false },
  red: { light: "#cf3524", dark: "#961c14", isVarnished: true },
  green: { light: "#35965a", dark: "#1c6639", isVarnished: true },
};

export const PAINT = "#f8ecd0";
export const BAND_WIDTH = 2;
export const DOTS = { spacing: 9, radius: 2.5 };
export const BEVEL = 1.2;

/** Returns the axis of the grain, which is the piece's longest side: 0 for x, 1 for y, 2 for z. */
export function grainAxis({ size }: PieceInfo): number {
  return size.indexOf(Math.max(...size));
}
