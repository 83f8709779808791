// Who uses this browser. The server owns the player and knows the browser by a cookie that scripts
// cannot read, so the page only shows what the server last said.

import { batch, computed, effect, signal } from "@preact/signals";
import t from "texts:player";
import { api, ApiError } from "../lib/api";
import { Connection, keepConnected, socketAddress } from "../lib/connection";
import type { Profile, ProfileChanged, ProfileHello, SignIn } from "../protocol";
import { adoptOldStorage } from "./adoption";
import { setUnsentOwner } from "./unsent";

const RECONNECT_MS = 5000;

/** Null for a visitor who has not played or made anything, and until the server has answered. */
export const profile = signal<Profile | null>(null);
export const playerId = computed(() => profile.value?.id ?? null);
export const playerName = computed(() => profile.value?.name ?? "");
/** Whether the server has said yet who uses this browser. */
export const isProfileKnown = signal(false);
/** Counts the sign-ins since the page was loaded. A socket must reconnect to get the new cookie. */
export const arrivals = signal(0);
/** Counts the players who have left this browser. Nothing that the page holds may outlast one. */
export const departures = signal(0);
/** Whether this device has been signed out, and has yet to say so. */
export const wasSignedOut = signal(false);
/** Whether the player's tables are on screen, so that every change to them must be followed. */
export const showsTables = signal(false);

/** How far the server's clock is ahead of this device's, in seconds. */
let clockOffset = 0;
let lastRefresh: Promise<unknown> = Promise.resolve();
let newPlayer: Promise<Profile> | undefined;
let otherTabs: BroadcastChannel | undefined;

/** Returns the server's time, in seconds since 1970. */
export function serverTime(): number {
  return Date.now() / 1000 + clockOffset;
}

/** Reads the profile again. Reads run one at a time, so an old answer never replaces a new one. */
export function refreshProfile(): Promise<Profile | null> {
  const refresh = lastRefresh.then(async () => {
    await adoptOldStorage();
    const answer = await api<Profile>("profile").catch((error: ApiError) => {
      if (error.status !== 401) throw error;
      if (error.code === "revoked" || profile.peek()) wasSignedOut.value = true;
      return null;
    });
    batch(() => setProfile(answer));
    return answer;
  });
  lastRefresh = refresh.catch(() => {});
  return refresh;
}

function setProfile(next: Profile | null): void {
  const [before, id] = [playerId.peek(), next?.id ?? null];
  setUnsentOwner(id);
  if (next) clockOffset = next.now - Date.now() / 1000;
  profile.value = next;
  if (id && !before && isProfileKnown.peek()) arrivals.value++;
  isProfileKnown.value = true;
  if (!before || before === id) return;
  // After its #, the address may hold a variant of the player who has left.
  history.replaceState(null, "", location.pathname);
  departures.value++;
}

/** Signs this browser in, with a private link or as a new player. Throws if it refuses cookies. */
export async function signIn(request: SignIn): Promise<Profile> {
  await api<Profile>("profile/devices", request);
  const player = await refreshProfile();
  if (!player) throw new ApiError(t("no-cookies"), 401, "no_cookies");
  wasSignedOut.value = false;
  otherTabs?.postMessage("signed in");
  return player;
}

/** Returns the player of this browser, if any. The server is asked only if it has not said yet. */
export async function currentPlayer(): Promise<Profile | null> {
  return isProfileKnown.peek() ? profile.peek() : refreshProfile();
}

/** Returns the player of this browser, and makes a new one if it has none. */
export async function ensurePlayer(): Promise<Profile> {
  const known = await currentPlayer();
  // Calls that overlap share one request, so that they do not make two players.
  return known ?? (newPlayer ??= signIn({}).finally(() => (newPlayer = undefined)));
}

/**
 * As `api`, for a route that needs a player. The server refuses if the cookie is another's by now.
 * It never makes a player, because work in the background may outlast one who was just deleted.
 */
export async function playerApi<Answer>(
  path: string,
  body?: object,
  method?: "DELETE",
): Promise<Answer> {
  const id = (await currentPlayer())?.id;
  if (!id) throw new ApiError(t("signed-out"), 401);
  try {
    return await api<Answer>(path, body, { player: id, method });
  } catch (error) {
    if ([401, 409].includes((error as ApiError).status)) await refreshProfile();
    throw error;
  }
}

export async function rename(name: string): Promise<void> {
  await ensurePlayer();
  await playerApi<Profile>("profile", { name });
  await refreshProfile();
}

/** Keeps `profile` up to date for as long as the page is open. */
export function followPlayer(): void {
  // A failed read is made again when the socket reconnects or the page is shown.
  const refresh = () => void refreshProfile().catch(() => {});
  refresh();
  otherTabs = new BroadcastChannel("chiche");
  otherTabs.onmessage = refresh;
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  effect(() => {
    if (!playerId.value) return;
    const hello = (): ProfileHello => ({ type: "hello", tables: showsTables.peek() });
    const socket = new Connection<ProfileHello, ProfileChanged>(
      socketAddress("profile"),
      hello,
      ({ type }) => type === "changed" && refresh(),
    );
    const stops = [
      keepConnected(socket),
      showsTables.subscribe(() => socket.send(hello())),
      // The server closes the socket of a device that is signed out.
      effect(() => {
        if (socket.status.value !== "gone") return;
        refresh();
        // The same player may have signed in again meanwhile, in another tab.
        const timer = setTimeout(() => socket.open(), RECONNECT_MS);
        return () => clearTimeout(timer);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  });
}
