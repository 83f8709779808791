// Sets the site up as an installable app: the service worker, the install prompt and new releases.

import { effect, signal } from "@preact/signals";
import { navigate, path } from "../../lib/router";
import { followReleases } from "../../lib/release";
import { mayPush, registerWorker } from "./worker";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's offer to install the page, where it makes one. */
export const installPrompt = signal<InstallPrompt | null>(null);

export function setUpApp(): void {
  followReleases();
  addEventListener("beforeinstallprompt", (event) => {
    // Otherwise the browser's own banner could come up over a game.
    event.preventDefault();
    installPrompt.value = event as InstallPrompt;
  });
  addEventListener("appinstalled", () => (installPrompt.value = null));
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.onmessage = answerWorker;
  // Some private windows refuse service workers. Games do not need one.
  effect(() => void registerWorker().catch(() => {}));
  // The code for turn notices is fetched only in browsers that allow them.
  mayPush()
    .then(async (isAllowed) => isAllowed && (await import("./subscription")).keepSubscribed())
    .catch(() => {});
}

/** The worker either asks which page this is, or sends it to the table of a tapped notice. */
function answerWorker({ data, ports }: MessageEvent<"path" | { open: string }>): void {
  if (data === "path") ports[0]?.postMessage(path.peek());
  else navigate(data.open);
}
