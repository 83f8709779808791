import { signal, type ReadonlySignal } from "@preact/signals";

/** Whether a media query matches, kept up to date. */
export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = typeof matchMedia === "undefined" ? null : matchMedia(query);
  const matches = signal(media?.matches ?? false);
  media?.addEventListener("change", (event) => (matches.value = event.matches));
  return matches;
}

export const reducedMotion = mediaSignal("(prefers-reduced-motion: reduce)");
export const darkMode = mediaSignal("(prefers-color-scheme: dark)");
