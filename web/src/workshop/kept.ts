// "My variants", as this browser has them. The player's profile has a copy.

import type { KeptVariant as Version, Variant } from "../protocol";
import { load, save } from "../shared/storage";

const FORMAT = 1;
export const MOST_VARIANTS = 100;
/** For them all. The seats at tables share the browser's storage, and must still have room. */
export const MOST_CHARACTERS = 2_000_000;
const MOST_DELETED = 200;

export interface KeptVariant {
  id: string;
  /** When it was last changed, in milliseconds. */
  at: number;
  variant: Variant;
}

export type Keeping = "kept" | "full" | "forbidden";

function isKept(entry: Partial<KeptVariant> | null): entry is KeptVariant {
  const { game, name, author, about } = entry?.variant ?? {};
  const texts = [entry?.id, game, name ?? "", author ?? "", about ?? ""];
  return typeof entry?.at === "number" && texts.every((text) => typeof text === "string");
}

function isDeletion(entry: Partial<Version> | null): entry is Version {
  return typeof entry?.id === "string" && typeof entry.at === "number" && entry.variant === null;
}

function stored<Entry>(list: "variants" | "deleted"): (Entry | null)[] {
  const entries = (load("variants") as Record<string, unknown> | null | undefined)?.[list];
  return Array.isArray(entries) ? (entries as (Entry | null)[]) : [];
}

/** The last changed comes first. Damaged entries are skipped. */
export function myVariants(): KeptVariant[] {
  return stored<KeptVariant>("variants").filter(isKept);
}

/** Deletions are remembered, or another device would bring the variant back. */
function versions(): Version[] {
  return [...myVariants(), ...stored<Version>("deleted").filter(isDeletion)];
}

function store(all: Version[]): boolean {
  const deleted = all.filter(({ variant }) => !variant).slice(0, MOST_DELETED);
  const variants = all.filter(({ variant }) => variant);
  return save("variants", { format: FORMAT, variants, deleted });
}

/** It is later than the version before, even if that came from a device whose clock is ahead. */
function withVersion(id: string, variant: Variant | null): Version[] {
  const at = Math.max(Date.now(), (versionOf(id)?.at ?? 0) + 1);
  return [{ id, at, variant }, ...versions().filter((each) => each.id !== id)];
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).reduce((id, n) => id + n.toString(36), "");
}

/** No variant is ever dropped to make room for another. */
export function keep(id: string, variant: Variant): Keeping {
  const all = withVersion(id, variant);
  const variants = all.filter((each) => each.variant);
  if (variants.length > MOST_VARIANTS || JSON.stringify(variants).length > MOST_CHARACTERS) {
    return "full";
  }
  return store(all) ? "kept" : "forbidden";
}

export function discard(id: string): void {
  store(withVersion(id, null));
}

export function versionOf(id: string): Version | undefined {
  return versions().find((each) => each.id === id);
}

export function variantTimes(): Record<string, number> {
  return Object.fromEntries(versions().map(({ id, at }) => [id, at]));
}

/** Those of another device, where they are later than this one's. */
export function takeVariants(others: Version[]): void {
  const all = [...versions(), ...others].sort((one, other) => other.at - one.at);
  store(all.filter((each) => each === all.find(({ id }) => id === each.id)));
}

/** All but those that were changed after `time`, which nothing else knows. */
export function forgetVariants(time: number): void {
  store(myVariants().filter(({ at }) => at > time));
}
