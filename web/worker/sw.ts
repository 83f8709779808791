// The service worker shows turn notices, and a page that says when the server is out of reach.
// The worker caches nothing, so it can never serve an old release.

import type { PushKey, TurnNotice } from "../src/protocol";

declare const self: ServiceWorkerGlobalScope;
/** The text of offline.html, which the build inserts. */
declare const OFFLINE_PAGE: string;

/** How long to wait for a page's answer. A page that is frozen in the background gives none. */
const ANSWER_MS = 400;
/** How long an app that a tapped notice has launched may take to load. */
const LAUNCH_MS = 10_000;
const HOME = "";
const { scope } = self.registration;

self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode !== "navigate" || request.url.startsWith(`${scope}api/`)) return;
  // An installed app has no reload button, so a proxy's own error page would be a dead end.
  const unlessDown = (answer: Response) =>
    [502, 503, 504].includes(answer.status) ? offlinePage() : answer;
  event.respondWith(fetch(request).then(unlessDown, offlinePage));
});

self.addEventListener("push", (event) => event.waitUntil(show(event.data!.json() as TurnNotice)));

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe()));

self.addEventListener("notificationclick", (event) => {
  // eslint-disable-next-line chiche/oldest-browsers -- MDN lacks Safari's support for it.
  const notification = event.notification;
  notification.close();
  event.waitUntil(open(notification.data as string));
});

/** Replaces a subscription that the push service has ended. The cookie names the device. */
async function resubscribe(): Promise<void> {
  const answer = await fetch(`${scope}api/push/key`);
  if (!answer.ok) return;
  const { key } = (await answer.json()) as PushKey;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await self.registration.pushManager.subscribe(options);
  const language = new URLSearchParams(self.location.search).get("language");
  await fetch(`${scope}api/push/subscribe?language=${language}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(subscription),
  });
}

function offlinePage(): Response {
  const texts = new URLSearchParams(self.location.search);
  const page = OFFLINE_PAGE.replace(/{{ (\w+) }}/g, (_, name: string) =>
    (texts.get(name) ?? "").replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`),
  );
  return new Response(page, {
    status: 503,
    headers: { "content-type": "text/html; charset=utf-8" },
  });
}

async function show({ title, body, table, language }: TurnNotice): Promise<void> {
  const path = `t/${table}`;
  const isSeen = (await pagesAt(path)).some((page) => page.focused);
  // Safari ends a subscription whose notices are not shown.
  const isSafari = /AppleWebKit(?!.*Chrome)/.test(self.navigator.userAgent);
  if (isSeen && !isSafari) return;
  const options = {
    body,
    lang: language,
    // With one tag for each table, a new notice replaces the last one.
    tag: path,
    data: path,
    renotify: !isSeen,
    silent: isSeen || null,
    icon: "icons/any-192.png",
    badge: "icons/badge-96.png",
  };
  // Safari ignores tags.
  const earlier = isSafari ? await self.registration.getNotifications() : [];
  for (const notice of earlier) if (notice.data === path) notice.close();
  await self.registration.showNotification(title, options);
}

/** Shows the table of a tapped notice. Other pages are left alone, as they may be in a game. */
async function open(path: string): Promise<void> {
  const page = await leadTo(path);
  if (page) return void (await page.focus());
  await self.clients.openWindow(scope + path);
  // iOS launches an installed app at its home page, whatever address it is given (WebKit bug 259212).
  for (const end = Date.now() + LAUNCH_MS; Date.now() < end && !(await leadTo(path));) {
    await new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
  }
}

/** Returns a page that is at `path`, or else a home page, which it sends there. */
async function leadTo(path: string): Promise<WindowClient | undefined> {
  const [[there], [home]] = await Promise.all([pagesAt(path), pagesAt(HOME)]);
  if (!there) home?.postMessage({ open: path });
  return there ?? home;
}

/** Returns the pages at `path`. Each is asked, because its `url` may be where it was first loaded. */
async function pagesAt(path: string): Promise<WindowClient[]> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const paths = await Promise.all(pages.map(pathOf));
  return pages.filter((_, index) => paths[index] === path);
}

function pathOf(page: WindowClient): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    page.postMessage("path", [port2]);
    setTimeout(resolve, ANSWER_MS);
  });
}
