// Detects a new release on the server, and reloads the page when the player would lose nothing. An
// installed page has no reload button, and may stay open for weeks.

import { signal } from "@preact/signals";
import { path } from "./router";

const MINUTE_MS = 60_000;
const CHECK_MS = 30 * MINUTE_MS;
const IDLE_MS = 10 * MINUTE_MS;
const RELOADED = "chiche.reloaded";

/** Whether the server has another release than this page. */
export const isOutdated = signal(false);
let touchedAt = Date.now();

export function followReleases(): void {
  for (const kind of ["pointerdown", "keydown", "wheel"]) {
    addEventListener(kind, () => (touchedAt = Date.now()), { capture: true, passive: true });
  }
  document.addEventListener("visibilitychange", () => void reloadIfIdle(true));
  addEventListener("online", () => void reloadIfIdle(document.hidden));
  setInterval(() => void reloadIfIdle(document.hidden), CHECK_MS);
  addEventListener("vite:preloadError", () => void checkForRelease());
  // A navigation discards the page's state anyway, so it is a safe time to reload.
  path.subscribe(() => isOutdated.peek() && navigator.onLine && reload());
}

/**
 * Reloads if a new release is out. Call it when code fails to load: an upgrade may have removed it.
 */
export async function recoverFromUpgrade(): Promise<void> {
  const page = path.peek();
  if ((await checkForRelease()) && path.peek() === page && !hasUnsavedInput()) reload();
}

/**
 * Reloads for a new release if the player is idle. `wasAway` means that the page is or was hidden.
 */
async function reloadIfIdle(wasAway: boolean): Promise<void> {
  const began = Date.now();
  if (!(await checkForRelease()) || hasUnsavedInput()) return;
  const isHomeIdle = path.peek() === "" && touchedAt < began;
  const isTableIdle = /^[tp]\//.test(path.peek()) && wasAway && touchedAt < began - IDLE_MS;
  if (isHomeIdle || isTableIdle) reload();
}

/**
 * Returns whether the server has another release. It compares the names of the assets, which
 * contain hashes of their contents.
 */
async function checkForRelease(): Promise<boolean> {
  try {
    const response = await fetch("./", { cache: "no-cache" });
    const files = (await response.text()).match(/assets\/[\w.-]+\.(js|css)(?=")/g);
    const isOurs = (file: string) => document.querySelector(`[src$="${file}"], [href$="${file}"]`);
    if (response.ok && files) isOutdated.value = !files.every(isOurs);
    return response.ok && isOutdated.peek();
  } catch {
    return false;
  }
}

function hasUnsavedInput(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>(
    "input.field:not([readonly], [type=number])",
  );
  return Boolean(document.querySelector("dialog[open]")) || [...fields].some(({ value }) => value);
}

function reload(): void {
  try {
    // During an upgrade, old and new servers may answer in turn. This limit prevents a reload loop.
    if (Date.now() - Number(sessionStorage.getItem(RELOADED)) < MINUTE_MS) return;
    sessionStorage.setItem(RELOADED, String(Date.now()));
    location.reload();
  } catch {
    // Storage is blocked, so a reload would lose the player's seats.
  }
}
