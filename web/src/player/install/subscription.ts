// This browser's push subscription to turn notices. The server stores it with the device.

import { effect, signal, untracked } from "@preact/signals";
import t from "texts:notices";
import { path } from "../../lib/router";
import { ensurePlayer, playerApi, playerId, refreshProfile } from "../profile";
import type { Devices, Done, PushKey } from "../../protocol";
import { api, ApiError } from "../../lib/api";
import { language } from "../../lib/language";
import { mayPush, registerWorker } from "./worker";

/** A browser that cannot reach its push service may never answer. */
const TIMEOUT_MS = 30_000;

export const hasNotices = signal(false);

export type Obstacle = "insecure" | "not-installed" | "unsupported" | "denied";

/** Returns why this browser cannot have notices, or null if it can. */
export function obstacle(): Obstacle | null {
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    return isUninstalledOnIos() ? "not-installed" : "unsupported";
  }
  return Notification.permission === "denied" ? "denied" : null;
}

/** An iPad's user agent says Macintosh, so only its touch screen tells it from a Mac. */
export function isUninstalledOnIos(): boolean {
  const isIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return isIos && !matchMedia("(display-mode: standalone)").matches;
}

/** Subscribes to notices. Call this from a tap, or the browser will not ask for permission. */
export async function turnOn(): Promise<void> {
  const permission = await Notification.requestPermission();
  if (permission === "default") throw new Error(t("not-allowed"));
  if (permission === "denied") return;
  await ensurePlayer();
  await withLock(async () => {
    try {
      await withTimeout(registerWorker().then(() => navigator.serviceWorker.ready));
      await subscribe();
    } catch (error) {
      await unsubscribe().catch(() => {});
      throw error instanceof ApiError ? error : new Error(t("failed"));
    }
  });
  keepSubscribed();
}

export function turnOff(): Promise<void> {
  return withLock(unsubscribe);
}

let isKeepingSubscribed = false;

/** Renews the subscription now, and whenever the player or the language changes. */
export function keepSubscribed(): void {
  if (isKeepingSubscribed) return;
  isKeepingSubscribed = true;
  // A renewal that fails is tried again when the browser is next online.
  const renewSoon = () => void withLock(renew).catch(() => {});
  effect(() => {
    void [playerId.value, language.value];
    untracked(renewSoon);
  });
  addEventListener("online", renewSoon);
  const tidy = () => void closeNotices().catch(() => {});
  path.subscribe(tidy);
  addEventListener("focus", tidy);
  document.addEventListener("visibilitychange", tidy);
}

/** Notices stay on if either the browser or the server still has the subscription. */
async function renew(): Promise<void> {
  if (!(await refreshProfile()) || !(await mayPush())) return unsubscribe();
  const { devices } = await playerApi<Devices>("profile/devices");
  const isStored = devices.some(({ is_this, has_notices }) => is_this && has_notices);
  hasNotices.value = isStored || (await currentSubscription()) !== null;
  if (!hasNotices.peek()) return;
  // The endpoint may be that of this browser's last player, whose notices must stop.
  if (!isStored) await unsubscribe();
  await subscribe();
}

async function subscribe(): Promise<void> {
  const wanted = bytesOf((await playerApi<PushKey>("push/key")).key);
  const oldKey = (await currentSubscription())?.options.applicationServerKey;
  if (oldKey && new Uint8Array(oldKey).join() !== wanted.join()) await unsubscribe();
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: wanted };
  const subscription = await withTimeout(pushManager.subscribe(options));
  await playerApi<Done>("push/subscribe", subscription.toJSON());
  hasNotices.value = true;
}

async function unsubscribe(): Promise<void> {
  const subscription = await currentSubscription();
  if (subscription) {
    await api<Done>("push/unsubscribe", { endpoint: subscription.endpoint });
    await withTimeout(subscription.unsubscribe());
  }
  hasNotices.value = false;
}

async function currentSubscription(): Promise<PushSubscription | null> {
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? null;
}

/** Closes the notices about the table that is on screen. */
async function closeNotices(): Promise<void> {
  if (document.hidden || !path.peek().startsWith("t/")) return;
  const registration = await navigator.serviceWorker.ready;
  for (const notice of await registration.getNotifications()) {
    if (notice.data === path.peek()) notice.close();
  }
}

/** Runs one task at a time across all tabs, because they share one subscription. */
async function withLock(task: () => Promise<void>): Promise<void> {
  await navigator.locks.request("chiche.notices", task);
}

function withTimeout<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(t("failed"))), TIMEOUT_MS);
    work.then(resolve, reject);
  });
}

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}
