// What makes the site an app. The code of turn notices is fetched only where they are on.

import { computed, effect, signal } from "@preact/signals";
import t from "texts:install";
import { path } from "../app/router";
import { language } from "../shared/language";
import { noticesOwner, readOwner } from "./owner";
import { followReleases } from "./release";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's offer to install the page, where it makes one. */
export const installPrompt = signal<InstallPrompt | null>(null);

export function keepInstalled(): void {
  followReleases();
  addEventListener("beforeinstallprompt", (event) => {
    // Or its banner would come up over a game.
    event.preventDefault();
    installPrompt.value = event as InstallPrompt;
  });
  addEventListener("appinstalled", () => (installPrompt.value = null));
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.onmessage = ({ ports }) => ports[0]?.postMessage(path.peek());
  // Some private windows refuse, and play as well without.
  effect(() => void registerWorker().catch(() => {}));
  readOwner();
  addEventListener("storage", readOwner);
  const isOn = computed(() => noticesOwner.value !== null);
  effect(() => {
    if (isOn.value)
      import("./subscription").then(
        ({ keepSubscribed }) => keepSubscribed(),
        () => {},
      );
  });
}

/** The worker has no catalogs, so its address carries the words of its offline page. */
export async function registerWorker(): Promise<void> {
  const texts = new URLSearchParams({
    language: language.value,
    title: t("offline-title"),
    help: t("offline-help"),
    again: t("offline-again"),
  });
  await navigator.serviceWorker.register(`sw.js?${texts}`);
}
