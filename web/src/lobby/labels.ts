import type { Level } from "../protocol";
import { languageInfo } from "../shared/language";

export const HOUR = 3600;
const DAY = 24 * HOUR;

export const LEVELS: Level[] = ["easy", "normal", "hard", "random"];

export function clockName(seconds: number): string {
  return seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
}

export function daysName(days: number): string {
  const format = { style: "unit", unit: "day", unitDisplay: "long" } as const;
  return days.toLocaleString(languageInfo.value.locale, format);
}

/** Rounded down, so that it never promises time that there is not. */
export function timeLeft(seconds: number): string {
  if (seconds >= 2 * DAY) return daysName(Math.floor(seconds / DAY));
  if (seconds >= 2 * HOUR) return `${Math.floor(seconds / HOUR)} h`;
  return `${Math.max(0, Math.floor(seconds / 60))} min`;
}
