// Releases 0.1 and 0.2 kept the player in the browser's storage. This hands it all to the server.
// Every step is safe to repeat, and the storage is cleared only after the last one.

import { api, type ApiError } from "../lib/api";
import { newId } from "../lib/ids";
import { load, remove, save, storedNames } from "../lib/storage";
import type { KeptVariant, Profile } from "../protocol";
import { keepUnsent, setUnsentOwner, SITE_PATH } from "./unsent";

const NAMES = ["profile", "name", "tables", "variants", "unsent", "notices"];
const ADOPTED = `adopted ${SITE_PATH}`;
const MOST_TOKENS = 32;

type Stored = Record<string, unknown>;

function stored(name: string): Stored {
  return Object(load(name)) as Stored;
}

function entries(list: unknown): Stored[] {
  return Array.isArray(list) ? list.map((entry) => Object(entry) as Stored) : [];
}

function tokens(list: unknown): string[] {
  return [list]
    .flat()
    .filter((token): token is string => typeof token === "string" && /^[\w-]{16,64}$/.test(token));
}

/** Turns a refusal into null. A server that is down or busy still throws, to be asked again. */
function unlessRefused(error: ApiError): null {
  if (error.status < 400 || error.status >= 429) throw error;
  return null;
}

function oldNames(): string[] {
  return [...NAMES.filter((name) => load(name) !== undefined), ...storedNames("puzzle.")];
}

export function hasOldStorage(): boolean {
  return oldNames().length > 0 && !load(ADOPTED);
}

export async function adoptOldStorage(): Promise<void> {
  if (!hasOldStorage()) return;
  const player = await signInWithOldLinks();
  if (!player) {
    dropRevokedProfile();
    return adoptOldStorage();
  }
  const hasOtherTables = await adoptSeats(player);
  await adoptEdits(player);
  // Another server under another prefix of this host may have yet to adopt the same storage.
  if (hasOtherTables && SITE_PATH !== "/") save(ADOPTED, true);
  else oldNames().forEach(remove);
}

/** Signs in as each profile that the browser had. Returns the one in use, unless it was revoked. */
async function signInWithOldLinks(): Promise<Profile | null> {
  // The new token is stored first, so that a second tab or a second try makes the same player.
  if (!stored("profile").token) save("profile", { token: newId(3), isNew: true });
  const { token, next, earlier, isNew } = stored("profile");
  // Profiles that were kept apart on a borrowed phone must stay apart.
  const joins = !tokens(earlier).length;
  const open = (link: string) =>
    api<Profile>("profile", {}, { token: link })
      .then(() => api<Profile>("profile/devices", { link, joins }))
      .catch((error: ApiError) => {
        if (isNew || error.status !== 401) throw error;
        return null;
      });
  for (const link of tokens(earlier).reverse()) await open(link);
  let player = null;
  // `next` replaced `token` if the browser revoked its link and never got the answer.
  for (const link of tokens([token, next])) player ??= await open(link);
  return player;
}

/** Removes the copy of a profile whose link was revoked, except what the server never received. */
function dropRevokedProfile(): void {
  const { keptUntil = 0, earlier } = stored("profile");
  const isUnsent = ({ at }: Stored) => Number(at) > Number(keptUntil);
  save("variants", { variants: entries(stored("variants").variants).filter(isUnsent) });
  save("tables", { tables: entries(stored("tables").tables).filter(({ isKept }) => !isKept) });
  const [token, ...rest] = tokens(earlier);
  save("profile", { token, earlier: rest });
  for (const name of ["name", "unsent", ...storedNames("puzzle.")]) remove(name);
}

/** Sends the name and the seats. Returns whether the browser had tables that are not this player's. */
async function adoptSeats(player: Profile): Promise<boolean> {
  const name = load("name");
  const isNew = !player.name || name !== (stored("profile").name ?? name);
  if (name && isNew) await api<Profile>("profile", { name }).catch(unlessRefused);
  const seats = entries(stored("tables").tables)
    .filter(({ id }) => typeof id === "string")
    .map((table) => ({ table: table.id, tokens: tokens(table.tokens).slice(-MOST_TOKENS) }));
  const { tables } = await api<Profile>("profile", { seats: seats.slice(0, 200) });
  return seats.some(({ table }) => !tables.some(({ id }) => id === table));
}

/** Puts the variants, attempts and chat lines that the server lacks among the unsent items. */
async function adoptEdits({ id: player, variants: versions }: Profile): Promise<void> {
  const { variants, deleted } = stored("variants");
  const isNewer = ({ id, at }: Stored) => Number(at) > (versions[String(id)] ?? 0);
  for (const { id } of entries(deleted).filter(isNewer)) {
    const deletion = { id, base: versions[String(id)], variant: null };
    if (deletion.base) await api<KeptVariant>("profile/variants", deletion).catch(unlessRefused);
  }
  // The edits are kept for whichever player the cookie names.
  setUnsentOwner(player);
  const keptUntil = Number(stored("profile").keptUntil ?? 0);
  for (const entry of entries(variants).reverse()) {
    const [id, version] = [String(entry.id), versions[String(entry.id)] ?? 0];
    const isUnsent = isNewer(entry) || (Number(entry.at) > keptUntil && entry.at !== version);
    // If another device has changed the variant too, the base is outdated and both are kept.
    const edits = { id, base: version <= keptUntil ? version : 0, latest: entry.variant };
    if (isUnsent && entry.variant) keepUnsent(`draft variant ${id}`, edits);
  }
  for (const name of storedNames("puzzle.")) {
    const [id, latest] = [name.slice("puzzle.".length), entries(stored(name).steps)];
    if (latest.length) keepUnsent(`draft attempt ${id}`, { id, base: 0, latest });
  }
  entries(load("unsent")).forEach(({ table, id, text }, index) => {
    keepUnsent(`table ${String(table)} line ${1000 + index}`, { id, text });
  });
}
