// What this browser has yet to send: moves, chat lines, and edits of variants and puzzles.
// Each item has a storage key of its own, so that tabs do not overwrite each other's.

import { load, remove, save, storedNames } from "../lib/storage";

/** Servers under different path prefixes of one host share the browser's storage. */
export const SITE_PATH = typeof document === "undefined" ? "/" : new URL(document.baseURI).pathname;
const PREFIX = `unsent ${SITE_PATH} `;
const OWNER = `unsent-by ${SITE_PATH}`;

/** Stores an item until it is dropped, and returns whether it will outlast the page. */
export function keepUnsent(key: string, item: object): boolean {
  return save(PREFIX + key, item);
}

export function dropUnsent(key: string): void {
  remove(PREFIX + key);
}

/** Returns the key and the value of each item whose key begins with `start`, sorted by key. */
export function listUnsent<Item>(start: string): [string, Partial<Item>][] {
  return storedNames(PREFIX + start)
    .sort()
    .map((name) => [name.slice(PREFIX.length), load(name) ?? {}]);
}

/** Notes who uses this browser now, and drops whatever another player left unsent. */
export function setUnsentOwner(player: string | null): void {
  const owner = load(OWNER);
  if (owner && owner !== player) storedNames(PREFIX).forEach(remove);
  if (player) save(OWNER, player);
  else remove(OWNER);
}
