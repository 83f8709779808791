// "My variants". There are no accounts, so only this browser has them.

import type { Variant } from "../protocol";
import { load, save } from "../shared/storage";

const FORMAT = 1;
export const MOST_VARIANTS = 100;
/** For them all. The seats at tables share the browser's storage, and must still have room. */
export const MOST_CHARACTERS = 2_000_000;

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

/** The last changed comes first. Damaged entries are skipped. */
export function myVariants(): KeptVariant[] {
  const variants = (load("variants") as { variants?: unknown } | null | undefined)?.variants;
  return Array.isArray(variants) ? (variants as (KeptVariant | null)[]).filter(isKept) : [];
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).reduce((id, n) => id + n.toString(36), "");
}

/** No variant is ever dropped to make room for another. */
export function keep(id: string, variant: Variant): Keeping {
  const variants = [{ id, at: Date.now(), variant }, ...myVariants().filter((v) => v.id !== id)];
  if (variants.length > MOST_VARIANTS || JSON.stringify(variants).length > MOST_CHARACTERS) {
    return "full";
  }
  return save("variants", { format: FORMAT, variants }) ? "kept" : "forbidden";
}

export function discard(id: string): void {
  save("variants", { format: FORMAT, variants: myVariants().filter((each) => each.id !== id) });
}
