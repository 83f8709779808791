import type { Level } from "../protocol";
import { languageInfo } from "../shared/language";

export const HOUR = 3600;
const DAY = 24 * HOUR;

export const LEVELS: Level[] = ["easy", "normal", "hard", "random"];

export function clockName(seconds: number): string {
  return seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
}

function inUnit(count: number, unit: string, unitDisplay: "long" | "narrow" = "narrow"): string {
  return count.toLocaleString(languageInfo.value.locale, { style: "unit", unit, unitDisplay });
}

export function daysName(days: number): string {
  return inUnit(days, "day", "long");
}

/** Rounded down, so that it never promises time that there is not. */
export function timeLeft(seconds: number): string {
  const hours = inUnit(Math.floor((seconds % DAY) / HOUR), "hour");
  if (seconds >= DAY) return `${inUnit(Math.floor(seconds / DAY), "day")} ${hours}`;
  return seconds >= 2 * HOUR ? hours : inUnit(Math.max(0, Math.floor(seconds / 60)), "minute");
}
