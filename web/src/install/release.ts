// An installed page has no reload button, and may stay open for weeks. It looks out for a new
// release, and loads it at a moment when that costs the player nothing.

import { signal } from "@preact/signals";
import { path } from "../app/router";

const MINUTE_MS = 60_000;
const LOOK_MS = 30 * MINUTE_MS;
const IDLE_MS = 10 * MINUTE_MS;
const RELOADED = "chiche.reloaded";

/** Whether the server has another release than this page. */
export const isOutdated = signal(false);
let touchedAt = Date.now();

export function followReleases(): void {
  for (const kind of ["pointerdown", "keydown", "wheel"]) {
    addEventListener(kind, () => (touchedAt = Date.now()), { capture: true, passive: true });
  }
  document.addEventListener("visibilitychange", () => void reloadIfAtRest(true));
  addEventListener("online", () => void reloadIfAtRest(document.hidden));
  setInterval(() => void reloadIfAtRest(document.hidden), LOOK_MS);
  addEventListener("vite:preloadError", () => void look());
  // The page that was there is gone anyway.
  path.subscribe(() => isOutdated.peek() && navigator.onLine && reload());
}

/** For a part of the page that failed to load: its file may have gone with an upgrade. */
export async function recoverFromUpgrade(): Promise<void> {
  const page = path.peek();
  if ((await look()) && path.peek() === page && !hasWorkInHand()) reload();
}

/** `wasAway` if the page is hidden, or has been until now. */
async function reloadIfAtRest(wasAway: boolean): Promise<void> {
  const began = Date.now();
  if (!(await look()) || hasWorkInHand()) return;
  const isHomeAtRest = path.peek() === "" && touchedAt < began;
  const isTableAtRest = path.peek().startsWith("t/") && wasAway && touchedAt < began - IDLE_MS;
  if (isHomeAtRest || isTableAtRest) reload();
}

/** A release is known by the files that its page names, whose names change with their contents. */
async function look(): Promise<boolean> {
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

function hasWorkInHand(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>(
    "input.field:not([readonly], [type=number])",
  );
  return Boolean(document.querySelector("dialog[open]")) || [...fields].some(({ value }) => value);
}

function reload(): void {
  try {
    // Two releases may answer by turns while a site is upgraded.
    if (Date.now() - Number(sessionStorage.getItem(RELOADED)) < MINUTE_MS) return;
    sessionStorage.setItem(RELOADED, String(Date.now()));
    location.reload();
  } catch {
    // Storage is forbidden, so the player's seats last only as long as this page.
  }
}
