// This browser's subscription to turn notices, kept in step with its profile and its language.

import { effect, untracked } from "@preact/signals";
import t from "texts:notices";
import { path } from "../app/router";
import { ensureProfile, profileToken, refreshProfile } from "../profile/profile";
import type { Done, PushKey } from "../protocol";
import { api, ApiError } from "../shared/api";
import { language } from "../shared/language";
import { registerWorker } from "./install";
import { ownerOf, readOwner, writeOwner } from "./owner";

/** A browser that cannot reach its push service may never answer. */
const PATIENCE_MS = 30_000;

export type Obstacle = "insecure" | "not-installed" | "unsupported" | "denied";

/** What keeps this browser from having notices. */
export function obstacle(): Obstacle | null {
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    return isUninstalledOnIos() ? "not-installed" : "unsupported";
  }
  return Notification.permission === "denied" ? "denied" : null;
}

/** An iPad passes for a Mac, but for its touch screen. */
export function isUninstalledOnIos(): boolean {
  const isIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return isIos && !matchMedia("(display-mode: standalone)").matches;
}

/** To be called from a tap, or the browser will not ask for permission. */
export async function turnOn(): Promise<void> {
  const permission = await Notification.requestPermission();
  if (permission === "default") throw new Error(t("not-allowed"));
  if (permission === "denied") return;
  const token = await ensureProfile();
  await alone(async () => {
    try {
      await patiently(registerWorker().then(() => navigator.serviceWorker.ready));
      await subscribe(token);
    } catch (error) {
      await unsubscribe().catch(() => {});
      throw error instanceof ApiError ? error : new Error(t("failed"));
    }
  });
}

export function turnOff(): Promise<void> {
  return alone(async () => {
    await unsubscribe();
    writeOwner(null);
  });
}

let isKept = false;

/** From now on, for as long as the page is open. */
export function keepSubscribed(): void {
  if (isKept) return;
  isKept = true;
  // A failure is mended by the next try.
  const renewSoon = () => void alone(renew).catch(() => {});
  effect(() => {
    void [profileToken(), language.value];
    untracked(renewSoon);
  });
  addEventListener("online", renewSoon);
  const tidy = () => void closeNotices().catch(() => {});
  path.subscribe(tidy);
  addEventListener("focus", tidy);
  document.addEventListener("visibilitychange", tidy);
}

async function renew(): Promise<void> {
  const owner = readOwner();
  if (owner === null) return;
  // Before anything that needs the server: the last profile's notices must stop at once.
  if (owner !== ownerOf(profileToken() ?? "")) await unsubscribe();
  await refreshProfile();
  const token = profileToken();
  if (token && Notification.permission === "granted") return subscribe(token);
  await unsubscribe();
  writeOwner(null);
}

/** A profile never takes over the endpoint of another, nor of a link that was revoked. */
async function subscribe(token: string): Promise<void> {
  const { key } = await api<PushKey>("push/key", undefined, { token });
  const { pushManager } = await navigator.serviceWorker.ready;
  const old = await pushManager.getSubscription();
  const wanted = bytesOf(key);
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (oldKey.join() !== wanted.join() || readOwner() !== ownerOf(token)) await unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: wanted };
  const subscription = await patiently(pushManager.subscribe(options));
  await api<Done>("push/subscribe", subscription.toJSON(), { token });
  writeOwner(ownerOf(token));
}

/** Either half is enough: the server drops an endpoint that the push service no longer knows. */
async function unsubscribe(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  const subscription = await registration?.pushManager.getSubscription();
  if (!subscription) return;
  const { endpoint } = subscription;
  const halves = [
    patiently(subscription.unsubscribe()),
    api<Done>("push/unsubscribe", { endpoint }),
  ];
  const results = await Promise.allSettled(halves);
  if (results.every(({ status }) => status === "rejected")) await halves[1];
}

/** Those of the table that is on screen have done their work. */
async function closeNotices(): Promise<void> {
  if (document.hidden || !path.peek().startsWith("t/")) return;
  const registration = await navigator.serviceWorker.ready;
  for (const notice of await registration.getNotifications()) {
    if (notice.data === path.peek()) notice.close();
  }
}

/** One task at a time, in all the tabs together. */
async function alone(task: () => Promise<void>): Promise<void> {
  await navigator.locks.request("chiche.notices", task);
}

function patiently<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(t("failed"))), PATIENCE_MS);
    work.then(resolve, reject);
  });
}

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}
