// The service worker shows turn notices, and a page that says when the server is out of reach.
// It keeps no copy of anything, so it can never serve an old release.

import type { TurnNotice } from "../src/protocol";

declare const self: ServiceWorkerGlobalScope;
/** offline.html. The build fills it in. */
declare const OFFLINE_PAGE: string;

/** A page that has been frozen in the background never answers. */
const ANSWER_MS = 400;
const { scope } = self.registration;

self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode !== "navigate" || request.url.startsWith(`${scope}api/`)) return;
  // An installed page has no reload button, so a proxy's own page of error would be a dead end.
  const unlessDown = (answer: Response) =>
    [502, 504].includes(answer.status) ? offlinePage() : answer;
  event.respondWith(fetch(request).then(unlessDown, offlinePage));
});

self.addEventListener("push", (event) => event.waitUntil(show(event.data!.json() as TurnNotice)));

self.addEventListener("notificationclick", (event) => {
  // eslint-disable-next-line chiche/oldest-browsers -- MDN lacks Safari's support for it.
  const notification = event.notification;
  notification.close();
  event.waitUntil(open(notification.data as string));
});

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
    // One for each table: a notice replaces the last, and rings again.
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

/** A page that shows something else is left alone, as it may be in the middle of a game. */
async function open(path: string): Promise<void> {
  const [page] = await pagesAt(path);
  await (page ? page.focus() : self.clients.openWindow(scope + path));
}

/** Each page is asked, as its `url` may be the one that it was first loaded from. */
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
