import { signal, type ReadonlySignal } from "@preact/signals";

/** Returns a signal that tells whether a media query matches. */
export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = typeof matchMedia === "undefined" ? null : matchMedia(query);
  const matches = signal(media?.matches ?? false);
  media?.addEventListener("change", (event) => (matches.value = event.matches));
  return matches;
}

export const reducedMotion = mediaSignal("(prefers-reduced-motion: reduce)");
export const darkMode = mediaSignal("(prefers-color-scheme: dark)");
