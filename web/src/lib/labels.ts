import { languageInfo } from "./language";

export const HOUR = 3600;
const DAY = 24 * HOUR;

/** The levels of bots that a player is offered. */
export const LEVELS = ["easy", "normal", "hard"] as const;

export function clockName(seconds: number): string {
  return seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
}

function inUnit(count: number, unit: string, unitDisplay: "long" | "narrow" = "narrow"): string {
  return count.toLocaleString(languageInfo.value.locale, { style: "unit", unit, unitDisplay });
}

export function daysName(days: number): string {
  return inUnit(days, "day", "long");
}

/** Writes out the UTC date of a tower of the day, which is the same date for every player. */
export function dayText(day: string): string {
  const options = { day: "numeric", month: "long", year: "numeric", timeZone: "UTC" } as const;
  return new Date(day).toLocaleDateString(languageInfo.value.locale, options);
}

/** Writes out the local date of a time, which is in seconds since 1970. */
export function dateText(at: number): string {
  return new Date(at * 1000).toLocaleDateString(languageInfo.value.locale, { dateStyle: "long" });
}

/** Formats the time that is left. It rounds down, so that it never shows more than there is. */
export function timeLeft(seconds: number): string {
  const hours = inUnit(Math.floor((seconds % DAY) / HOUR), "hour");
  if (seconds >= DAY) return `${inUnit(Math.floor(seconds / DAY), "day")} ${hours}`;
  return seconds >= 2 * HOUR ? hours : inUnit(Math.max(0, Math.floor(seconds / 60)), "minute");
}
