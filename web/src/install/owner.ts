// Whose turn notices this browser gets. All its tabs share one subscription.

import { signal } from "@preact/signals";
import { load, save } from "../shared/storage";

/** The start of a profile's token, or null while notices are off. */
export const noticesOwner = signal<string | null>(null);

export function ownerOf(token: string): string {
  return token.slice(0, 8);
}

export function readOwner(): string | null {
  const owner = load("notices");
  return (noticesOwner.value = typeof owner === "string" ? owner : null);
}

export function writeOwner(owner: string | null): void {
  save("notices", owner);
  readOwner();
}
