import t from "texts:install";
import { language } from "../../lib/language";

/** Registers the service worker. Its address carries the texts of its offline page. */
export async function registerWorker(): Promise<void> {
  const texts = new URLSearchParams({
    language: language.value,
    title: t("offline-title"),
    help: t("offline-help"),
    again: t("offline-again"),
  });
  await navigator.serviceWorker.register(`sw.js?${texts}`);
}

/**
 * Returns whether the player has allowed push notices. `Notification.permission` cannot tell: an
 * installed iOS app may report it as "default" while it is granted.
 */
export async function mayPush(): Promise<boolean> {
  const { pushManager } = await navigator.serviceWorker.ready;
  return (await pushManager.permissionState({ userVisibleOnly: true })) === "granted";
}
