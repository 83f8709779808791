// Keeps what this browser remembers in step with the player's profile on the server.

import { signal } from "@preact/signals";
import { forgetTables, markKept, playerName, unkeptSeats } from "../lobby/memory";
import type { Profile } from "../protocol";
import { api, ApiError } from "../shared/api";
import { load, onSave, removeAll } from "../shared/storage";
import { forgetVariants, variantTimes } from "../workshop/kept";
import { newToken, readLink, rereadLink, writeLink, type Link } from "./link";
import { exchangeVariants } from "./variants";

export { profileToken } from "./link";

/** The editor saves at every key. */
const SETTLE_MS = 400;

/** As last heard from the server. A visitor who has yet to play or make anything has none. */
export const profile = signal<Profile | null>(null);
/** Whether this browser has just lost its profile, to a revoked link or a deletion elsewhere. */
export const wasRevoked = signal(false);

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that no answer is taken for that of another token. */
export function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = queue.then(task);
  queue = result.catch(() => {});
  return result;
}

/** Sends what the server lacks, and takes what this browser lacks. */
export function refreshProfile(): Promise<void> {
  return inTurn(exchange);
}

/** The token of a profile that the server has, made now if need be. */
export function ensureProfile(): Promise<string> {
  return inTurn(async () => {
    await exchange();
    if (!readLink()) {
      writeLink({ token: newToken(), earlier: [] });
      await exchange();
    }
    return readLink()!.token;
  });
}

/** As `api`, for a route that needs the player's profile. */
export async function profileApi<Answer>(
  path: string,
  body?: object,
  method?: "DELETE",
): Promise<Answer> {
  const ask = (token: string) => api<Answer>(path, body, { token, method });
  try {
    return await ask((profile.peek() && readLink()?.token) ?? (await ensureProfile()));
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    return ask(await ensureProfile());
  }
}

export function keepInStep(): void {
  let timer: ReturnType<typeof setTimeout>;
  // A failure is mended by the next try, and meanwhile the browser has all that it made.
  const sendNews = () => void (hasNews() && refreshProfile().catch(() => {}));
  onSave((name) => {
    if (!["tables", "variants", "name"].includes(name)) return;
    clearTimeout(timer);
    timer = setTimeout(sendNews, SETTLE_MS);
  });
  addEventListener("online", sendNews);
  addEventListener("storage", rereadLink);
  sendNews();
}

/** Removes this browser's copy, and goes on with `link`. */
export function switchTo(link: Link | null): void {
  forgetTables();
  forgetVariants(readLink()?.keptUntil ?? 0);
  // Attempts at puzzles, and chat lines that are yet to be sent.
  for (const start of ["puzzle.", "unsent"]) removeAll(start);
  playerName.value = "";
  profile.value = null;
  writeLink(link && { ...link, name: "" });
}

/** Goes back to the profile that this browser had before, if any. */
export function dropLink({ earlier: [token, ...earlier] }: Link): void {
  switchTo(token ? { token, earlier } : null);
}

/** Only to be called in turn. */
export async function exchange(): Promise<void> {
  if (!readLink() && hasNews()) writeLink({ token: newToken(), earlier: [] });
  const link = readLink();
  if (!link) return void (profile.value = null);
  try {
    await exchangeWith(link);
  } catch (error) {
    const code = error instanceof ApiError ? error.code : null;
    if (code === "bad_name") writeLink({ ...link, name: storedName() });
    else if (code !== "revoked") throw error;
    else if (readLink()?.token === link.token) await afterRevoking(readLink()!);
    await exchange();
  }
}

async function afterRevoking(link: Link): Promise<void> {
  // It may be this browser that revoked it, and never got the answer.
  if (link.next && (await opensProfile(link.next))) {
    return writeLink({ ...link, token: link.next, next: undefined });
  }
  dropLink(link);
  wasRevoked.value = true;
}

async function opensProfile(token: string): Promise<boolean> {
  try {
    return Boolean(await api<Profile>("profile", undefined, { token }));
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return false;
    throw error;
  }
}

async function exchangeWith({ token, name: agreed }: Link): Promise<void> {
  const [name, seats] = [storedName(), unkeptSeats()];
  const update = { name: name === agreed ? undefined : name || undefined, seats };
  const answer = await api<Profile>("profile", update, { token });
  const link = readLink();
  if (link?.token !== token) return;
  // A server that has lost the name is sent it again.
  writeLink({ ...link, name: answer.name || (update.name ?? "") });
  if (answer.name && storedName() === name) playerName.value = answer.name;
  markKept(seats, new Set(answer.tables.map(({ id }) => id)));
  profile.value = answer;
  await exchangeVariants(token, answer.variants);
  const keptUntil = Math.max(0, ...Object.values(answer.variants));
  if (readLink()?.token === token) writeLink({ ...readLink()!, keptUntil });
}

/** Another tab may know a newer name than this one's signal. */
function storedName(): string {
  const name = load("name");
  return typeof name === "string" ? name : "";
}

function hasNews(): boolean {
  const known = profile.peek()?.variants ?? {};
  const link = readLink();
  return (
    unkeptSeats().length > 0 ||
    Object.entries(variantTimes()).some(([id, at]) => at > (known[id] ?? 0)) ||
    (link !== null && storedName() !== (link.name ?? ""))
  );
}
