// Saving edits of variants and of attempts at puzzles. Each edit names the version that it changes,
// and the server keeps both sides of a conflict.

import { batch, signal } from "@preact/signals";
import type { ApiError } from "../lib/api";
import { newId } from "../lib/ids";
import type { Attempt, PuzzleStep, SavedVariant, Variant } from "../protocol";
import { departures, ensurePlayer, playerApi } from "./profile";
import { dropUnsent, keepUnsent, listUnsent } from "./unsent";

/** Edits that come faster than this, such as the letters of a name, are sent together. */
const PAUSE_MS = 400;
const RETRY_MS = 3000;

interface Values {
  variant: Variant;
  attempt: PuzzleStep[];
}
type Kind = keyof Values;

export interface Edits<Value> {
  id: string;
  /** The version on the server that these edits change, or 0 if there is none. */
  base: number;
  latest?: Value;
  /** An edit whose answer has not come. The server may have stored it, so it is sent again first. */
  sent?: Value;
}

/** Sends an edit, and returns the id and the version under which the server stored it. */
async function post(kind: Kind, { id, base, sent }: Edits<unknown>): Promise<[string, number]> {
  await ensurePlayer();
  if (kind === "attempt") {
    const attempt = await playerApi<Attempt>(`profile/attempts/${id}`, { base, steps: sent });
    return [id, attempt.version];
  }
  const saved = await playerApi<SavedVariant>("profile/variants", { id, base, variant: sent });
  return [saved.id, saved.at];
}

/** The drafts of this page that have edits to send, by their key in storage. */
const unsaved = signal(new Map<string, Draft<Kind>>());

/** A variant or an attempt that is being edited. */
export class Draft<K extends Kind> {
  /** "offline" edits wait in this browser's storage, and "unkept" ones only in this page. */
  readonly status = signal<"saving" | "saved" | "offline" | "unkept" | "refused" | null>(null);
  readonly refusal = signal("");
  readonly edits;
  private readonly owner = departures.peek();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private sending = Promise.resolve();

  constructor(
    readonly kind: K,
    edits: Edits<Values[K]>,
    private readonly key = `draft ${kind} ${newId()}`,
  ) {
    this.edits = signal(edits);
    this.update({});
  }

  save(latest: Values[K]): void {
    this.update({ latest });
    this.status.value = "saving";
    this.sendAfter(PAUSE_MS);
  }

  /** Moves on to a version saved elsewhere, unless edits are unsent. Returns whether it did. */
  follow(version: number): boolean {
    const { base, latest } = this.edits.peek();
    if (latest || version <= base) return false;
    this.update({ base: version });
    return true;
  }

  discard(): void {
    this.update({ latest: undefined, sent: undefined });
  }

  /** Sends the edits now. The promise never rejects: `status` tells the outcome. */
  send(): Promise<void> {
    return (this.sending = this.sending.then(() => this.sendAll()));
  }

  private async sendAll(): Promise<void> {
    while (this.edits.peek().latest) {
      if (this.owner !== departures.peek()) return this.discard();
      const { latest, sent = latest } = this.edits.peek();
      const isStored = this.update({ sent });
      try {
        const [id, base] = await post(this.kind, this.edits.peek());
        const isDone = JSON.stringify(this.edits.peek().latest) === JSON.stringify(sent);
        batch(() => {
          this.update({ id, base, sent: undefined, ...(isDone && { latest: undefined }) });
          if (isDone) this.status.value = "saved";
        });
      } catch (error) {
        const { status, message } = error as ApiError;
        if (status >= 400 && status < 429) {
          this.update({ sent: undefined });
          this.refusal.value = message;
          this.status.value = "refused";
          if (this.edits.peek().latest !== sent) continue;
          // A refused variant may be accepted once there is room, but refused steps are damaged.
          if (this.kind === "attempt") this.discard();
        } else {
          this.status.value = isStored ? "offline" : "unkept";
          this.sendAfter(RETRY_MS);
        }
        return;
      }
    }
  }

  private sendAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.send(), milliseconds);
  }

  /** Changes the edits, and returns whether they will outlast the page. */
  private update(changes: Partial<Edits<Values[K]>>): boolean {
    const edits = (this.edits.value = { ...this.edits.peek(), ...changes });
    const drafts = new Map(unsaved.peek());
    const isUnsent = edits.latest && this.owner === departures.peek();
    if (isUnsent) drafts.set(this.key, this);
    else drafts.delete(this.key);
    unsaved.value = drafts;
    if (!isUnsent) dropUnsent(this.key);
    return !isUnsent || keepUnsent(this.key, edits);
  }
}

/** Returns the drafts that have edits to send. A component that calls this follows them. */
export function unsavedDrafts<K extends Kind>(kind: K): Draft<K>[] {
  return [...unsaved.value.values()].filter((draft): draft is Draft<K> => draft.kind === kind);
}

/** Returns the draft that has unsent edits of `id`, or else a new one on the version `base`. */
export function draftOf<K extends Kind>(kind: K, id: string, base: number): Draft<K> {
  const unsent = unsavedDrafts(kind).find((draft) => draft.edits.peek().id === id);
  return unsent ?? new Draft(kind, { id, base });
}

/** Sends all unsent edits, including those left by pages that were closed. */
export async function sendDrafts(): Promise<void> {
  for (const kind of ["variant", "attempt"] as const) {
    for (const [key, { id, base = 0, ...edits }] of listUnsent<Edits<never>>(`draft ${kind} `)) {
      if (id && !unsaved.peek().has(key)) new Draft(kind, { id, base, ...edits }, key);
    }
  }
  for (const draft of unsaved.peek().values()) await draft.send();
}
