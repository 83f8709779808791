import type { Level } from "../protocol";

export const LEVELS: Level[] = ["easy", "normal", "hard", "random"];

export function clockName(seconds: number): string {
  return seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
}
