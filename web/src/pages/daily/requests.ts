import { profile } from "../../player/profile";
import type { DailyProgress, TimeZone } from "../../protocol";
import { api } from "../../lib/api";

export function timeZone(): TimeZone {
  // A device whose clock is set to no real zone must still be able to play.
  const offset = Math.round(-new Date().getTimezoneOffset());
  return { offset_minutes: Math.max(-12 * 60, Math.min(14 * 60, offset)) };
}

/** Returns the player's streak and latest try, or null for a visitor who is no player yet. */
export async function loadProgress(): Promise<DailyProgress | null> {
  return profile.peek() && api<DailyProgress>("daily/progress", timeZone());
}
