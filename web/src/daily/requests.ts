import { profile, profileToken } from "../profile/profile";
import type { DailyProgress, TimeZone } from "../protocol";
import { api } from "../shared/api";

export function timeZone(): TimeZone {
  // A device whose clock is set to no real zone must still be able to play.
  const offset = Math.round(-new Date().getTimezoneOffset());
  return { offset_minutes: Math.max(-12 * 60, Math.min(14 * 60, offset)) };
}

/** Null for a visitor, who is not given a profile for only looking. */
export async function loadProgress(): Promise<DailyProgress | null> {
  const token = profile.peek() && profileToken();
  return token ? api<DailyProgress>("daily/progress", timeZone(), { token }) : null;
}
